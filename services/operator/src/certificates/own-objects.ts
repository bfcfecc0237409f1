// What the operator writes bears a mark, and what lacks the mark is never written. Nothing has an owner
// reference, since deleting a TLSCertificate would then take away a Secret that is being served.
import type { Draft, Manifest, ObjectName, Objects, ObjectType } from "@chancery/source";
import { z } from "zod";
import { Blocked } from "./mode.ts";

export const OUR_LABELS = { "app.kubernetes.io/managed-by": "chancery" };

/** An annotation that says what an object is for. */
export interface Mark {
  readonly annotation: string;
  readonly value: string;
}

/** Throws if the object is someone else's. `cure` says how to do without it. */
export async function getOwn(
  objects: Objects,
  type: ObjectType,
  name: ObjectName,
  { annotation, value }: Mark,
  cure: string,
): Promise<Manifest | undefined> {
  const object = await objects.get(type, name);
  if (!object || object.metadata.annotations?.[annotation] === value) return object;
  throw new Blocked(
    `${type.kind}NotOurs`,
    `${type.kind} ${name.namespace}/${name.name} is someone else's, and is left alone; ${cure}`,
  );
}

/** Replaces the draft's fields, and keeps others' labels and annotations. */
export function putOwn(
  objects: Objects,
  type: ObjectType,
  stored: Manifest | undefined,
  { annotation, value }: Mark,
  draft: Draft,
): Promise<Manifest> {
  const metadata = {
    ...draft.metadata,
    labels: { ...stored?.metadata.labels, ...OUR_LABELS },
    annotations: { ...stored?.metadata.annotations, ...draft.metadata.annotations, [annotation]: value },
  };
  if (!stored) return objects.create(type, { ...draft, metadata });
  // In a file that was edited, stringData would hide what is written here.
  const { stringData: _, ...fields } = stored;
  return objects.update(type, { ...fields, ...draft, metadata: { ...stored.metadata, ...metadata } });
}

type Entries = Readonly<Record<string, string>>;

const entries = z.record(z.string(), z.string()).catch({});

const recode = (data: Entries, from: BufferEncoding, to: BufferEncoding): Entries =>
  Object.fromEntries(
    Object.entries(data).map(([name, text]) => [name, Buffer.from(text, from).toString(to)]),
  );

export const dataOf = (object: Manifest | undefined): Entries => entries.parse(object?.data);
export const decodedDataOf = (secret: Manifest | undefined) => recode(dataOf(secret), "base64", "utf8");
export const encoded = (data: Entries) => recode(data, "utf8", "base64");
