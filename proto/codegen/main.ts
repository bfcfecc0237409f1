// Writes a descriptor for the codecs, a TypeScript interface per message, and a descriptor for users' raw messages.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type protobuf from "protobufjs";
import { declarationsOf, messagesIn } from "./declarations.ts";
import { loadSchema } from "./schema.ts";
import { loadWholeSchema } from "./whole-schema.ts";

function writeIfChanged(file: string, text: string): void {
  const path = new URL(`../${file}`, import.meta.url);
  mkdirSync(new URL(".", path), { recursive: true });
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

/** Options are most of a descriptor's bytes, so only those that are read are kept. */
function descriptorOf(root: protobuf.Root, keeps: (option: string) => boolean): string {
  // JSON output spells fields as Envoy's documentation and admin pages do.
  for (const message of messagesIn(root))
    for (const field of message.fieldsArray) field.jsonName = field.name;

  return JSON.stringify(root.toJSON(), (key, value) => {
    if (key === "parsedOptions") return undefined;
    if (key !== "options" || "id" in value) return value;
    return Object.fromEntries(Object.entries(value).filter(([option]) => keeps(option)));
  });
}

const schema = loadSchema();
const descriptor = descriptorOf(schema, (option) => option === "packed");
writeIfChanged(
  "src/generated/descriptor.ts",
  `export const descriptor: string = ${JSON.stringify(descriptor)};\n`,
);
writeIfChanged("src/generated/messages.ts", declarationsOf(schema));
writeIfChanged(
  "dist/whole-descriptor.json",
  descriptorOf(loadWholeSchema(), (option) => /^(packed|rules|required|sensitive|disallowed)$/.test(option)),
);
