// Writes src/generated: a descriptor for the codecs, and a TypeScript interface per message.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { declarationsOf } from "./declarations.ts";
import { loadSchema } from "./schema.ts";

const directory = fileURLToPath(new URL("../src/generated/", import.meta.url));
const schema = loadSchema();

function writeIfChanged(name: string, text: string): void {
  const path = directory + name;
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

// Options are most of a descriptor's bytes, and only these affect the wire format.
const WIRE_OPTIONS = ["packed"];
const descriptor = JSON.stringify(schema.toJSON(), (key, value) => {
  if (key === "parsedOptions") return undefined;
  if (key !== "options" || "id" in value) return value;
  return Object.fromEntries(Object.entries(value).filter(([option]) => WIRE_OPTIONS.includes(option)));
});

mkdirSync(directory, { recursive: true });
writeIfChanged("descriptor.ts", `export const descriptor: string = ${JSON.stringify(descriptor)};\n`);
writeIfChanged("messages.ts", declarationsOf(schema));
