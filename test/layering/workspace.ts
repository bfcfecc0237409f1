import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import type { Json } from "../kit/json.ts";
import { parseSource, type SourceFile } from "./source-file.ts";

export interface Package {
  /** From the repository's root, such as `libs/bus`. */
  folder: string;
  name: string;
  dependencies: string[];
  /** The folders that its tsconfig.json refers to. */
  references: string[];
  /** What ships: no tests, and nothing generated. */
  files: SourceFile[];
}

const NOT_SHIPPED = /\.test\.ts$|\/(testing|generated)\//;

export function readWorkspace(root: string): Package[] {
  const readJson = (...path: string[]): Json => JSON.parse(readFileSync(join(root, ...path), "utf8"));
  const folders: string[] = readJson("package.json").workspaces.flatMap((pattern: string) => {
    if (basename(pattern) !== "*") return [pattern];
    const entries = readdirSync(join(root, pattern, ".."), { withFileTypes: true });
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(pattern, "..", name));
  });

  return folders.map((folder) => {
    const { name, dependencies = {} } = readJson(folder, "package.json");
    const { references = [] } = readJson(folder, "tsconfig.json");
    return {
      folder,
      name,
      dependencies: Object.keys(dependencies),
      references: references.map(({ path }: Json) => relative(root, resolve(root, folder, path))),
      files: readdirSync(join(root, folder, "src"), { recursive: true, encoding: "utf8" })
        .map((file) => join(folder, "src", file))
        .filter((path) => path.endsWith(".ts") && !NOT_SHIPPED.test(path))
        .map((path) => parseSource(path, readFileSync(join(root, path), "utf8"))),
    };
  });
}
