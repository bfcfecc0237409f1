import { HANDOVER, LOG_LIMIT } from "../store.ts";
import { Script } from "./connection.ts";

/**
 * The keys that every script here is given, in order.
 *
 * owner      the owning builder's id, which expires
 * bid        "<rank> <id>" of the highest other builder that wants the fleet, which expires
 * head       hash: revision, commit, and the weight of the log
 * index      hash: <type>/<name> to "<version> <id>"
 * resources  hash: id to StoredResource
 * uses       hash: id to the number of index and log entries that hold it
 * log        stream, by revision: previous, commit, changes as JSON [key, entry, old entry], weight
 * owner:2    and bid:2 take the place of the first two while the fleet is reserved
 *
 * `stable` names the head, so that a fleet can have others beside it.
 */
export const FLEET_KEYS = [
  ...["owner", "bid", "head:stable", "index:stable", "resources", "uses", "log:stable"],
  ...["owner:2", "bid:2"],
];

/** The `owner` of a fleet with policies. It never expires, so a builder that would drop them never gets its turn. */
const RESERVED = "reserved for builders that know TrafficPolicy";

const RETIRED_FOR_MS = 7 * 24 * 60 * 60 * 1000;

const fleetScript = (body: string): Script =>
  new Script(`
local owner1, bid, head, index, resources, uses, log, owner2, bid2 = unpack(KEYS)
local owner, lasting = owner1, {head, index, resources, uses, log}
if redis.call('GET', owner1) == '${RESERVED}' then owner, bid = owner2, bid2 end
local revision = redis.call('HGET', head, 'revision') or '0'
local function idOf(entry) return string.match(entry, ' (%S+)') end
local function fieldsOf(logged)
  local fields = {}
  for i = 1, #logged[2], 2 do fields[logged[2][i]] = logged[2][i + 1] end
  return fields
end
${body}`);

/** ARGV starts with the caller and the channel. */
const leaseScript = (body: string): Script =>
  fleetScript(`
local caller, holder = ARGV[1], redis.call('GET', owner)
local best, bidder = string.match(redis.call('GET', bid) or '', '(%d+) (.+)')
if bidder == caller then
  redis.call('DEL', bid)
  bidder = nil
end
local function passOn()
  redis.call('DEL', owner, bid)
  if bidder then redis.call('SET', owner, bidder, 'PX', ${HANDOVER.grantMs}) end
  redis.call('PUBLISH', ARGV[2], bidder or '')
end
${body}`);

/** ARGV: owner, channel, lease, rank. */
export const CLAIM = leaseScript(`
local lead = tonumber(ARGV[4]) - (bidder and tonumber(best) or 0)
if holder and holder ~= caller then
  if lead > 0 then redis.call('SET', bid, ARGV[4] .. ' ' .. caller, 'PX', ${HANDOVER.bidMs}) end
  return {0, revision}
end
if holder and lead < 0 then
  passOn()
  return {0, revision}
end
redis.call('SET', owner, caller, 'PX', ARGV[3])
if not holder then
  for _, key in ipairs(lasting) do redis.call('PERSIST', key) end
end
return {1, revision}`);

/** ARGV: owner, channel. */
export const RELEASE = leaseScript(`
if holder == caller then passOn() end`);

/** ARGV: owner. */
export const RETIRE = fleetScript(`
if redis.call('GET', owner) ~= ARGV[1] then return 0 end
redis.call('DEL', owner1, owner, bid)
for _, key in ipairs(lasting) do redis.call('PEXPIRE', key, ${RETIRED_FOR_MS}) end
return 1`);

/** ARGV: owner, previous, revision, commit, channel, whether it has policies, then key, entry and resource for each change. */
export const COMMIT = fleetScript(`
if redis.call('GET', owner) ~= ARGV[1] then return 'deposed' end
if revision ~= ARGV[2] or tonumber(ARGV[3]) <= tonumber(revision) then return 'conflict' end

local lease = ARGV[6] == '1' and owner2 or owner1
if lease ~= owner then
  redis.call('RENAME', owner, lease)
  if lease == owner2 then redis.call('SET', owner1, '${RESERVED}') end
end

local changes, weight = {}, #ARGV[4]
for i = 7, #ARGV, 3 do
  local key, entry = ARGV[i], ARGV[i + 1]
  local old = redis.call('HGET', index, key) or ''
  if entry == '' then
    redis.call('HDEL', index, key)
  else
    redis.call('HSET', index, key, entry)
    redis.call('HSET', resources, idOf(entry), ARGV[i + 2])
    redis.call('HINCRBY', uses, idOf(entry), 1)
  end
  -- The index's use of the old content passes to the log.
  if old ~= '' then weight = weight + redis.call('HSTRLEN', resources, idOf(old)) end
  changes[#changes + 1] = {key, entry, old}
end
local listed = #changes > 0 and cjson.encode(changes) or '[]'
weight = weight + #listed
redis.call('XADD', log, ARGV[3] .. '-0', 'previous', revision, 'commit', ARGV[4], 'changes', listed, 'weight', weight)
redis.call('HSET', head, 'revision', ARGV[3], 'commit', ARGV[4])

local total, length = redis.call('HINCRBY', head, 'weight', weight), redis.call('XLEN', log)
while length > ${LOG_LIMIT.commits} or (length > 1 and total > ${LOG_LIMIT.bytes}) do
  local oldest = fieldsOf(redis.call('XRANGE', log, '-', '+', 'COUNT', 1)[1])
  for _, change in ipairs(cjson.decode(oldest.changes)) do
    local id = idOf(change[3])
    if id and redis.call('HINCRBY', uses, id, -1) <= 0 then
      redis.call('HDEL', uses, id)
      redis.call('HDEL', resources, id)
    end
  end
  length = length - 1
  redis.call('XTRIM', log, 'MAXLEN', length)
  total = redis.call('HINCRBY', head, 'weight', '-' .. oldest.weight)
end
redis.call('PUBLISH', ARGV[5], ARGV[3])
return 'committed'`);

export const HEAD = fleetScript(`
return redis.call('HGET', head, 'commit')`);

export const INDEX = fleetScript(`
if revision == '0' then return false end
return {redis.call('HGET', head, 'commit'), redis.call('HGETALL', index)}`);

export const HISTORY = fleetScript(`
local history = {}
for i, logged in ipairs(redis.call('XRANGE', log, '-', '+')) do
  local fields = fieldsOf(logged)
  history[i] = {fields.previous, fields.commit, fields.changes}
end
return history`);

/** ARGV: since. Returns form, head, rows of [key, entry, resource], the removed rows by log id, and the commits. */
export const READ = fleetScript(`
if revision == '0' then return false end
local since, commit = ARGV[1], redis.call('HGET', head, 'commit')
if tonumber(revision) <= tonumber(since) then return {'head', commit, {}, {}, {}} end

local function row(key, entry)
  if not entry then return {key} end
  return {key, entry, redis.call('HGET', resources, idOf(entry))}
end

local later = redis.call('XRANGE', log, since .. '-1', '+')
local whole = since == '0' or not later[1] or fieldsOf(later[1]).previous ~= since
if whole and since ~= '0' then later = redis.call('XRANGE', log, '-', '+') end

local rows, removed, commits, seen = {}, {}, {}, {}
for i, logged in ipairs(later) do
  local fields = fieldsOf(logged)
  if not whole then commits[i] = fields.commit end
  for _, change in ipairs(cjson.decode(fields.changes)) do
    local key, entry, old = unpack(change)
    if entry == '' and old ~= '' then removed[#removed + 1] = {logged[1], row(key, old)} end
    if not whole and not seen[key] then rows[#rows + 1] = row(key, redis.call('HGET', index, key)) end
    seen[key] = true
  end
end
if whole then
  local entries = redis.call('HGETALL', index)
  for i = 1, #entries, 2 do rows[#rows + 1] = row(entries[i], entries[i + 1]) end
end
return {whole and 'whole' or 'changes', commit, rows, removed, commits}`);
