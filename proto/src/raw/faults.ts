// Checks a user's JSON against Envoy's schema. No message quotes a value, since that may be a password.
import protobuf from "protobufjs";
import protojson from "protobufjs/ext/protojson.js";
import type { Json } from "../json.ts";
import { itemsOf, type Path } from "./nodes.ts";
import { brokenListRule, brokenRule, type Rules, rulesIn } from "./rules.ts";
import { fieldOf, hasFields, isAny, isObject, type JsonObject, typeAt, typeNamed } from "./schema.ts";

export interface Fault {
  readonly path: Path;
  /** What is wrong, and the cure. */
  readonly message: string;
}

/** In steps of a path. Envoy's parser gives up at 100 messages. */
const MAX_DEPTH = 64;

const fault = (path: Path, message: string | undefined): Fault | undefined =>
  message === undefined ? undefined : { path, message };

function first<T>(items: Iterable<T>, faultOf: (item: T) => Fault | undefined): Fault | undefined {
  for (const item of items) {
    const found = faultOf(item);
    if (found) return found;
  }
  return undefined;
}

function unknownField(type: protobuf.Type, name: string): string {
  const plain = (text: string) => text.replace(/[_-]|s$/g, "").toLowerCase();
  const meant = type.fieldsArray.find((field) => plain(field.name) === plain(name));
  return `is not a field of ${type.name}; ${meant ? `write ${meant.name}` : "check its spelling and indentation"}`;
}

const FORMS: readonly [RegExp, string][] = [
  [/Duration$/, 'a number of seconds, such as "1.5s"'],
  [/^bool$|BoolValue$/, "true or false"],
  [/^string$|StringValue$/, "text; put it in quotes"],
  [/^bytes$|BytesValue$/, "base64"],
  [/^(uint|fixed)|UInt\d+Value$/, "a whole number, not negative, that fits its type"],
  [/^s?(int|fixed)|Int\d+Value$/, "a whole number that fits its type"],
  [/^(float|double)$|(Float|Double)Value$/, "a number"],
  [/(Struct|Empty)$/, "a mapping"],
];

function badForm(field: protobuf.Field, key: Path[number] | undefined, value: Json): string | undefined {
  const { name, type, resolvedType, repeated, map, parent } = field;
  if (resolvedType instanceof protobuf.Enum) {
    const names = Object.keys(resolvedType.values);
    return typeof value === "string" && names.includes(value)
      ? undefined
      : `must be one of ${names.join(", ")}`;
  }
  const words = () => `must be ${FORMS.find(([pattern]) => pattern.test(type))?.[1] ?? `a ${type}`}`;
  if (value === null || (type.endsWith("Duration") && typeof value === "string" && value.startsWith("-")))
    return words();
  try {
    const alone = repeated ? [value] : map ? { [`${key}`]: value } : value;
    protojson.fromJson(parent as protobuf.Type, { [name]: alone });
    return undefined;
  } catch {
    return words();
  }
}

const UNKNOWN_TYPE =
  "must be type.googleapis.com/ and the full name of a v3 message; check its spelling, or put an extension " +
  "that is newer than this release in an xds.type.v3.TypedStruct";

function inAny(json: JsonObject, path: Path): Fault | undefined {
  const type = typeAt(json["@type"]);
  if (!type) return fault([...path, "@type"], UNKNOWN_TYPE);
  const { name } = type;
  if (hasFields(type)) return inMessage(type, json, path, true);
  try {
    protojson.fromJson(typeNamed("google.protobuf.Any"), json);
    return name === "Any" ? fault(path, "holds only another Any; unwrap it") : undefined;
  } catch {
    return fault([...path, "value"], `must be a ${name}`);
  }
}

function inItem(field: protobuf.Field, rules: Rules, value: Json, path: Path): Fault | undefined {
  const { resolvedType } = field;
  if (!hasFields(resolvedType) && !isAny(field))
    return fault(path, badForm(field, path.at(-1), value) ?? brokenRule(field, rules, value));
  if (!isObject(value)) return fault(path, "must be a mapping");
  return hasFields(resolvedType) ? inMessage(resolvedType, value, path, false) : inAny(value, path);
}

const rulesOf = ({ options }: protobuf.Field): Rules => rulesIn(options?.rules);
const itemRulesOf = (field: protobuf.Field): Rules => rulesIn(rulesOf(field).items ?? rulesOf(field).values);

function inField(field: protobuf.Field, value: Json, path: Path): Fault | undefined {
  if (field.options?.disallowed) return fault(path, "is one that Envoy no longer takes; remove it");
  if (!field.repeated && !field.map) return inItem(field, rulesOf(field), value, path);
  if (field.repeated && !Array.isArray(value)) return fault(path, "must be a list");
  if (field.map && !isObject(value)) return fault(path, "must be a mapping");
  const items = itemsOf(field, value);
  const values = items.map(([, item]) => item);
  return (
    first(items, ([step, item]) => inItem(field, itemRulesOf(field), item, [...path, ...step])) ??
    fault(path, brokenListRule(rulesOf(field), values))
  );
}

/** A field that is left out has its type's default, which a rule may forbid. */
function isNeeded(field: protobuf.Field): boolean {
  if (!field.options?.rules || field.partOf) return false;
  const rules = rulesOf(field);
  if (field.repeated || field.map) return brokenListRule(rules, []) !== undefined;
  if (field.resolvedType instanceof protobuf.Type) return rules.required ?? false;
  if (field.type === "bytes") return Boolean(rules.min_len);
  return brokenRule(field, rules, { string: "", bool: false }[field.type] ?? 0) !== undefined;
}

function badChoice({ oneof, options }: protobuf.OneOf, json: JsonObject): string | undefined {
  const chosen = oneof.filter((name) => json[name] !== undefined);
  if (chosen.length > 1) return `has both ${chosen[0]} and ${chosen[1]}; remove one`;
  return chosen.length === 0 && options?.required ? `needs one of ${oneof.join(", ")}; add it` : undefined;
}

function inMessage(type: protobuf.Type, json: JsonObject, path: Path, isPacked: boolean): Fault | undefined {
  if (path.length > MAX_DEPTH) return fault(path, `is nested more than ${MAX_DEPTH} deep; flatten it`);
  const written = Object.entries(json).filter(([name]) => !isPacked || name !== "@type");
  const missing = () => type.fieldsArray.find((field) => json[field.name] === undefined && isNeeded(field));
  return (
    first(written, ([name, value]) => {
      const field = fieldOf(type, name);
      return field
        ? inField(field, value, [...path, name])
        : fault([...path, name], unknownField(type, name));
    }) ??
    first(type.oneofsArray, (choice) => fault(path, badChoice(choice, json))) ??
    first([missing() ?? []].flat(), ({ name }) => fault([...path, name], "is required; add it"))
  );
}

/** The first thing in a message that Envoy's schema forbids. It may have an `@type`, which is not looked at. */
export const faultIn = (name: string, json: JsonObject): Fault | undefined =>
  inMessage(typeNamed(name), json, [], true);

/** For a value whose place has no known type: the messages in it that name their own. */
function inUntyped(value: Json | undefined, path: Path): Fault | undefined {
  if (typeof value !== "object" || value === null || path.length > MAX_DEPTH) return undefined;
  if (isObject(value) && "@type" in value) return inAny(value, path);
  return first(Object.entries(value), ([key, inner]) =>
    inUntyped(inner, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

/**
 * What can be told of a place in a message, and of a value for it, without the message. A fault of the place has
 * the path `["path"]`, and one of the value a path that starts with "value".
 */
export function faultAt(name: string, steps: readonly string[], value: Json | undefined): Fault | undefined {
  const type = typeNamed(name);
  const [step = "", ...rest] = steps;
  const field = fieldOf(type, step);
  if (!field) return fault(["path"], `${JSON.stringify(step)} ${unknownField(type, step)}`);
  if (field.repeated && !/^(-|0|[1-9]\d*)$/.test(rest[0] ?? "-"))
    return fault(["path"], `${step} is a list; follow it with an index, or with "-" for its end`);

  const inner = field.repeated || field.map ? rest.slice(1) : rest;
  if (inner.length > 0) {
    if (hasFields(field.resolvedType)) return faultAt(field.resolvedType.fullName.slice(1), inner, value);
    if (isAny(field)) return inUntyped(value, ["value"]);
    return /(Struct|\.Value)$/.test(field.type)
      ? undefined
      : fault(["path"], `${step} has no fields; end there`);
  }
  if (value === undefined) return undefined;
  if (rest.length === 0) return inField(field, value, ["value"]);
  const found = inItem(field, itemRulesOf(field), value, ["value", ...rest]);
  return found && { ...found, path: found.path.toSpliced(1, 1) };
}
