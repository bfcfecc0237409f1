import { keyOf } from "@chancery/model";
import type { ParsedFile } from "../manifests/parse-file.ts";
import type { Reading } from "./scanner.ts";

/** How many settle times a file waits for others, which may be about to take over its objects. */
const PATIENCE = 10;

interface Doubt {
  /** Undefined if the file is gone. */
  readonly reading: Reading | undefined;
  readonly since: number;
}

/**
 * Decides when to believe a file. Editors save by truncating it or by renaming it away, so a reading that
 * might be a save in progress counts only once it has stayed the same for a while. Any other counts at once.
 */
export class Settler {
  readonly #settleMs: number;
  readonly #believed = new Map<string, ParsedFile>();
  readonly #believedReadings = new Map<string, ParsedFile>();
  #doubts = new Map<string, Doubt>();

  constructor(settleMs: number) {
    this.#settleMs = settleMs;
  }

  /** An unreadable file keeps its last good entries here. */
  get files(): ReadonlyMap<string, ParsedFile> {
    return this.#believed;
  }

  get isSettled(): boolean {
    return this.#doubts.size === 0;
  }

  /** Starts every wait again, as when the directory itself was out of sight. */
  reset(): void {
    this.#doubts.clear();
  }

  /** Returns whether `files` changed. */
  update(readings: ReadonlyMap<string, Reading>, now: number): boolean {
    const doubts = new Map<string, Doubt>();
    const sure: string[] = [];
    for (const file of new Set([...readings.keys(), ...this.#believed.keys()])) {
      const reading = readings.get(file);
      if (reading?.parsed === this.#believedReadings.get(file)) continue;
      if (reading && looksFinished(reading.parsed, this.#believed.get(file))) sure.push(file);
      else doubts.set(file, { reading, since: this.#doubtedSince(file, reading) ?? now });
    }

    const allQuiet = [...doubts.values()].every(({ since }) => now - since >= this.#settleMs);
    for (const [file, { since }] of doubts) {
      if (allQuiet || now - since >= this.#settleMs * PATIENCE) sure.push(file);
    }
    for (const file of sure) {
      doubts.delete(file);
      this.#believe(file, readings.get(file)?.parsed);
    }
    this.#doubts = doubts;
    return sure.length > 0;
  }

  #doubtedSince(file: string, reading: Reading | undefined): number | undefined {
    const doubt = this.#doubts.get(file);
    // Believing such a file removes nothing, and one that never stops changing must not be waited for.
    const isHarmless = reading && reading.parsed.verdict !== "read";
    return isHarmless || doubt?.reading?.stamp === reading?.stamp ? doubt?.since : undefined;
  }

  #believe(file: string, parsed: ParsedFile | undefined): void {
    if (parsed) {
      this.#believed.set(file, withLastGood(parsed, this.#believed.get(file)));
      this.#believedReadings.set(file, parsed);
    } else {
      this.#believed.delete(file);
      this.#believedReadings.delete(file);
    }
  }
}

/** Whole, not empty, and neither dropping an object nor making one invalid. */
function looksFinished({ entries, endsAbruptly }: ParsedFile, before: ParsedFile | undefined): boolean {
  if (entries.length === 0 || endsAbruptly) return false;
  const isRefused = (all: ParsedFile["entries"]) =>
    new Map(all.map(({ record }) => [keyOf(record.ref), record.refusal !== undefined]));
  const [was, is] = [isRefused(before?.entries ?? []), isRefused(entries)];
  return (
    [...was.keys()].every((key) => is.has(key)) && [...is].every(([key, refused]) => !refused || was.get(key))
  );
}

function withLastGood(parsed: ParsedFile, before: ParsedFile | undefined): ParsedFile {
  if (parsed.verdict === "read" || !before?.entries.length) return parsed;
  const problems = parsed.problems.map((problem) => ({
    ...problem,
    message: `${problem.message} (the file's last good objects stay in use)`,
  }));
  return { verdict: "unreadable", entries: before.entries, problems };
}
