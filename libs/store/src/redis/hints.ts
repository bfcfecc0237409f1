import { type Stoppable, Worker } from "@chancery/lifecycle";
import type { Logger } from "@chancery/telemetry";
import type { Connection } from "./connection.ts";

const PING_EVERY_MS = 2_000;

/** Pub/sub on its own connection. Listeners are also called whenever a message may have been missed. */
export class Hints {
  readonly #connection: Connection;
  readonly #listeners = new Map<string, Set<() => void>>();
  readonly #pinger: Worker;

  constructor(connection: Connection, log: Logger) {
    this.#connection = connection;
    const { client } = this.#connection;
    client.on("message", (channel: string) => this.#hint(channel));
    client.on("ready", () => {
      for (const channel of this.#listeners.keys()) this.#subscribe(channel);
    });
    // An idle subscriber cannot see that its link is dead.
    const ping = async () => {
      if (!this.#connection.downBecause) await client.ping();
    };
    this.#pinger = new Worker(ping, { task: "hear of commits from Redis", log, everyMs: PING_EVERY_MS });
    void this.#pinger.kick();
  }

  listen(channel: string, listener: () => void): Stoppable {
    const listeners = this.#listeners.get(channel) ?? new Set();
    this.#listeners.set(channel, listeners.add(listener));
    this.#subscribe(channel);
    return {
      stop: async () => {
        if (!listeners.delete(listener) || listeners.size > 0) return;
        this.#listeners.delete(channel);
        this.#connection.client.unsubscribe(channel).catch(() => {});
      },
    };
  }

  async stop(): Promise<void> {
    const stopped = this.#pinger.stop();
    this.#connection.close();
    await stopped;
  }

  #subscribe(channel: string): void {
    // If this fails the connection is down, and "ready" subscribes again.
    this.#connection.client.subscribe(channel).then(
      () => this.#hint(channel),
      () => {},
    );
  }

  #hint(channel: string): void {
    for (const listener of this.#listeners.get(channel) ?? []) listener();
  }
}
