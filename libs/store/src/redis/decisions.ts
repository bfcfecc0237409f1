import { randomUUID } from "node:crypto";
import type { Decision, Decisions } from "../decisions/decisions.ts";
import { type Connection, pairsIn, Script } from "./connection.ts";
import { scopedKey } from "./format.ts";
import type { Hints } from "./hints.ts";

/** A hash from subject to `{turn, madeAt, value}` as JSON, and a token that each change replaces. */
const KEYS = [scopedKey("hub", "decisions"), scopedKey("hub", "decisions:version")];
const CHANNEL = scopedKey("hub", "decided");

/** ARGV: version, channel, then subject and JSON for each decision. */
const RECORD = new Script(`
local function outranks(one, other)
  if one.turn ~= other.turn then return one.turn > other.turn end
  if one.madeAt ~= other.madeAt then return one.madeAt < other.madeAt end
  return one.value > other.value
end
local changed = false
for i = 3, #ARGV, 2 do
  local stored = redis.call('HGET', KEYS[1], ARGV[i])
  if not stored or outranks(cjson.decode(ARGV[i + 1]), cjson.decode(stored)) then
    redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1])
    changed = true
  end
end
if changed then
  redis.call('SET', KEYS[2], ARGV[1])
  redis.call('PUBLISH', ARGV[2], ARGV[1])
end`);

/** ARGV: the version that the reader has. */
const READ = new Script(`
local version = redis.call('GET', KEYS[2]) or 'none'
if version == ARGV[1] then return false end
return {version, redis.call('HGETALL', KEYS[1])}`);

export const redisDecisions = (connection: Connection, hints: () => Hints): Decisions => ({
  async record(decisions) {
    const args = decisions.flatMap(({ subject, ...rest }) => [subject, JSON.stringify(rest)]);
    await connection.run(RECORD, KEYS, [randomUUID(), CHANNEL, ...args]);
  },

  async read(version = "") {
    const reply = await connection.run<[Buffer, Buffer[]] | null>(READ, KEYS, [version]);
    if (!reply) return undefined;
    return {
      version: String(reply[0]),
      decisions: Array.from(
        pairsIn(reply[1]),
        ([subject, json]): Decision => ({ ...JSON.parse(json), subject }),
      ),
    };
  },

  onChange: (listener) => hints().listen(CHANNEL, listener),
});
