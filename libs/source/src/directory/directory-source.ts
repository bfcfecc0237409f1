import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import type { Logger } from "@chancery/telemetry";
import { describeFileError } from "../file-error.ts";
import { Ledger } from "../ledger.ts";
import { combine } from "../manifests/combine.ts";
import type { ParsedFile } from "../manifests/parse-file.ts";
import { type Problem, problemForLog } from "../manifests/problem.ts";
import type { Source, SourceChanges, SourcedRecord } from "../source.ts";
import { ChangeHints } from "./change-hints.ts";
import { AS_RECORDS, Scanner } from "./scanner.ts";
import { Settler } from "./settler.ts";

export interface DirectorySourceOptions {
  readonly directory: string;
  readonly log: Logger;
  /** How long a file must stay gone, shortened or broken before that is believed. */
  readonly settleMs?: number;
  /** How often to look for changes that the file system did not announce. */
  readonly pollMs?: number;
}

/** The manifests in a directory and all below it. */
export class DirectorySource implements Source {
  readonly #root: string;
  readonly #log: Logger;
  readonly #settleMs: number;
  readonly #pollMs: number;
  readonly #scanner: Scanner<ParsedFile>;
  readonly #settler: Settler;
  readonly #hints: ChangeHints;
  readonly #ledger = new Ledger<SourcedRecord>();
  #listener: ((changes: SourceChanges) => void) | undefined;
  #nextPoll: NodeJS.Timeout | undefined;
  #nextScan: NodeJS.Immediate | undefined;
  #lastContact = 0;
  #problems: readonly Problem[] = [];
  #logged = new Set<string>();
  #lastFailure: string | undefined;

  constructor({ directory, log, settleMs = 300, pollMs = 2000 }: DirectorySourceOptions) {
    try {
      readdirSync(directory);
    } catch (error) {
      throw new Error(`cannot read the directory ${directory}: ${describeFileError(error)}`);
    }
    this.#root = resolve(directory);
    this.#log = log;
    this.#settleMs = settleMs;
    this.#pollMs = pollMs;
    this.#scanner = new Scanner(this.#root, AS_RECORDS);
    this.#settler = new Settler(settleMs);
    this.#hints = new ChangeHints(this.#root, () => this.#scanSoon());
  }

  start(onChanges: (changes: SourceChanges) => void): void {
    this.#listener = onChanges;
    this.#scanSoon();
  }

  lastContact(): number {
    return this.#lastContact;
  }

  async stop(): Promise<void> {
    this.#listener = undefined;
    this.#hints.close();
    clearImmediate(this.#nextScan);
    clearTimeout(this.#nextPoll);
  }

  #scanSoon(): void {
    this.#nextScan ??= setImmediate(() => {
      this.#nextScan = undefined;
      clearTimeout(this.#nextPoll);
      this.#scanOrReport();
      if (!this.#listener) return;
      const delay = this.#settler.isSettled ? this.#pollMs : Math.min(this.#settleMs / 3, this.#pollMs);
      this.#nextPoll = setTimeout(() => this.#scanSoon(), delay);
    });
  }

  #scanOrReport(): void {
    try {
      this.#scan();
      if (this.#lastFailure) this.#log.info({ directory: this.#root }, "following the directory again");
      this.#lastFailure = undefined;
    } catch (error) {
      this.#settler.reset();
      const failure = describeFileError(error);
      if (failure === this.#lastFailure) return;
      this.#lastFailure = failure;
      this.#log.error({ directory: this.#root, err: error }, "cannot follow the directory; its objects stay");
    }
  }

  #scan(): void {
    const { readings, directories } = this.#scanner.scan();
    this.#hints.watch(directories);
    if (this.#settler.update(readings, performance.now())) {
      const { records, problems } = combine(this.#settler.files);
      this.#ledger.observe(this.#ledger.differences(records));
      this.#problems = problems;
    }
    // An object on its way to another file is in both for a moment, which is not worth a message.
    if (this.#settler.isSettled) this.#logNewProblems();
    // A first listing that lacked a file in mid-save would read as the deletion of its objects.
    else if (this.#lastContact === 0) return;

    const unreadable = [...this.#settler.files].filter(([, { verdict }]) => verdict === "unreadable");
    this.#lastContact = Date.now();
    if (this.#listener) this.#ledger.tell(this.#listener, unreadable.map(([file]) => file).sort());
  }

  #logNewProblems(): void {
    const current = new Map(this.#problems.map((problem) => [problemForLog(problem), problem]));
    for (const [text, { file, line, severity }] of current) {
      if (!this.#logged.has(text)) this.#log[severity === "error" ? "error" : "warn"]({ file, line }, text);
    }
    this.#logged = new Set(current.keys());
  }
}
