import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import protobuf from "protobufjs";
import { expect, test } from "vitest";
import { repositoryRoot } from "../kit/index.ts";

const PROTOS = join(repositoryRoot, "proto/chancery");

/** Each field and enum value, as a line of fields.txt. */
function linesOf(scope: protobuf.ReflectionObject): string[] {
  const name = scope.fullName.slice(1);
  if (scope instanceof protobuf.Enum)
    return Object.entries(scope.values).map(([value, number]) => `${name} ${number} ${value}`);
  const fields = scope instanceof protobuf.Type ? scope.fieldsArray : [];
  const nested = scope instanceof protobuf.Namespace ? scope.nestedArray : [];
  return [
    ...fields.map((field) => `${name} ${field.id} ${field.name} ${typeOf(field)}`),
    ...nested.flatMap(linesOf),
  ];
}

function typeOf(field: protobuf.Field): string {
  if (field instanceof protobuf.MapField) return `map<${field.keyType}, ${field.type}>`;
  return field.repeated ? `repeated ${field.type}` : field.type;
}

const root = new protobuf.Root();
for (const file of readdirSync(PROTOS, { recursive: true, encoding: "utf8" })) {
  if (file.endsWith(".proto"))
    protobuf.parse(readFileSync(join(PROTOS, file), "utf8"), root, { keepCase: true });
}
const declared = linesOf(root);
const released = readFileSync(new URL("fields.txt", import.meta.url), "utf8").match(/^[^#\r\n].*/gm) ?? [];

test("no field that was released is removed, renamed, renumbered or retyped", () => {
  expect(
    released.filter((line) => !declared.includes(line)),
    "put these back in proto/chancery; a field that is no longer used stays, with a comment",
  ).toEqual([]);
});

test("every field is on record", () => {
  expect(
    declared.filter((line) => !released.includes(line)),
    "add these lines to test/formats/fields.txt",
  ).toEqual([]);
});
