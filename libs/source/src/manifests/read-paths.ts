import { readFile, stat } from "node:fs/promises";
import { join, normalize } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Problem } from "./problem.ts";
import { cannotRead, walk } from "./walk.ts";

const STANDARD_INPUT = "(standard input)";

/** Reads files, directories and "-" (standard input) once. A file given by name may have any ending. */
export async function readPaths<Parsed>(
  paths: readonly string[],
  parse: (file: string, bytes: Uint8Array) => Parsed,
  unreadable: (problem: Problem) => Parsed,
): Promise<Map<string, Parsed>> {
  const files = new Map<string, Parsed>();

  async function read(file: string, load: () => Promise<Uint8Array> = () => readFile(file)): Promise<void> {
    const parsed = await load().then(
      (bytes) => parse(file, bytes),
      (error) => unreadable(cannotRead(file, error)),
    );
    files.set(file, parsed);
  }

  async function readPath(path: string): Promise<void> {
    if (!(await stat(path)).isDirectory()) return read(normalize(path));
    const tree = walk(path);
    for (const file of tree.files.keys()) await read(join(path, file));
    for (const obstacle of tree.obstacles) {
      const file = join(path, obstacle.file);
      files.set(file, unreadable({ ...obstacle, file }));
    }
    if (tree.files.size === 0) {
      const message = "holds no .yaml, .yml or .json file";
      files.set(path, unreadable({ file: path, message, severity: "warning" }));
    }
  }

  for (const path of new Set(paths)) {
    if (path === "-") await read(STANDARD_INPUT, () => buffer(process.stdin));
    else await readPath(path).catch((error) => files.set(path, unreadable(cannotRead(path, error))));
  }
  return files;
}
