import { pathOf, unpackFile } from "./parse-file.ts";
import type { Problem } from "./problem.ts";
import { readPaths } from "./read-paths.ts";

/** A manifest of any kind, unchecked. A Secret's data is in it: never log one. */
export interface Document {
  readonly value: unknown;
  readonly file: string;
  /** Of a field such as `spec.rules[0]`. */
  lineOf(field: string): number;
}

/** Takes the same paths and forms as `readManifests`. */
export async function readDocuments(
  paths: readonly string[],
): Promise<{ documents: Document[]; problems: Problem[] }> {
  const files = [...(await readPaths(paths, unpackFile, (problem) => problem))];
  return {
    documents: files.flatMap(([file, read]) =>
      "severity" in read
        ? []
        : read.manifests.map(({ value, lineOf }) => ({
            value,
            file,
            lineOf: (field: string) => lineOf(pathOf(field)),
          })),
    ),
    problems: files.flatMap(([, read]) => ("severity" in read ? read : [])),
  };
}
