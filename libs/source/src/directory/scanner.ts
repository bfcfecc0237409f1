import { readFileSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "@chancery/model";
import { type ParsedFile, parseFile, unreadable } from "../manifests/parse-file.ts";
import type { Problem } from "../manifests/problem.ts";
import { cannotRead, walk } from "../manifests/walk.ts";

/** Some file systems keep times this coarsely, so a file this young may change again and look the same. */
const TIME_RESOLUTION_MS = 2000;

export interface Reading<Parsed = ParsedFile> {
  /** The same object for as long as the content is the same. */
  readonly parsed: Parsed;
  /** Changes with every write, even of the same bytes. */
  readonly stamp: string;
}

interface CachedReading<Parsed> extends Reading<Parsed> {
  readonly hash?: string;
  readonly stampIsReliable?: boolean;
}

const stampOf = ({ ino, size, mtimeMs, ctimeMs }: Stats) => `${ino} ${size} ${mtimeMs} ${ctimeMs}`;

/**
 * A shell empties a file long before `helm template > file` fills it. What it held is unknown, not deleted,
 * even if it was never seen with content: a watcher that ran earlier may have published its objects.
 */
function parseUnlessEmpty(file: string, bytes: Buffer): ParsedFile {
  if (bytes.length > 0) return parseFile(file, bytes);
  const message = "is empty, as if about to be written; to delete its objects, remove the file";
  return unreadable({ file, message, severity: "warning" });
}

export interface Parser<Parsed> {
  parse(file: string, bytes: Buffer): Parsed;
  failed(problem: Problem): Parsed;
}

export const AS_RECORDS: Parser<ParsedFile> = { parse: parseUnlessEmpty, failed: unreadable };

/**
 * Says what each file of a directory holds now, reading only those that changed. It works synchronously: a
 * trip through the thread pool costs more than a `stat`, and scans then cannot overlap.
 */
export class Scanner<Parsed> {
  readonly #root: string;
  readonly #parser: Parser<Parsed>;
  #readings = new Map<string, CachedReading<Parsed>>();

  constructor(root: string, parser: Parser<Parsed>) {
    this.#parser = parser;
    this.#root = root;
  }

  scan(): { readings: ReadonlyMap<string, Reading<Parsed>>; directories: ReadonlySet<string> } {
    const { files, obstacles, directories } = walk(this.#root);
    const readings = new Map<string, CachedReading<Parsed>>();
    for (const [file, { path, stats }] of files) readings.set(file, this.#read(file, path, stats));
    for (const obstacle of obstacles) {
      const hidden = [...this.#readings.keys()].filter((file) => file.startsWith(`${obstacle.file}/`));
      for (const file of [obstacle.file, ...hidden]) readings.set(file, this.#failed(file, obstacle));
    }
    this.#readings = readings;
    return { readings, directories };
  }

  /** Whether a scan would give this file's last reading again. */
  isUnchanged(file: string): boolean {
    const path = join(this.#root, file);
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats !== undefined && this.#read(file, path, stats).parsed === this.#readings.get(file)?.parsed;
  }

  #read(file: string, path: string, stats: Stats): CachedReading<Parsed> {
    const last = this.#readings.get(file);
    const stamp = stampOf(stats);
    if (last?.stampIsReliable && last.stamp === stamp) return last;

    const stampIsReliable = Math.abs(Date.now() - stats.ctimeMs) > TIME_RESOLUTION_MS;
    let bytes: Buffer;
    try {
      bytes = readFileSync(path);
    } catch (error) {
      return this.#failed(file, cannotRead(file, error));
    }
    const hash = hashOf(bytes);
    return {
      parsed: last?.hash === hash ? last.parsed : this.#parser.parse(file, bytes),
      stamp,
      hash,
      stampIsReliable,
    };
  }

  #failed(file: string, problem: Problem): CachedReading<Parsed> {
    const last = this.#readings.get(file);
    return last?.stamp === problem.message
      ? last
      : { parsed: this.#parser.failed(problem), stamp: problem.message };
  }
}
