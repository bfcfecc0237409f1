import { createHash } from "node:crypto";
import { Worker } from "@chancery/lifecycle";
import { describeError, type Logger } from "@chancery/telemetry";
import { Redis } from "ioredis";
import { currentOptions, fixedOptions, type RedisAccess } from "./client-options.ts";
import type { RedisLocation } from "./location.ts";

const RETRY_MS = 500;

export type Argument = string | number | Buffer;

export class Script {
  readonly source: string;
  readonly sha: string;

  constructor(source: string) {
    this.source = source;
    this.sha = createHash("sha1").update(source).digest("hex");
  }
}

/** One connection that is always being restored, with the credentials of the moment. */
export class Connection {
  readonly client: Redis;
  /** Settles after the first attempt to connect, whatever came of it. */
  readonly attempted: Promise<void>;
  readonly #location: RedisLocation;
  readonly #access: RedisAccess;
  readonly #keeper: Worker;
  /** The first since the attempt began. Later ones only follow from it. */
  #error: unknown;
  #state: "down" | "up" | "closed" = "down";

  constructor(location: RedisLocation, access: RedisAccess, log: Logger) {
    this.#location = location;
    this.#access = access;
    const task = `connect to Redis at ${location.label}`;
    this.#keeper = new Worker(() => this.#connect(), { task, log, everyMs: RETRY_MS });
    this.client = new Redis(fixedOptions(location));
    this.client.on("error", (error) => {
      this.#error ??= error;
    });
    this.client.on("end", () => {
      if (this.#state !== "up") return;
      this.#state = "down";
      log.warn({ err: this.#error }, "lost the connection to Redis");
      this.#keeper.kickWithin(50);
    });
    this.attempted = this.#keeper.kick();
  }

  get downBecause(): string | undefined {
    return this.client.status === "ready" ? undefined : (this.#keeper.failure ?? "not connected to Redis");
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
    this.#state = "closed";
    void this.#keeper.stop();
    this.client.disconnect();
  }

  async #connect(): Promise<void> {
    if (this.client.status === "ready") return;
    Object.assign(this.client.options, await currentOptions(this.#location, this.#access));
    if (this.#state === "closed") return;
    this.#error = undefined;
    await this.client.connect().catch((error) => {
      throw new Error(explained(describeError(this.#error ?? error)));
    });
    if (this.#state === "down") this.#state = "up";
  }
}

const explained = (fault: string): string =>
  fault
    .replace(/(WRONGPASS|NOAUTH) .*/, "the server refuses these credentials ($1); correct them")
    .replace(
      "All sentinels are unreachable and retry is disabled.",
      "no Sentinel gives the master's address; check its name, and their addresses, TLS and credentials.",
    );

/** Redis returns a hash as one flat list. */
export function* pairsIn(flat: readonly Buffer[]): Iterable<[string, string]> {
  for (let at = 0; at < flat.length; at += 2) yield [String(flat[at]), String(flat[at + 1])];
}
