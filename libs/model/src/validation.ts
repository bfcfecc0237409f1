import { z } from "zod";
import type { Refusal } from "./record.ts";

/**
 * An API server has checked its objects, so a field unknown to us is just newer: drop it, if it can restrict nothing.
 * Nobody has checked a file, where it is most likely misspelt: refuse it.
 */
export type UnknownFields = "drop" | "refuse";

export type Checked<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly refusal: Refusal };

export const UNKNOWN_FIELD = "is not a known field; check its spelling and indentation";

const isObject = (value: unknown): value is Record<PropertyKey, unknown> =>
  typeof value === "object" && value !== null;

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "a mapping",
  record: "a mapping",
  string: "text; put it in quotes",
};

const isQuotedNumber = (input: unknown): boolean => typeof input === "string" && /^-?[\d.]+$/.test(input);

/** Words for zod's issues that name the cure, and never the value, which may be a key. */
function explain(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      if (issue.input === undefined) return "is required; add it";
      if (issue.expected === "number" && isQuotedNumber(issue.input))
        return "must be a number, without quotes";
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    case "unrecognized_keys":
      return UNKNOWN_FIELD;
    case "too_big":
      return `must be at most ${issue.maximum}${unitOf(issue.origin)}`;
    case "too_small":
      return `must be at least ${issue.minimum}${unitOf(issue.origin)}`;
    default:
      return undefined;
  }
}

const unitOf = (origin: string): string =>
  ({ array: " item(s) long", string: " character(s) long" })[origin] ?? "";

export function check<T>(schema: z.ZodType<T>, input: unknown, unknownFields: UnknownFields): Checked<T> {
  const result = schema.safeParse(input, { error: explain });
  if (result.success) return { ok: true, value: result.data };

  const { issues } = result.error;
  const unknown = issues.filter((issue) => issue.code === "unrecognized_keys");
  if (unknownFields === "drop" && unknown.length > 0) {
    const trimmed: unknown = structuredClone(input);
    for (const { path, keys } of unknown) {
      const parent = path.reduce((value, step) => (isObject(value) ? value[step] : undefined), trimmed);
      if (isObject(parent)) for (const key of keys) delete parent[key];
    }
    return check(schema, trimmed, "refuse");
  }

  // A misspelt field also shows as a missing one, and the misspelling is the better clue.
  const [misspelt] = unknown;
  const path = misspelt ? [...misspelt.path, ...misspelt.keys.slice(0, 1)] : (issues[0]?.path ?? []);
  const message = (misspelt ?? issues[0])?.message ?? "is invalid";
  return { ok: false, refusal: { field: z.core.toDotPath(path), message } };
}

/** No schema takes half as much, and an API server stores enough to overflow the stack. */
const MAX_DEPTH = 256;

/** Kubernetes reads a null field as an absent one, and YAML makes one of every key left empty. */
export const withoutNulls = (value: unknown): unknown => pruned(value, MAX_DEPTH);

function pruned(value: unknown, levels: number): unknown {
  if (!isObject(value)) return value;
  if (levels === 0) return "[too deep]";
  if (Array.isArray(value)) return value.map((item) => pruned(item, levels - 1));
  // A spread copies a key called `__proto__` as any other, so the assignment below is safe.
  const copy = { ...value };
  for (const key of Object.keys(copy)) {
    if (copy[key] === null) delete copy[key];
    else copy[key] = pruned(copy[key], levels - 1);
  }
  return copy;
}
