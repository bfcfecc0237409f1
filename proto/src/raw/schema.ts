import protobuf from "protobufjs";
import protojson from "protobufjs/ext/protojson.js";
import { TYPE_URL_PREFIX } from "../codec.ts";
import type { Json } from "../json.ts";
import { readWholeDescriptor } from "../whole-descriptor.ts";
import { Utf8Writer } from "../writer.ts";

export type JsonObject = { [key: string]: Json };

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

let types: Map<string, protobuf.Type> | undefined;

function* typesIn(namespace: protobuf.NamespaceBase): Iterable<[string, protobuf.Type]> {
  for (const child of namespace.nestedArray) {
    if (child instanceof protobuf.Type) yield [nameOf(child), child];
    if (child instanceof protobuf.Namespace) yield* typesIn(child);
  }
}

/** The descriptor is large, and a process that meets no raw message never loads it. */
function allTypes(): ReadonlyMap<string, protobuf.Type> {
  types ??= new Map(typesIn(protobuf.Root.fromJSON(readWholeDescriptor()).resolveAll()));
  return types;
}

export const nameOf = ({ fullName }: protobuf.ReflectionObject): string => fullName.slice(1);

export function typeNamed(name: string): protobuf.Type {
  const type = allTypes().get(name);
  if (!type) throw new Error(`Envoy's schema has no message ${name}`);
  return type;
}

export const typeAt = (url: unknown): protobuf.Type | undefined =>
  typeof url === "string" && url.startsWith(TYPE_URL_PREFIX)
    ? allTypes().get(url.slice(TYPE_URL_PREFIX.length))
    : undefined;

export const fieldOf = ({ fields }: protobuf.Type, name: string): protobuf.Field | undefined =>
  Object.hasOwn(fields, name) ? fields[name] : undefined;

export const isAny = ({ resolvedType }: protobuf.Field): boolean =>
  resolvedType?.fullName === ".google.protobuf.Any";

/** Google's own types are written as plain values, such as "5s", and have no fields to a user. */
export const hasFields = (type: unknown): type is protobuf.Type =>
  type instanceof protobuf.Type && !type.fullName.startsWith(".google.protobuf.");

/** As `toJson`, for a message that may hold any of Envoy's extensions. */
export function readRaw(name: string, bytes: Uint8Array): JsonObject {
  const type = typeNamed(name);
  return protojson.toJson(type, type.decode(bytes));
}

/** Throws for a message in which `faultIn` finds a fault. */
export function writeRaw(name: string, json: JsonObject): Uint8Array {
  const type = typeNamed(name);
  return type.encode(protojson.fromJson(type, json), new Utf8Writer()).finish();
}
