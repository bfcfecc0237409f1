import { createHash } from "node:crypto";
import { describeError, type Logger } from "@chancery/telemetry";
import { Redis } from "ioredis";

const DEADLINE_MS = 5_000;

export type Argument = string | number | Buffer;

export class Script {
  readonly source: string;
  readonly sha: string;

  constructor(source: string) {
    this.source = source;
    this.sha = createHash("sha1").update(source).digest("hex");
  }
}

/** One connection, on which every command fails in bounded time and none is queued or sent again unseen. */
export class Connection {
  readonly client: Redis;
  /** Settles after the first attempt to connect, whatever came of it. */
  readonly attempted: Promise<void>;
  #failure: string | undefined;

  constructor(url: string, log: Logger) {
    this.client = new Redis(url, {
      lazyConnect: true,
      connectTimeout: DEADLINE_MS,
      commandTimeout: DEADLINE_MS,
      // Drops a link that has gone silent with a command outstanding.
      socketTimeout: DEADLINE_MS,
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      autoResendUnfulfilledCommands: false,
      autoResubscribe: false,
      retryStrategy: (attempt) => Math.min(attempt * 100, 1_000),
    });
    const task = `connect to Redis at ${new URL(url).host}`;
    this.client.on("error", (err) => {
      const failure = `cannot ${task}: ${describeError(err)}`;
      if (failure !== this.#failure) log.warn({ err }, `cannot ${task}`);
      this.#failure = failure;
    });
    this.client.on("ready", () => {
      if (this.#failure) log.info(`can ${task} again`);
      this.#failure = undefined;
    });
    this.attempted = this.client.connect().catch(() => {});
  }

  get downBecause(): string | undefined {
    return this.client.status === "ready" ? undefined : (this.#failure ?? "not connected to Redis");
  }

  /** Strings come back as Buffers. The caller states the shape that the script returns. */
  async run<Reply>(script: Script, keys: readonly string[], args: readonly Argument[] = []): Promise<Reply> {
    if (this.downBecause) throw new Error("not connected to Redis");
    const rest = [keys.length, ...keys, ...args];
    const reply = await this.client.callBuffer("EVALSHA", [script.sha, ...rest]).catch((error) => {
      if (!describeError(error).startsWith("NOSCRIPT")) throw error;
      return this.client.callBuffer("EVAL", [script.source, ...rest]);
    });
    return reply as Reply;
  }

  close(): void {
    this.client.disconnect();
  }
}

/** Redis returns a hash as one flat list. */
export function* pairsIn(flat: readonly Buffer[]): Iterable<[string, string]> {
  for (let at = 0; at < flat.length; at += 2) yield [String(flat[at]), String(flat[at + 1])];
}
