import { type Stoppable, Worker } from "@chancery/lifecycle";
import type { Logger } from "@chancery/telemetry";
import type { Decision, Decisions } from "./decisions.ts";
import { Rulings } from "./rulings.ts";

const POLL_EVERY_MS = 1_000;

export interface FollowerOptions {
  readonly log: Logger;
  readonly onChange: () => void;
  /** Runs after each read. What it throws counts as a failed read. */
  readonly afterRead?: () => Promise<void>;
}

/** Keeps `rulings` current. A store that is away, wiped or rewound takes nothing from them. */
export class DecisionFollower implements Stoppable {
  readonly rulings = new Rulings();
  readonly #decisions: Decisions;
  readonly #options: FollowerOptions;
  readonly #worker: Worker;
  readonly #hints: Stoppable;
  #stored = new Rulings();
  #version: string | undefined;

  constructor(decisions: Decisions, options: FollowerOptions) {
    this.#decisions = decisions;
    this.#options = options;
    this.#worker = new Worker(() => this.#read(), {
      task: "read the hub's decisions",
      log: options.log,
      everyMs: POLL_EVERY_MS,
    });
    this.#hints = decisions.onChange(() => void this.#worker.kick());
    void this.#worker.kick();
  }

  /** What is known here and was not in the store at the last read. */
  get unstored(): Decision[] {
    return this.rulings.missingFrom(this.#stored);
  }

  /** Reads now, and says whether that worked. */
  async refresh(): Promise<boolean> {
    await this.#worker.kick();
    return this.#worker.failure === undefined;
  }

  async stop(): Promise<void> {
    await this.#hints.stop();
    await this.#worker.stop();
  }

  async #read(): Promise<void> {
    const read = await this.#decisions.read(this.#version);
    if (read) {
      [this.#stored, this.#version] = [new Rulings(read.decisions), read.version];
      if (this.rulings.merge(read.decisions)) this.#options.onChange();
    }
    await this.#options.afterRead?.();
  }
}
