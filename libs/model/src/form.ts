import stringify from "safe-stable-stringify";
import { parseRecord } from "./admit.ts";
import { CATALOG, type KindInfo } from "./kinds/catalog.ts";
import type { PublishedRecord } from "./record.ts";
import { KINDS, type Kind, parseKey } from "./ref.ts";

/** What an object was at some time, as JSON. Equal contents give equal text. */
export type Form = string;

/** The form of an object that does not exist. */
export const ABSENT: Form = "";

export const HOLDABLE_KINDS: readonly Kind[] = KINDS.filter((kind) => {
  const { holdable }: KindInfo = CATALOG[kind];
  return holdable;
});

export const formOf = (record: Omit<PublishedRecord, "ref"> | undefined): Form =>
  record ? (stringify({ object: record.object, refusal: record.refusal }) ?? ABSENT) : ABSENT;

export function recordIn(key: string, form: Form): PublishedRecord | undefined {
  const ref = parseKey(key.slice(key.indexOf("/") + 1));
  return ref && form !== ABSENT ? parseRecord(ref, form) : undefined;
}
