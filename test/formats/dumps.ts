// What NATS and Redis hold, as YAML that no version of either server has a say in.
import { isUtf8 } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import type { Redis } from "ioredis";
import { headers, type NatsConnection, type StreamConfig } from "nats";
import { parse, stringify } from "yaml";

/** Text where it can be read, and otherwise `!!binary`. */
type Bytes = string | Buffer;

export interface StreamDump {
  config: Partial<StreamConfig>;
  messages: { subject: string; headers?: Record<string, string>; data: Buffer }[];
}

type KeyDump =
  | { string: Bytes }
  | { set: string[] }
  | { hash: Record<string, Bytes> }
  | { zset: Record<string, number> }
  | { stream: Record<string, Record<string, Bytes>> };

export const writeYaml = (file: string, value: unknown): void =>
  writeFileSync(
    file,
    stringify(value, { customTags: ["binary"], lineWidth: 120, aliasDuplicateObjects: false }),
  );

export const readYaml = (file: string) => parse(readFileSync(file, "utf8"), { customTags: ["binary"] });

const legible = (bytes: Buffer): Bytes => (isUtf8(bytes) && !/\p{Cc}/u.test(`${bytes}`) ? `${bytes}` : bytes);

const pairsOf = <T>(flat: Buffer[], read: (value: Buffer) => T): Record<string, T> =>
  Object.fromEntries(flat.flatMap((value, at) => (at % 2 ? [[`${flat[at - 1]}`, read(value)]] : [])));

export async function dumpNats(nats: NatsConnection): Promise<StreamDump[]> {
  const { streams } = await nats.jetstreamManager();
  const dumps: StreamDump[] = [];
  for await (const { config, state } of streams.list()) {
    const { name, subjects, storage, max_msgs_per_subject, max_consumers } = config;
    const stored = await streams.info(name, { subjects_filter: ">" });
    const messages = await Promise.all(
      Object.keys(state.messages > 0 ? (stored.state.subjects ?? {}) : {}).map((subject) =>
        streams.getMessage(name, { last_by_subj: subject }),
      ),
    );
    dumps.push({
      config: { name, subjects, storage, max_msgs_per_subject, max_consumers },
      messages: messages
        .sort((a, b) => a.seq - b.seq)
        .map(({ subject, header, data }) => ({
          subject,
          ...(header.keys().length > 0 && {
            headers: Object.fromEntries(header.keys().map((key) => [key, header.get(key)])),
          }),
          data: Buffer.from(data),
        })),
    });
  }
  return dumps;
}

export async function loadNats(nats: NatsConnection, dumps: readonly StreamDump[]): Promise<void> {
  const { streams } = await nats.jetstreamManager();
  for (const { config, messages } of dumps) {
    await streams.add(config);
    for (const { subject, data, headers: written = {} } of messages) {
      const sent = headers();
      for (const [name, value] of Object.entries(written)) sent.set(name, value);
      await nats.jetstream().publish(subject, data, { headers: sent });
    }
  }
}

/** Leaves out the keys that expire: leases and notices, which their living authors write again. */
export async function dumpRedis(redis: Redis): Promise<Record<string, KeyDump>> {
  const dump: Record<string, KeyDump> = {};
  for (const key of (await redis.keys("*")).sort())
    if ((await redis.pttl(key)) === -1) dump[key] = await dumpKey(redis, key);
  return dump;
}

async function dumpKey(redis: Redis, key: string): Promise<KeyDump> {
  const type = await redis.type(key);
  switch (type) {
    case "string":
      return { string: legible((await redis.getBuffer(key)) ?? Buffer.alloc(0)) };
    case "set":
      return { set: (await redis.smembers(key)).sort() };
    case "hash":
      return { hash: pairsOf(Object.entries(await redis.hgetallBuffer(key)).flat() as Buffer[], legible) };
    case "zset":
      return {
        zset: pairsOf(await redis.zrangeBuffer(key, "0", "-1", "WITHSCORES"), (score) => Number(`${score}`)),
      };
    case "stream": {
      const entries = await redis.xrangeBuffer(key, "-", "+");
      return { stream: Object.fromEntries(entries.map(([id, fields]) => [id, pairsOf(fields, legible)])) };
    }
    default:
      throw new Error(`${key} is a ${type}, which cannot be dumped`);
  }
}

export async function loadRedis(redis: Redis, dump: Record<string, KeyDump>): Promise<void> {
  for (const [key, value] of Object.entries(dump)) {
    if ("string" in value) await redis.set(key, value.string);
    else if ("set" in value) await redis.sadd(key, value.set);
    else if ("hash" in value) await redis.hset(key, value.hash);
    else if ("zset" in value)
      await redis.zadd(key, ...Object.entries(value.zset).flatMap(([member, score]) => [score, member]));
    else
      for (const [id, fields] of Object.entries(value.stream))
        await redis.xadd(key, id, ...Object.entries(fields).flat());
  }
}
