import type { Refusal } from "@chancery/model";
import { decode } from "./decode.ts";
import { parseDocuments } from "./documents.ts";
import { pathOf } from "./parse-file.ts";
import { Malformed, problemForLog } from "./problem.ts";

type Check<Settings> = (document: unknown) => { ok: true; value: Settings } | { ok: false; refusal: Refusal };

/** Reads a YAML or JSON file of one document. An error names the file, the line, the field and the cure. */
export function parseSettings<Settings>(file: string, bytes: Uint8Array, check: Check<Settings>): Settings {
  try {
    const [document, another] = parseDocuments(decode(bytes));
    if (!document) throw new Malformed(1, "is empty; write its settings, or finish saving it");
    if (another)
      throw new Malformed(another.lineOf([]), 'holds a second document; remove the "---" before it');
    const checked = check(document.value);
    if (checked.ok) return checked.value;
    const { field, message } = checked.refusal;
    throw new Malformed(document.lineOf(pathOf(field)), `${field || "the document"}: ${message}`);
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    throw new Error(problemForLog({ file, line: error.line, message: error.message, severity: "error" }));
  }
}
