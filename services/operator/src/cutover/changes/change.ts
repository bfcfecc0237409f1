import { type CutoverStatus, isMapping } from "@chancery/model";
import type { Draft, Objects, ObjectType } from "@chancery/source";
import { stringify } from "yaml";
import { type Found, titleOf } from "../facts/shapes.ts";

type Patch = { readonly [field: string]: unknown };

/** One write to one object. It is derived from what the object lacks, so once it is made it is asked for no more. */
export type Change = {
  /** Completes "..., so that". */
  readonly purpose: string;
  /** It is the operator's own bookkeeping, which no repository holds, so it is made in GitOps mode too. */
  readonly isBookkeeping?: boolean;
} & (
  | { readonly verb: "Create"; readonly type: ObjectType; readonly draft: Draft }
  | { readonly verb: "Patch"; readonly object: Found; readonly patch: Patch }
  | { readonly verb: "Delete"; readonly object: Found }
);

/** Each stage waits until those before it are seen to be made. */
export const firstOf = (...stages: readonly (readonly Change[])[]): readonly Change[] =>
  stages.find((stage) => stage.length > 0) ?? [];

/** Null removes an annotation. Nothing, if the object already has them so. */
export function annotating(
  object: Found,
  wanted: Readonly<Record<string, string | null>>,
  purpose: string,
): Change[] {
  const differing = Object.entries(wanted).filter(
    ([name, value]) => (object.metadata.annotations?.[name] ?? null) !== value,
  );
  const patch = { metadata: { annotations: Object.fromEntries(differing) } };
  return differing.length > 0 ? [{ verb: "Patch", object, patch, purpose }] : [];
}

export function summaryOf(change: Change): string {
  const object = change.verb === "Create" ? ({ ...change.draft, type: change.type } as Found) : change.object;
  return `${change.verb} ${titleOf(object)}, so that ${change.purpose}`;
}

export function describeChange(change: Change): CutoverStatus["changes"][number] {
  const summary = summaryOf(change);
  if (change.verb === "Delete") return { summary };
  if (change.verb === "Patch") return { summary, manifest: stringify(change.patch) };
  const { apiVersion, kind } = change.type;
  return { summary, manifest: stringify({ apiVersion, kind, ...change.draft }) };
}

/** RFC 7386. */
export function merged(target: unknown, patch: unknown): unknown {
  if (!isMapping(patch)) return patch;
  const base = isMapping(target) ? target : {};
  const fields = {
    ...base,
    ...Object.fromEntries(Object.keys(patch).map((name) => [name, merged(base[name], patch[name])])),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}

/** Throws `Conflict` if the object is no longer the one that the change was derived from. */
export async function make(change: Change, objects: Objects): Promise<void> {
  if (change.verb === "Create") return void (await objects.create(change.type, change.draft));
  const { type, ...object } = change.object;
  if (change.verb === "Delete") await objects.delete(type, object);
  else await objects.update(type, merged(object, change.patch) as typeof object);
}
