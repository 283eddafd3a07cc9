import { OpsClient, readRoomCode, Refusal, type RoomCode } from '@sietch/contracts';
import { type Command, InvalidArgumentError } from 'commander';
import { option } from './serve/options';

export interface OperatorOptions {
  url: string;
  opsToken?: string;
}

export function withOperatorOptions(command: Command): Command {
  return command
    .addOption(option('--url <address>', "a gateway's address").default('http://127.0.0.1:3000'))
    .addOption(option('--ops-token <text>', "the operator's token that it was started with"));
}

export function clientFor({ url, opsToken }: OperatorOptions): OpsClient {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new Refusal('bad-request', '--url takes an address such as http://127.0.0.1:3000.');
  }
  if (!opsToken)
    throw new Refusal('unauthorized', "Give the operator's token as SIETCH_OPS_TOKEN, or with --ops-token.");
  return new OpsClient(new URL(url).origin, opsToken);
}

export function parseRoomCode(text: string): RoomCode {
  const code = readRoomCode(text);
  if (code) return code;
  throw new InvalidArgumentError('A room code has eight letters and digits.');
}

/** An operator needs the cause, and no stack. */
export function fail(error: unknown): void {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
