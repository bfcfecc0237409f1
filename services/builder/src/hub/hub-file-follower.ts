import { readFile } from "node:fs/promises";
import { type Stoppable, Worker } from "@chancery/lifecycle";
import { checkHubFile, type HubFile } from "@chancery/model";
import { parseSettings } from "@chancery/source/settings";
import type { Logger } from "@chancery/telemetry";
import type { HubFileSource } from "./policy.ts";

/** A change is taken when two reads this far apart agree, since half of a YAML file is often valid. */
const READ_EVERY_MS = 500;

const read = (file: string): Promise<Buffer> =>
  readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`${file}: cannot read the hub file (${code}); correct --hub, or put the file back`);
  });

export const readHubFile = async (file: string): Promise<HubFile> =>
  parseSettings(file, await read(file), checkHubFile);

/** Reads the file by its name each time, so edits, renames and swapped links are all alike. */
export class HubFileFollower implements HubFileSource, Stoppable {
  current: HubFile;
  fault: string | undefined;
  readonly #file: string;
  readonly #worker: Worker;
  #taken: Buffer;
  #seen: Buffer;

  private constructor(file: string, bytes: Buffer, log: Logger) {
    this.current = parseSettings(file, bytes, checkHubFile);
    [this.#file, this.#taken, this.#seen] = [file, bytes, bytes];
    const job = () =>
      this.#look().catch((error: Error) => {
        this.fault = error.message;
        throw error;
      });
    this.#worker = new Worker(job, { task: "reload the hub file", log, everyMs: READ_EVERY_MS });
    void this.#worker.kick();
  }

  /** Rejects if the file is not good now. */
  static async open(file: string, log: Logger): Promise<HubFileFollower> {
    return new HubFileFollower(file, await read(file), log);
  }

  stop(): Promise<void> {
    return this.#worker.stop();
  }

  async #look(): Promise<void> {
    const [before, bytes] = [this.#seen, await read(this.#file)];
    this.#seen = bytes;
    if (!bytes.equals(before)) return;
    if (!bytes.equals(this.#taken)) this.current = parseSettings(this.#file, bytes, checkHubFile);
    [this.#taken, this.fault] = [bytes, undefined];
  }
}
