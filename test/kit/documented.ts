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
