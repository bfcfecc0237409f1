// Writes src/generated: a descriptor for the codecs, and a TypeScript interface per message.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { declarationsOf, messagesIn } from "./declarations.ts";
import { loadSchema } from "./schema.ts";

const directory = fileURLToPath(new URL("../src/generated/", import.meta.url));
const schema = loadSchema();

function writeIfChanged(name: string, text: string): void {
  const path = directory + name;
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

// JSON output spells fields as Envoy's documentation and admin pages do.
for (const message of messagesIn(schema))
  for (const field of message.fieldsArray) field.jsonName = field.name;

// Options are most of a descriptor's bytes, and only this one affects the wire format.
const descriptor = JSON.stringify(schema.toJSON(), (key, value) => {
  if (key === "parsedOptions") return undefined;
  const isOptions = key === "options" && !("id" in value);
  return isOptions ? { packed: value.packed } : value;
});

mkdirSync(directory, { recursive: true });
writeIfChanged("descriptor.ts", `export const descriptor: string = ${JSON.stringify(descriptor)};\n`);
writeIfChanged("messages.ts", declarationsOf(schema));
