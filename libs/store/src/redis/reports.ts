import type { EdgeReports } from "../store.ts";
import { type Connection, Script } from "./connection.ts";
import { decodeReport, encodeReport, fleetKey } from "./format.ts";

/** A hash from edge to its report, and the edges sorted by when their reports expire, on Redis's clock. */
const keysOf = (fleet: string): string[] => [fleetKey(fleet, "reports"), fleetKey(fleet, "reporters")];

const NOW = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

/** ARGV: edge, report, lifetime. */
const REPORT = new Script(`${NOW}
for _, silent in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', now)) do redis.call('HDEL', KEYS[1], silent) end
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now)
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('ZADD', KEYS[2], now + ARGV[3], ARGV[1])
for _, key in ipairs(KEYS) do
  if redis.call('PTTL', key) < tonumber(ARGV[3]) then redis.call('PEXPIRE', key, ARGV[3]) end
end`);

const REPORTS = new Script(`${NOW}
local reports = {}
for _, edge in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], now + 1, '+inf')) do
  reports[#reports + 1] = redis.call('HGET', KEYS[1], edge) or nil
end
return reports`);

export const redisReports = (connection: Connection): EdgeReports => ({
  async report(fleet, report, lifetimeMs) {
    await connection.run(REPORT, keysOf(fleet), [report.edge, encodeReport(report), lifetimeMs]);
  },
  reports: async (fleet) => (await connection.run<Buffer[]>(REPORTS, keysOf(fleet))).map(decodeReport),
});
