import { type Board, FEED_LIMIT, type Feed, type Shelves, type Table } from "../reports/shelves.ts";
import { type Argument, type Connection, Script } from "./connection.ts";
import { asBuffer, scopedKey } from "./format.ts";

const NOW = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

/** KEYS: rows, version. ARGV: mode, then key and row for each. The clock keeps versions rising across a wipe. */
const WRITE_TABLE = new Script(`${NOW}
local before = tonumber(redis.call('GET', KEYS[2]) or 0)
if ARGV[1] == 'replace' then redis.call('UNLINK', KEYS[1]) elseif #ARGV == 1 then return {before, before} end
for i = 2, #ARGV, 2 do
  if ARGV[i + 1] == '' then redis.call('HDEL', KEYS[1], ARGV[i]) else redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1]) end
end
local after = math.max(before + 1, now)
redis.call('SET', KEYS[2], string.format('%d', after))
return {before, after}`);

/** KEYS: notices, expiry times, posting times. ARGV: author, notice, lifetime. */
const POST = new Script(`${NOW}
for _, gone in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', now)) do
  redis.call('HDEL', KEYS[1], gone)
  redis.call('HDEL', KEYS[3], gone)
end
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now)
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('ZADD', KEYS[2], now + ARGV[3], ARGV[1])
redis.call('HSET', KEYS[3], ARGV[1], string.format('%d', now))
for _, key in ipairs(KEYS) do
  if redis.call('PTTL', key) < tonumber(ARGV[3]) then redis.call('PEXPIRE', key, ARGV[3]) end
end`);

const WITHDRAW = new Script(`
redis.call('HDEL', KEYS[1], ARGV[1])
redis.call('ZREM', KEYS[2], ARGV[1])
redis.call('HDEL', KEYS[3], ARGV[1])`);

const READ_BOARD = new Script(`${NOW}
local posted = {}
for i, author in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], now + 1, '+inf')) do
  posted[i] = {redis.call('HGET', KEYS[1], author), now - redis.call('HGET', KEYS[3], author)}
end
return posted`);

/** KEYS: rows, times. ARGV: id, time and row for each. */
const PUT = new Script(`
for i = 1, #ARGV, 3 do
  redis.call('ZADD', KEYS[2], ARGV[i + 1], ARGV[i])
  redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 2])
end
for _, old in ipairs(redis.call('ZRANGE', KEYS[2], 0, -${FEED_LIMIT + 1})) do redis.call('HDEL', KEYS[1], old) end
redis.call('ZREMRANGEBYRANK', KEYS[2], 0, -${FEED_LIMIT + 1})`);

const LATEST = new Script(`
local ids = redis.call('ZREVRANGE', KEYS[2], 0, -1)
return #ids > 0 and redis.call('HMGET', KEYS[1], unpack(ids)) or {}`);

function table(connection: Connection, key: string): Table<Uint8Array> {
  const { client } = connection;
  return {
    async write(rows, mode) {
      const args: Argument[] = [mode];
      for (const [name, row] of rows) args.push(name, row ? asBuffer(row) : "");
      const [before, after] = await connection.run<[number, number]>(
        WRITE_TABLE,
        [key, `${key}:version`],
        args,
      );
      return { before, after };
    },
    get: async (name) => (await client.hgetBuffer(key, name)) ?? undefined,
    all: async () => new Map(Object.entries(await client.hgetallBuffer(key))),
    version: async () => Number(await client.get(`${key}:version`)),
  };
}

function board(connection: Connection, key: string): Board<Uint8Array> {
  const keys = [key, `${key}:until`, `${key}:at`];
  return {
    post: (author, notice, lifetimeMs) => connection.run(POST, keys, [author, asBuffer(notice), lifetimeMs]),
    withdraw: (author) => connection.run(WITHDRAW, keys, [author]),
    read: async () =>
      (await connection.run<[Buffer, number][]>(READ_BOARD, keys)).map(([notice, ageMs]) => ({
        notice,
        ageMs,
      })),
  };
}

function feed(connection: Connection, key: string): Feed<Uint8Array> {
  const keys = [key, `${key}:at`];
  return {
    put: (rows) =>
      connection.run(
        PUT,
        keys,
        rows.flatMap(({ id, at, row }) => [id, at, asBuffer(row)]),
      ),
    latest: () => connection.run(LATEST, keys),
  };
}

export const redisShelves = (connection: Connection): Shelves => ({
  table: (scope, name) => table(connection, scopedKey(scope, name)),
  board: (scope, name) => board(connection, scopedKey(scope, name)),
  feed: (scope, name) => feed(connection, scopedKey(scope, name)),
  async time() {
    const [seconds, microseconds] = await connection.client.time();
    return Number(seconds) * 1000 + Number(microseconds) / 1000;
  },
});
