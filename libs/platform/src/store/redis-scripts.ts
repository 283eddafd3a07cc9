import type { RedisOptions, Result } from 'ioredis';
import { LOG_NAMES } from './room-store';

type Argument = string | number;
export type LoadedRow = [fields: (string | null)[], receipt: string | null];

declare module 'ioredis' {
  interface RedisCommander<Context> {
    loadRoom(...keysAndArguments: Argument[]): Result<LoadedRow, Context>;
    commitRoom(...keysAndArguments: Argument[]): Result<0 | 1, Context>;
    scheduleRoom(...keysAndArguments: Argument[]): Result<0 | 1, Context>;
    claimRooms(...keysAndArguments: Argument[]): Result<string[], Context>;
  }
}

/** KEYS: record, receipts. ARGV: receipt id. */
const LOAD = `
return {
  redis.call('HMGET', KEYS[1], 'version', 'format', 'table', 'game', 'faults'),
  redis.call('HGET', KEYS[2], ARGV[1]),
}`;

/**
 * KEYS: record, due. ARGV: code, version, due (a time, 'clear' or 'keep').
 * A script that fails keeps its earlier writes, so the one check comes before them all.
 */
const CHECK_AND_SET_DUE = `
local code, version, due = ARGV[1], ARGV[2], ARGV[3]
if (redis.call('HGET', KEYS[1], 'version') or '0') ~= version then return 0 end
if due == 'clear' then redis.call('ZREM', KEYS[2], code)
elseif due ~= 'keep' then redis.call('ZADD', KEYS[2], due, code) end`;

/** Further KEYS: receipts, each log. Further ARGV: as named, then for each log a count and that many entries. */
const COMMIT = `${CHECK_AND_SET_DUE}
local idle, format, tableText, gameText, receiptId, receipt = unpack(ARGV, 4, 9)
redis.call('HSET', KEYS[1], 'version', version + 1, 'format', format, 'faults', 0)
if tableText ~= '' then redis.call('HSET', KEYS[1], 'table', tableText) end
if gameText ~= '' then redis.call('HSET', KEYS[1], 'game', gameText) end
if receiptId ~= '' then redis.call('HSET', KEYS[3], receiptId, receipt) end
local at = 10
for log = 4, #KEYS do
  local count = tonumber(ARGV[at])
  for entry = at + 1, at + count do redis.call('RPUSH', KEYS[log], ARGV[entry]) end
  at = at + count + 1
end
redis.call('PEXPIRE', KEYS[1], idle)
for key = 3, #KEYS do redis.call('PEXPIRE', KEYS[key], idle) end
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
  loadRoom: { lua: LOAD, numberOfKeys: 2 },
  commitRoom: { lua: COMMIT, numberOfKeys: 3 + LOG_NAMES.length },
  scheduleRoom: { lua: SCHEDULE, numberOfKeys: 2 },
  claimRooms: { lua: CLAIM, numberOfKeys: 1 },
};
