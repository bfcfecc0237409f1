import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Builder } from "@chancery/builder";
import type { Bulletin } from "@chancery/bus";
import { type Stoppable, Worker } from "@chancery/lifecycle";
import { type Decision, type Decisions, type HoldState, parseHoldState } from "@chancery/store";
import type { Logger } from "@chancery/telemetry";
import { homeOf } from "@chancery/xds";

const FILE = "heard.json";
const FORMAT = 1;
const MAX_UNPACKED_BYTES = 64 * 2 ** 20;

interface Heard {
  readonly format: number;
  readonly decisions: readonly Decision[];
  readonly holds: Readonly<Record<string, HoldState>>;
}

export interface NewsParts {
  readonly cluster: string;
  readonly builder: Builder;
  /** The standby's own. */
  readonly decisions: Decisions;
  readonly stateDir: string | undefined;
  readonly log: Logger;
}

const unpacked = (bytes: Uint8Array): string =>
  bytes.length > 0 ? gunzipSync(bytes, { maxOutputLength: MAX_UNPACKED_BYTES }).toString() : "";

/** Makes the hub's holds, orders and blocks a standby's own, and keeps them across a restart. */
export class HubNews implements Stoppable {
  readonly #parts: NewsParts;
  readonly #keeper: Worker;
  /** By fleet. */
  readonly #latest = new Map<string, Bulletin>();
  #saved = "";

  constructor(parts: NewsParts) {
    this.#parts = parts;
    this.#keeper = new Worker(() => this.#save(), {
      task: "keep what the hub has said",
      log: parts.log,
      everyMs: 1_000,
    });
  }

  /** Gives whether anything was held when it last ran. */
  async resume(): Promise<boolean> {
    const { stateDir, decisions, builder } = this.#parts;
    if (stateDir === undefined) return false;
    const file = join(stateDir, FILE);
    try {
      await mkdir(stateDir, { recursive: true, mode: 0o700 });
      const text = await readFile(file, "utf8").catch((error) =>
        error.code === "ENOENT" ? undefined : Promise.reject(error),
      );
      const heard: Heard =
        text === undefined ? { format: FORMAT, decisions: [], holds: {} } : JSON.parse(text);
      if (heard.format !== FORMAT) throw new Error("it is from a newer release");
      await decisions.record(heard.decisions);
      for (const [fleet, state] of Object.entries(heard.holds))
        builder.adoptHolds(fleet, { state: parseHoldState(JSON.stringify(state)), isOwn: true });
      return Object.values(heard.holds).some(({ held }) => Object.keys(held).length > 0);
    } catch (cause) {
      throw new Error(`--state-dir: cannot use ${file}; remove it to start with no holds and no blocks`, {
        cause,
      });
    }
  }

  /** `isServing` says that the standby has proxies of that fleet. */
  hear(bulletin: Bulletin, isServing: boolean): void {
    const { cluster, builder, decisions, log } = this.#parts;
    const { fleet } = bulletin;
    if (homeOf(fleet) !== cluster) return;
    const isNews = (part: "decisions" | "holds") =>
      bulletin[part].length > 0 &&
      Buffer.compare(bulletin[part], this.#latest.get(fleet)?.[part] ?? new Uint8Array()) !== 0;
    if (isNews("decisions"))
      decisions
        .record(JSON.parse(unpacked(bulletin.decisions)))
        .catch((err) => log.warn({ err }, "cannot take the hub's decisions"));
    if (isNews("holds"))
      builder.adoptHolds(fleet, { state: parseHoldState(unpacked(bulletin.holds)), isServing });
    this.#latest.set(fleet, bulletin);
  }

  /** Once the builder has its holds. */
  keep(): void {
    if (this.#parts.stateDir !== undefined) void this.#keeper.kick();
  }

  stop(): Promise<void> {
    return this.#keeper.stop();
  }

  async #save(): Promise<void> {
    const { stateDir = "", decisions, builder } = this.#parts;
    // Its own builder's decisions are of this run alone.
    const lasting = (await decisions.read())?.decisions.filter(({ subject }) =>
      /^(block|hold|release|revocation)\//.test(subject),
    );
    const heard: Heard = { format: FORMAT, decisions: lasting ?? [], holds: builder.holds() };
    const text = JSON.stringify(heard);
    if (text === this.#saved) return;
    const draft = join(stateDir, `.${FILE}`);
    await writeFile(draft, text, { mode: 0o600, flush: true });
    await rename(draft, join(stateDir, FILE));
    this.#saved = text;
  }
}
