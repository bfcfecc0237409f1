import { setTimeout as sleep } from "node:timers/promises";
import { describeError, type Logger } from "@chancery/telemetry";
import type { Service } from "../service.ts";
import { Worker } from "../worker.ts";
import { DirectoryWatch } from "./directory-watch.ts";
import { pathsOf, readFiles, type TlsLocation } from "./files.ts";
import { type TlsNeed, whyInvalid, whyUnfit } from "./fitness.ts";
import { materialOf, type SecureOptions, secureOptionsOf, type TlsMaterial } from "./material.ts";

const POLL_MS = 2_000;
/** Files count once they have been still this long. A bundle cut between two certificates looks whole. */
const SETTLE_MS = 50;
const SETTLE_ATTEMPTS = 20;

export interface TlsFollowerOptions {
  readonly needs: TlsNeed;
  readonly log: Logger;
  readonly pollMs?: number;
  readonly now?: () => number;
}

/** Holds the last good contents of some TLS files, however they are replaced. */
export class TlsFollower implements Service {
  readonly #location: TlsLocation;
  readonly #options: TlsFollowerOptions;
  readonly #listeners = new Set<(material: TlsMaterial) => void>();
  readonly #watch = new DirectoryWatch(() => this.#worker.kickWithin(SETTLE_MS));
  readonly #worker: Worker;
  #parsed: { digest: string; material: Promise<TlsMaterial> } | undefined;
  #current: TlsMaterial | undefined;
  #problem: string | undefined;
  #quiet = false;

  /** Rejects, naming the file and the cure, unless the files are good now. */
  static async open(location: TlsLocation, options: TlsFollowerOptions): Promise<TlsFollower> {
    const follower = new TlsFollower(location, options);
    follower.#quiet = true;
    await follower.#worker.kick();
    follower.#quiet = false;
    if (follower.#current) return follower;
    await follower.stop();
    throw new Error(follower.unreadyBecause());
  }

  /** Returns at once. The first good files are the first change, and until then it is unready. */
  static waitFor(location: TlsLocation, options: TlsFollowerOptions): TlsFollower {
    const follower = new TlsFollower(location, options);
    void follower.#worker.kick();
    return follower;
  }

  private constructor(location: TlsLocation, options: TlsFollowerOptions) {
    this.#location = location;
    this.#options = options;
    const { log, pollMs = POLL_MS } = options;
    this.#worker = new Worker(() => this.#look(), { task: "follow the TLS files", log, everyMs: pollMs });
  }

  /** Throws while it is unready. */
  get current(): TlsMaterial {
    if (!this.#current) throw new Error(this.unreadyBecause());
    return this.#current;
  }

  secureOptions(): SecureOptions {
    return secureOptionsOf(this.current);
  }

  /** Called once for each new hash. Returns how to stop listening. */
  onChange(listener: (material: TlsMaterial) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  unreadyBecause(): string | undefined {
    return this.#current ? undefined : (this.#problem ?? "the TLS files have not been read yet");
  }

  async stop(): Promise<void> {
    this.#listeners.clear();
    await this.#worker.stop();
    this.#watch.close();
  }

  async #look(): Promise<void> {
    const { needs, log, now = Date.now } = this.#options;
    await this.#watch.aimAt(pathsOf(this.#location));
    try {
      const next = await this.#readSettled();
      const unfit = whyUnfit(next, this.#current, { location: this.#location, needs, now: now() });
      if (unfit) throw new Error(unfit);
      this.#problem = undefined;
      if (next.hash !== this.#current?.hash) this.#adopt(next, now());
    } catch (error) {
      const problem = describeError(error);
      if (problem !== this.#problem && !this.#quiet)
        log.warn({ problem }, this.#current ? "ignoring a change to the TLS files" : "waiting for TLS files");
      this.#problem = problem;
    }
  }

  async #readSettled(): Promise<TlsMaterial> {
    let files = await readFiles(this.#location);
    for (let attempt = 0; files.digest !== this.#parsed?.digest; attempt++) {
      if (attempt === SETTLE_ATTEMPTS)
        throw new Error(`${pathsOf(this.#location).join(", ")}: keep changing`);
      const { digest } = files;
      await sleep(SETTLE_MS);
      files = await readFiles(this.#location);
      if (files.digest === digest)
        this.#parsed = { digest, material: materialOf(files, this.#options.needs) };
    }
    return this.#parsed.material;
  }

  #adopt(material: TlsMaterial, now: number): void {
    const { log } = this.#options;
    const { pair, hash } = material;
    const facts = { hash, serial: pair?.certificate.serial, notAfter: pair?.certificate.notAfter };
    log.info(facts, this.#current ? "reloaded the TLS files" : "loaded the TLS files");
    const problem = pair && whyInvalid(pair, now);
    if (problem) log.warn({ problem }, "using an invalid certificate, for want of a valid one");
    this.#current = material;
    for (const listener of this.#listeners) {
      try {
        listener(material);
      } catch (err) {
        log.warn({ err }, "cannot apply the new TLS files");
      }
    }
  }
}
