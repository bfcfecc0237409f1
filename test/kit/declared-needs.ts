import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { isNeed, type Need } from "./needs.ts";

const KIT = dirname(fileURLToPath(import.meta.url)) + sep;
const LIST_OF_WORDS = /\[((?:\s*"[a-z-]+",?)+)\s*\]/g;
const RELATIVE_IMPORT = /\bfrom "(\.[^"]+\.ts)"/g;

/**
 * The needs that these test files, or the helpers that they import, spell out in a list.
 * They are read from the text because tools must be fetched before any test is loaded.
 */
export function declaredNeeds(testFiles: readonly string[]): Need[] {
  const needs = new Set<Need>();
  const files = new Set(testFiles);
  for (const file of files) {
    if (file.startsWith(KIT) || !existsSync(file)) continue;
    const source = readFileSync(file, "utf8");
    for (const [, path = ""] of source.matchAll(RELATIVE_IMPORT)) files.add(resolve(dirname(file), path));
    if (!source.includes("/kit/")) continue;
    for (const [, list = ""] of source.matchAll(LIST_OF_WORDS)) {
      const words: string[] = list.match(/[a-z-]+/g) ?? [];
      if (words.every(isNeed)) for (const need of words) needs.add(need);
    }
  }
  return [...needs];
}
