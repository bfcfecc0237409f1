import { type Stoppable, Worker } from "@chancery/lifecycle";
import type { Logger } from "@chancery/telemetry";
import {
  type ConnectionOptions,
  connect,
  type JetStreamClient,
  type JetStreamManager,
  type NatsConnection,
} from "nats";

const DEADLINE_MS = 5_000;

export interface Connected {
  readonly nats: NatsConnection;
  readonly jetStream: JetStreamClient;
  readonly manager: JetStreamManager;
}

/** The client reads no credentials from a URL, and they must stay out of logs. */
function optionsFrom(urls: string): ConnectionOptions {
  const parsed = urls.split(",").map((url) => new URL(url.trim()));
  const [user, pass] = [parsed[0]?.username, parsed[0]?.password].map((part) =>
    decodeURIComponent(part ?? ""),
  );
  return {
    servers: parsed.map(({ host }) => host),
    ...(pass ? { user, pass } : user && { token: user }),
    ...(parsed.some(({ protocol }) => protocol === "tls:") && { tls: {} }),
  };
}

/** A connection to NATS that is always being restored. The client gives up on some errors whatever its settings. */
export class Link {
  readonly #options: ConnectionOptions;
  readonly #log: Logger;
  readonly #keeper: Worker;
  readonly #listeners = new Set<(connected: Connected) => void>();
  #connected: Connected | undefined;

  constructor(urls: string, log: Logger) {
    this.#options = optionsFrom(urls);
    this.#log = log;
    this.#keeper = new Worker(() => this.#connect(), {
      task: `connect to NATS at ${this.#options.servers}`,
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
    // Reconnecting here, not in the client, gives one recovery path and no publish replayed from a buffer.
    const nats = await connect({
      ...this.#options,
      name: "chancery",
      reconnect: false,
      timeout: DEADLINE_MS,
      pingInterval: 2_500,
      maxPingOut: 2,
      noAsyncTraces: true,
    });
    const manager = await nats.jetstreamManager({ timeout: DEADLINE_MS }).catch(async (cause) => {
      await nats.close();
      throw new Error("JetStream does not answer; start nats-server with -js", { cause });
    });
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
