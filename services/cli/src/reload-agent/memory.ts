import { appendFile, readFile, writeFile } from "node:fs/promises";
import type { Logger } from "@chancery/telemetry";

/** Empty while a reload is under way. */
const STATE = /^[0-9a-f]*$/;

/** The hash of the files that the workload last reloaded. With a file, it outlasts the agent. */
export class ReloadMemory {
  readonly #file: string | undefined;
  readonly #log: Logger;
  #hash: string;

  static async open(file: string | undefined, log: Logger): Promise<ReloadMemory> {
    if (file === undefined) return new ReloadMemory(file, log, "");
    const text = await appendFile(file, "")
      .then(() => readFile(file, "utf8"))
      .catch(({ code }: NodeJS.ErrnoException) => {
        throw new Error(`--state-file ${file}: cannot write it (${code}); name a file on a writable volume`);
      });
    if (!STATE.test(text.trim()))
      throw new Error(`--state-file ${file}: holds something else; name a file of the agent's own`);
    return new ReloadMemory(file, log, text.trim());
  }

  private constructor(file: string | undefined, log: Logger, hash: string) {
    this.#file = file;
    this.#log = log;
    this.#hash = hash;
  }

  holds(hash: string): boolean {
    return this.#hash === hash;
  }

  forget(): Promise<void> {
    return this.remember("");
  }

  /** A full disk must neither stop a reload nor repeat it. */
  async remember(hash: string): Promise<void> {
    if (hash === this.#hash) return;
    this.#hash = hash;
    if (this.#file === undefined) return;
    await writeFile(this.#file, `${hash}\n`).catch((err) =>
      this.#log.warn({ err }, "cannot write --state-file"),
    );
  }
}
