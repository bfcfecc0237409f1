import type { BuilderMemory } from "../store.ts";
import { type Argument, type Connection, pairsIn, Script } from "./connection.ts";
import { clusterKey } from "./format.ts";

/** A hash of epoch and sequence, and two from object key: to its last accepted form, and to "<epoch> <sequence>". */
const keysOf = (cluster: string): string[] =>
  ["position", "accepted", "accepted:since"].map((part) => clusterKey(cluster, part));

/** ARGV: "all", or "some" and their keys. */
const RECALL = new Script(`
local at = redis.call('HMGET', KEYS[1], 'epoch', 'sequence')
if not at[1] then return false end
if ARGV[1] == 'all' then return {at[1], at[2], redis.call('HGETALL', KEYS[2])} end
local rows = {}
for i = 2, #ARGV do
  local json = redis.call('HGET', KEYS[2], ARGV[i])
  if json then
    rows[#rows + 1] = ARGV[i]
    rows[#rows + 1] = json
  end
end
return {at[1], at[2], rows}`);

/** ARGV: the position, the position that it continues or two empty strings, then key, JSON and since for each change. */
const REMEMBER = new Script(`
local function compare(epoch, sequence, otherEpoch, otherSequence)
  return epoch ~= otherEpoch and epoch - otherEpoch or sequence - otherSequence
end
local at = redis.call('HMGET', KEYS[1], 'epoch', 'sequence')
local late = at[1] and compare(at[1], at[2], ARGV[1], ARGV[2]) > 0
local whole = ARGV[3] == ''
if not late and not whole and (not at[1] or compare(at[1], at[2], ARGV[3], ARGV[4]) < 0) then return 'lost' end

local function forget(key)
  redis.call('HDEL', KEYS[2], key)
  redis.call('HDEL', KEYS[3], key)
end
local function leadOf(key, since)
  local stored = redis.call('HGET', KEYS[3], key)
  if not stored then return 0 end
  local epoch, sequence = string.match(since, '(%d+) (%d+)')
  return compare(epoch, sequence, string.match(stored, '(%d+) (%d+)'))
end

local given = {}
for i = 5, #ARGV, 3 do
  local key, json, since = ARGV[i], ARGV[i + 1], ARGV[i + 2]
  given[key] = true
  if json == '' then
    if not late then forget(key) end
  elseif leadOf(key, since) >= (late and 1 or 0) then
    redis.call('HSET', KEYS[2], key, json)
    redis.call('HSET', KEYS[3], key, since)
  end
end
if late then return 'kept' end
for _, key in ipairs(whole and redis.call('HKEYS', KEYS[2]) or {}) do
  if not given[key] then forget(key) end
end
redis.call('HSET', KEYS[1], 'epoch', ARGV[1], 'sequence', ARGV[2])
return 'kept'`);

export const redisBuilderMemory = (connection: Connection): BuilderMemory => ({
  async recall(cluster, keys) {
    const args = keys ? ["some", ...keys] : ["all"];
    const reply = await connection.run<[Buffer, Buffer, Buffer[]] | null>(RECALL, keysOf(cluster), args);
    if (!reply) return undefined;
    const [epoch, sequence, accepted] = reply;
    const position = { epoch: Number(String(epoch)), sequence: Number(String(sequence)) };
    return { position, accepted: new Map(pairsIn(accepted)) };
  },

  async remember(cluster, { position, after, accepted, since }) {
    const args: Argument[] = [position.epoch, position.sequence, after?.epoch ?? "", after?.sequence ?? ""];
    for (const [key, json] of accepted) {
      const { epoch, sequence } = since?.get(key) ?? position;
      args.push(key, json ?? "", `${epoch} ${sequence}`);
    }
    return String(await connection.run<Buffer>(REMEMBER, keysOf(cluster), args)) === "lost" ? "lost" : "kept";
  },
});
