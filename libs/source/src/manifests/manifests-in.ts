import { isMapping } from "@chancery/model";
import type { Located } from "./documents.ts";

const TELLTALE_FIELDS = /^(apiVersion|kind|metadata|spec|items)$/i;

/** One such field is not enough: a Helm chart has an apiVersion, and its values may have a kind. */
export const looksLikeManifest = (value: unknown): boolean =>
  isMapping(value) && Object.keys(value).filter((field) => TELLTALE_FIELDS.test(field)).length >= 2;

/** A document itself, or the items of a `List`, of a typed list such as `SecretList`, or of a bare array. */
export function manifestsIn(document: Located): Located[] {
  const { value, lineOf } = document;
  const unpack = (items: unknown[], at: string[], inherited: object) =>
    items.flatMap((item, index) =>
      manifestsIn({
        value: isMapping(item) ? { ...inherited, ...item } : item,
        lineOf: (path) => lineOf([...at, index, ...path]),
      }),
    );

  if (Array.isArray(value)) return unpack(value, [], {});
  if (!isMapping(value)) return [document];
  const { apiVersion, kind, items } = value;
  if (typeof kind !== "string" || !kind.endsWith("List") || !Array.isArray(items)) return [document];
  // The API server leaves the type out of a typed list's items.
  return unpack(items, ["items"], kind === "List" ? {} : { apiVersion, kind: kind.replace(/List$/, "") });
}
