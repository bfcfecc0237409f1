import type { BuilderMemory } from "../store.ts";
import { type Argument, type Connection, pairsIn, Script } from "./connection.ts";
import { clusterKey } from "./format.ts";

/** A hash of epoch and sequence, and a hash from object key to its last accepted form. */
const keysOf = (cluster: string): string[] => [
  clusterKey(cluster, "position"),
  clusterKey(cluster, "accepted"),
];

const RECALL = new Script(`
local at = redis.call('HMGET', KEYS[1], 'epoch', 'sequence')
if not at[1] then return false end
return {at[1], at[2], redis.call('HGETALL', KEYS[2])}`);

/** ARGV: the position, the position that it continues or two empty strings, then key and JSON for each change. */
const REMEMBER = new Script(`
local at = redis.call('HMGET', KEYS[1], 'epoch', 'sequence')
local function storedMinus(epoch, sequence)
  if not at[1] then return -1 end
  return at[1] ~= epoch and at[1] - epoch or at[2] - sequence
end
if storedMinus(ARGV[1], ARGV[2]) > 0 then return 'kept' end
if ARGV[3] == '' then
  redis.call('DEL', KEYS[2])
elseif storedMinus(ARGV[3], ARGV[4]) < 0 then
  return 'lost'
end
for i = 5, #ARGV, 2 do
  if ARGV[i + 1] == '' then redis.call('HDEL', KEYS[2], ARGV[i]) else redis.call('HSET', KEYS[2], ARGV[i], ARGV[i + 1]) end
end
redis.call('HSET', KEYS[1], 'epoch', ARGV[1], 'sequence', ARGV[2])
return 'kept'`);

export const redisBuilderMemory = (connection: Connection): BuilderMemory => ({
  async recall(cluster) {
    const reply = await connection.run<[Buffer, Buffer, Buffer[]] | null>(RECALL, keysOf(cluster));
    if (!reply) return undefined;
    const [epoch, sequence, accepted] = reply;
    const position = { epoch: Number(String(epoch)), sequence: Number(String(sequence)) };
    return { position, accepted: new Map(pairsIn(accepted)) };
  },

  async remember(cluster, { position, after, accepted }) {
    const args: Argument[] = [position.epoch, position.sequence, after?.epoch ?? "", after?.sequence ?? ""];
    for (const [key, json] of accepted) args.push(key, json ?? "");
    return String(await connection.run<Buffer>(REMEMBER, keysOf(cluster), args)) === "lost" ? "lost" : "kept";
  },
});
