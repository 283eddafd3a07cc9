import type { RedisOptions, Result } from 'ioredis';
import { LISTED_MS, LOG_NAMES } from './room-store';

type Arguments = (string | number | Buffer | (string | number)[])[];
type Field = Buffer | null;

declare module 'ioredis' {
  interface RedisCommander<Context> {
    loadRoom(...args: Arguments): Result<[fields: (string | null)[], receipt: string | null, packed: 0 | 1], Context>;
    readLogBuffer(...args: Arguments): Result<[packed: Field, later: Buffer[]], Context>;
    dumpRoomBuffer(...args: Arguments): Result<[fields: Field[], packed: Field[], ...later: Buffer[][]], Context>;
    commitRoom(...args: Arguments): Result<0 | 1, Context>;
    packRoom(...args: Arguments): Result<0 | 1, Context>;
    scheduleRoom(...args: Arguments): Result<0 | 1, Context>;
    claimRooms(...args: Arguments): Result<string[], Context>;
  }
}

const FIELDS = `redis.call('HMGET', KEYS[1], 'version', 'format', 'table', 'game', 'faults', 'summary')`;

/** KEYS: record, archive, receipts. ARGV: receipt id. */
const LOAD = `return { ${FIELDS}, redis.call('HGET', KEYS[3], ARGV[1]), redis.call('EXISTS', KEYS[2]) }`;

/** KEYS: archive, log. ARGV: the log's name, first and last index. Of a packed log, all is returned. */
const READ_LOG = `
local packed = redis.call('HGET', KEYS[1], ARGV[1])
if packed then return { packed, redis.call('LRANGE', KEYS[2], 0, -1) } end
return { false, redis.call('LRANGE', KEYS[2], ARGV[2], ARGV[3]) }`;

/** KEYS: record, archive, receipts, each log. ARGV: the archive's fields. */
const DUMP = `
local all = { ${FIELDS}, redis.call('HMGET', KEYS[2], unpack(ARGV)), redis.call('HGETALL', KEYS[3]) }
for log = 4, #KEYS do all[log] = redis.call('LRANGE', KEYS[log], 0, -1) end
return all`;

/** A script that fails keeps its earlier writes, so the one check comes before them all. */
const CHECK = `
local code, version = ARGV[1], ARGV[2]
if (redis.call('HGET', KEYS[1], 'version') or '0') ~= version then return 0 end`;

/** KEYS: record, archive, receipts, each log. ARGV: code, version, then the archive's fields and values. */
const PACK = `${CHECK}
redis.call('HSET', KEYS[2], unpack(ARGV, 3))
redis.call('PEXPIRE', KEYS[2], redis.call('PTTL', KEYS[1]))
redis.call('DEL', unpack(KEYS, 3))
return 1`;

/** KEYS: record, due. ARGV: code, version, due (a time, 'clear' or 'keep'). */
const CHECK_AND_SET_DUE = `${CHECK}
if ARGV[3] == 'clear' then redis.call('ZREM', KEYS[2], code)
elseif ARGV[3] ~= 'keep' then redis.call('ZADD', KEYS[2], ARGV[3], code) end`;

/**
 * Further KEYS: directory, listed, archive, receipts, each log. Further ARGV: as named, then a count and that many receipts,
 * each an id and a text, then for each log a count and that many entries.
 */
const COMMIT = `${CHECK_AND_SET_DUE}
local now, idle, format, tableText, gameText, summary, listed = unpack(ARGV, 4, 10)
local fields = { 'version', version + 1, 'format', format, 'faults', 0 }
for name, text in pairs({ table = tableText, game = gameText, summary = summary }) do
  if text ~= '' then fields[#fields + 1] = name; fields[#fields + 1] = text end
end
redis.call('HSET', KEYS[1], unpack(fields))
redis.call('ZADD', KEYS[3], now, code)
if version == '0' then redis.call('ZREMRANGEBYSCORE', KEYS[3], '-inf', '(' .. (now - idle)) end
if listed == 'false' then redis.call('ZREM', KEYS[4], code)
elseif listed == 'true' then
  redis.call('ZADD', KEYS[4], now, code)
  redis.call('ZREMRANGEBYSCORE', KEYS[4], '-inf', '(' .. (now - ${LISTED_MS}))
end
local at = 12
for _ = 1, tonumber(ARGV[11]) do
  redis.call('HSET', KEYS[6], ARGV[at], ARGV[at + 1])
  at = at + 2
end
for log = 7, #KEYS do
  local count = tonumber(ARGV[at])
  for entry = at + 1, at + count do redis.call('RPUSH', KEYS[log], ARGV[entry]) end
  at = at + count + 1
end
redis.call('PEXPIRE', KEYS[1], idle)
for key = 5, #KEYS do redis.call('PEXPIRE', KEYS[key], idle) end
return 1`;

/** Further ARGV: faults. */
const SCHEDULE = `${CHECK_AND_SET_DUE}
if version ~= '0' then redis.call('HSET', KEYS[1], 'faults', ARGV[4]) end
return 1`;

/** KEYS: due. ARGV: now, end of the lease. */
const CLAIM = `
local codes = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, 32)
for _, code in ipairs(codes) do redis.call('ZADD', KEYS[1], ARGV[2], code) end
return codes`;

export const SCRIPTS: RedisOptions['scripts'] = {
  loadRoom: { lua: LOAD, numberOfKeys: 3 },
  readLog: { lua: READ_LOG, numberOfKeys: 2 },
  dumpRoom: { lua: DUMP, numberOfKeys: 3 + LOG_NAMES.length },
  packRoom: { lua: PACK, numberOfKeys: 3 + LOG_NAMES.length },
  commitRoom: { lua: COMMIT, numberOfKeys: 6 + LOG_NAMES.length },
  scheduleRoom: { lua: SCHEDULE, numberOfKeys: 2 },
  claimRooms: { lua: CLAIM, numberOfKeys: 1 },
};
