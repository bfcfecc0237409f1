import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { describeFileError } from "../file-error.ts";
import type { Problem } from "./problem.ts";

const MANIFEST_NAME = /\.(ya?ml|json)$/i;
/** Hidden entries, kubelet's "..data" among them, and editors' locks. Their backups have other endings. */
const SKIPPED_NAME = /^[.#~]/;

export interface Tree {
  /** By path relative to the root. */
  readonly files: Map<string, { readonly path: string; readonly stats: Stats }>;
  /** Entries that exist but cannot be looked into. What they hold is unknown. */
  readonly obstacles: Problem[];
  /** The real directories in which a change could alter this tree. */
  readonly directories: Set<string>;
}

/** Finds the manifest files under a directory, through symlinks. Throws if the root cannot be read. */
export function walk(root: string): Tree {
  const tree: Tree = { files: new Map(), obstacles: [], directories: new Set() };
  const entered = new Set<string>();

  function enter(directory: string, prefix: string): void {
    if (entered.has(directory)) return;
    entered.add(directory);
    tree.directories.add(directory);
    const entries = readdirSync(directory, { withFileTypes: true }).sort((a, b) =>
      a.name < b.name ? -1 : 1,
    );

    for (const entry of entries) {
      const isManifest = MANIFEST_NAME.test(entry.name);
      if (SKIPPED_NAME.test(entry.name) || (entry.isFile() && !isManifest)) continue;
      const file = prefix + entry.name;
      try {
        const path = entry.isSymbolicLink()
          ? follow(join(directory, entry.name))
          : directory + sep + entry.name;
        const stats = statSync(path);
        if (stats.isDirectory()) enter(path, `${file}/`);
        else if (stats.isFile() && isManifest) tree.files.set(file, { path, stats });
      } catch (error) {
        const severity = isManifest || entry.isDirectory() ? "error" : "warning";
        tree.obstacles.push({ ...cannotRead(file, error), severity });
      }
    }
  }

  function follow(link: string): string {
    const target = realpathSync.native(link);
    tree.directories.add(dirname(target));
    return target;
  }

  enter(realpathSync.native(root), "");
  return tree;
}

export const cannotRead = (file: string, error: unknown): Problem => ({
  file,
  message: `cannot be read: ${describeFileError(error)}`,
  severity: "error",
});
