import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseAllDocuments } from "yaml";
import { repositoryRoot } from "./paths.ts";
import type { Manifest } from "./servers/kubernetes-client.ts";

/** The manifests in a page's YAML blocks. `swaps` put a test's own ports and addresses in place of whole words. */
export function manifestsIn(page: string, swaps: Record<string, string | number> = {}): Manifest[] {
  const text = readFileSync(join(repositoryRoot, "docs", page), "utf8");
  const swapped = text.replace(/[\w.]+/g, (word) => (Object.hasOwn(swaps, word) ? `${swaps[word]}` : word));
  return [...swapped.matchAll(/^```yaml\n(apiVersion:.*?)^```/gms)].flatMap(([, block = ""]) =>
    parseAllDocuments(block).map((document) => document.toJS()),
  );
}

function blockIn(page: string, language: string, words: string): string {
  const text = readFileSync(join(repositoryRoot, "docs", page), "utf8");
  const blocks = Array.from(text.matchAll(/^```(\w+)\n(.*?)^```/gms), ([, tag, block = ""]) =>
    tag === language ? block : "",
  );
  const [found, ...others] = blocks.filter((block) => block.includes(words));
  if (!found || others.length > 0) throw new Error(`${page} must have one ${language} block with "${words}"`);
  return found;
}

/** The page's one shell block that has these words. */
export const commandsIn = (page: string, words: string): string => blockIn(page, "sh", words);

/** The same for a YAML block. */
export const yamlIn = (page: string, words: string): string => blockIn(page, "yaml", words);
