// Two ways to hold one piece of a Kubernetes object against another.
import { isDeepStrictEqual } from "node:util";
import { isMapping } from "@chancery/model";

type Fields = Readonly<Record<string, unknown>>;

const isNamedList = (value: unknown): value is readonly Fields[] =>
  Array.isArray(value) && value.length > 0 && value.every((item) => typeof item?.name === "string");

/** Mappings merge by key and lists of named items by name. Anything else, an empty list too, replaces. */
export function overlay(base: unknown, top: unknown): unknown {
  if (isNamedList(base) && isNamedList(top)) {
    const named = (list: readonly Fields[], { name }: Fields) => list.find((item) => item.name === name);
    return [
      ...base.map((item) => overlay(item, named(top, item))),
      ...top.filter((item) => !named(base, item)),
    ];
  }
  if (!isMapping(base) || !isMapping(top)) return top ?? base;
  const keys = Object.keys({ ...base, ...top });
  return Object.fromEntries(keys.map((key) => [key, overlay(base[key], top[key])]));
}

/** Whether `stored` has all of `wanted`. The rest of it is defaults, and what others have added. */
export function covers(stored: unknown, wanted: unknown): boolean {
  if (wanted === undefined) return true;
  if (isMapping(wanted))
    return Object.entries(wanted).every(([key, value]) =>
      covers(isMapping(stored) ? stored[key] : undefined, value),
    );
  if (Array.isArray(wanted) && wanted.every(isMapping))
    return wanted.every((item) => Array.isArray(stored) && stored.some((other) => covers(other, item)));
  return isDeepStrictEqual(stored, wanted);
}
