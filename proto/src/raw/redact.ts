import type { Json } from "../json.ts";
import { nodesIn } from "./nodes.ts";
import { fieldOf, isAny, isObject, type JsonObject, typeNamed } from "./schema.ts";

const REDACTED = "[redacted]";

/** It keeps the value's shape, so that the message can still be encoded. */
function blotted(value: Json): Json {
  if (Array.isArray(value)) return value.map(blotted);
  if (!isObject(value)) return REDACTED;
  if ("inline_bytes" in value) return { inline_string: REDACTED };
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, blotted(inner)]));
}

/** Blots out, in place, the fields that Envoy marks as sensitive, and those of which the schema cannot tell. */
export function redact(name: string, message: JsonObject): JsonObject {
  for (const { type, json } of nodesIn(name, message)) {
    for (const [key, value] of Object.entries(json)) {
      const field = fieldOf(typeNamed(type), key);
      const isUntyped = type.endsWith(".TypedStruct") && key === "value";
      if (field && (field.options?.sensitive || isUntyped)) json[key] = isAny(field) ? {} : blotted(value);
    }
  }
  return message;
}
