import { combine, type Manifests } from "./combine.ts";
import { parseFile, unreadable } from "./parse-file.ts";
import { readPaths } from "./read-paths.ts";

/** The objects of the kinds that are served, from files, directories and "-" (standard input). */
export const readManifests = async (paths: readonly string[]): Promise<Manifests> =>
  combine(await readPaths(paths, parseFile, unreadable));
