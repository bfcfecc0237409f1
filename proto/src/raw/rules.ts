// The constraints that Envoy declares on its fields, in protoc-gen-validate's terms. It refuses what breaks one.
import protobuf from "protobufjs";
import type { Json } from "../json.ts";

type Bound = number | { readonly seconds?: number; readonly nanos?: number };

/** For one type of value. */
export interface Rules {
  readonly required?: boolean;
  readonly const?: Json;
  readonly in?: Json;
  readonly not_in?: Json;
  readonly gt?: Bound;
  readonly gte?: Bound;
  readonly lt?: Bound;
  readonly lte?: Bound;
  readonly ignore_empty?: boolean;
  readonly min_len?: number;
  readonly max_len?: number;
  readonly max_bytes?: number;
  readonly pattern?: string;
  readonly well_known_regex?: string;
  readonly strict?: boolean;
  readonly min_items?: number;
  readonly max_items?: number;
  readonly min_pairs?: number;
  readonly unique?: boolean;
  readonly items?: RulesByType;
  readonly keys?: RulesByType;
  readonly values?: RulesByType;
}

type RulesByType = Readonly<Record<string, Rules>>;

/** A field has one type, so the type's name adds nothing. */
export const rulesIn = (byType: RulesByType = {}): Rules => Object.assign({}, ...Object.values(byType));

const BOUNDS = [
  ["gt", "more than", (value: number, bound: number) => value > bound],
  ["gte", "at least", (value: number, bound: number) => value >= bound],
  ["lt", "less than", (value: number, bound: number) => value < bound],
  ["lte", "at most", (value: number, bound: number) => value <= bound],
] as const;

function outOfBounds(rules: Rules, value: Json): string | undefined {
  for (const [rule, words, holds] of BOUNDS) {
    const bound = rules[rule];
    if (bound === undefined) continue;
    const [limit, unit] =
      typeof bound === "number" ? [bound, ""] : [(bound.seconds ?? 0) + (bound.nanos ?? 0) / 1e9, "s"];
    if (!holds(Number.parseFloat(`${value}`), limit)) return `must be ${words} ${limit}${unit}`;
  }
  return undefined;
}

const HEADER_NAME = /^:?[\w!#$%&'*+.^`|~-]+$/;

function badText(rules: Rules, text: string): string | undefined {
  const {
    min_len = 0,
    max_len = rules.max_bytes ?? Infinity,
    pattern,
    well_known_regex,
    strict = true,
  } = rules;
  if (text === "" && rules.ignore_empty) return undefined;
  if (text.length < min_len) return `must be at least ${min_len} character(s) long`;
  if (Buffer.byteLength(text) > max_len) return `must be at most ${max_len} bytes long`;
  if (pattern && !new RegExp(pattern).test(text)) return `must match ${pattern}`;
  if (well_known_regex && /[\0\r\n]/.test(text)) return "is part of a header; remove the line break or NUL";
  if (well_known_regex === "HTTP_HEADER_NAME" && strict && !HEADER_NAME.test(text))
    return "must be a header's name";
  return undefined;
}

/** Of one value of the field's type. */
export function brokenRule({ resolvedType, type }: protobuf.Field, rules: Rules, written: Json) {
  if (typeof written === "object") return undefined;
  const names = resolvedType instanceof protobuf.Enum ? resolvedType : undefined;
  const value = names?.values[`${written}`] ?? written;
  const shown = (one: Json) => names?.valuesById[Number(one)] ?? JSON.stringify(one);
  const [allowed, barred] = [[rules.const ?? rules.in ?? []].flat(), [rules.not_in ?? []].flat()];
  if (allowed.length > 0 && !allowed.includes(value) && !(rules.ignore_empty && value === ""))
    return `must be ${allowed.map(shown).join(" or ")}`;
  if (barred.includes(value)) return `must not be ${shown(value)}; choose another`;
  const isText = typeof value === "string" && type !== "bytes";
  return outOfBounds(rules, value) ?? (isText ? badText(rules, value) : undefined);
}

/** Of the values of a list or a map, taken together. */
export function brokenListRule(rules: Rules, items: readonly Json[]): string | undefined {
  const { min_items = rules.min_pairs ?? 0, max_items = Infinity, unique } = rules;
  if (items.length === 0 && rules.ignore_empty) return undefined;
  if (items.length < min_items) return `must be at least ${min_items} item(s) long`;
  if (items.length > max_items) return `must be at most ${max_items} item(s) long`;
  return unique && new Set(items).size < items.length ? "repeats an item; remove one" : undefined;
}
