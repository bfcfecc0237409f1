import type protobuf from "protobufjs";
import type { Json } from "../json.ts";
import { fieldOf, hasFields, isAny, isObject, type JsonObject, nameOf, typeAt, typeNamed } from "./schema.ts";

/** Field names, indexes and map keys. */
export type Path = readonly (string | number)[];

/** One message within another, or the outermost. */
export interface Node {
  readonly type: string;
  /** Not a copy: a change to it changes the whole. */
  readonly json: JsonObject;
  readonly path: Path;
  /** The full name of the field that holds it. */
  readonly holder: string;
}

/** A field's values, each with the step that leads to it from the field. */
export function itemsOf({ repeated, map }: protobuf.Field, value: Json): [Path, Json][] {
  if (repeated && Array.isArray(value)) return value.map((item, index) => [[index], item]);
  if (map && isObject(value)) return Object.entries(value).map(([key, item]) => [[key], item]);
  return [[[], value]];
}

/** Every message of a valid one, also those that an `Any` holds. */
export function nodesIn(name: string, outermost: JsonObject): Node[] {
  const nodes: Node[] = [];
  function visit(type: protobuf.Type, json: JsonObject, path: Path, holder: string): void {
    nodes.push({ type: nameOf(type), json, path, holder });
    for (const [key, value] of Object.entries(json)) {
      const field = fieldOf(type, key);
      if (!field?.resolvedType) continue;
      for (const [step, item] of itemsOf(field, value)) {
        if (!isObject(item)) continue;
        const inner = isAny(field) ? typeAt(item["@type"]) : field.resolvedType;
        if (hasFields(inner)) visit(inner, item, [...path, key, ...step], nameOf(field));
      }
    }
  }
  visit(typeNamed(name), outermost, [], "");
  return nodes;
}
