import { type Stoppable, Worker } from "@chancery/lifecycle";
import type { Logger } from "@chancery/telemetry";
import type { JetStreamClient, JetStreamManager, NatsConnection } from "nats";
import { DEADLINE_MS, type Dialer } from "./dialer.ts";
import { insist } from "./insist.ts";

export interface Connected {
  readonly nats: NatsConnection;
  readonly jetStream: JetStreamClient;
  readonly manager: JetStreamManager;
}

/** A connection to NATS that is always being restored. The client gives up on some errors whatever its settings. */
export class Link {
  readonly #dialer: Dialer;
  readonly #log: Logger;
  readonly #keeper: Worker;
  readonly #listeners = new Set<(connected: Connected) => void>();
  #connected: Connected | undefined;

  constructor(dialer: Dialer, log: Logger) {
    this.#dialer = dialer;
    this.#log = log;
    this.#keeper = new Worker(() => this.#connect(), {
      task: `connect to NATS at ${dialer.servers}`,
      log,
      everyMs: 500,
    });
  }

  /** Resolves after the first attempt, whatever came of it. */
  start(): Promise<void> {
    return this.#keeper.kick();
  }

  get downBecause(): string | undefined {
    return this.#connected ? undefined : (this.#keeper.failure ?? "not connected to NATS");
  }

  /** Throws while there is no connection, so that nothing queues up unseen. */
  get current(): Connected {
    if (!this.#connected) throw new Error("not connected to NATS");
    return this.#connected;
  }

  /** Calls back now if connected, and for each later connection. */
  onConnect(listener: (connected: Connected) => void): Stoppable {
    this.#listeners.add(listener);
    if (this.#connected) listener(this.#connected);
    return { stop: async () => void this.#listeners.delete(listener) };
  }

  async stop(): Promise<void> {
    await this.#keeper.stop();
    const nats = this.#connected?.nats;
    this.#connected = undefined;
    await nats?.close();
  }

  async #connect(): Promise<void> {
    if (this.#connected) return;
    const nats = await this.#dialer.dial();
    const manager = await insist(() => nats.jetstreamManager({ timeout: DEADLINE_MS })).catch(
      async (cause) => {
        await nats.close();
        const cure = "start nats-server with -js, or reload it once more if this cluster's account is new";
        throw new Error(`JetStream does not answer; ${cure}`, { cause });
      },
    );
    const connected = { nats, manager, jetStream: nats.jetstream({ timeout: DEADLINE_MS }) };
    this.#connected = connected;
    void nats.closed().then((err) => {
      if (this.#connected !== connected) return;
      this.#connected = undefined;
      this.#log.warn({ err }, "lost the connection to NATS");
      void this.#keeper.kick();
    });
    for (const listener of this.#listeners) listener(connected);
  }
}
