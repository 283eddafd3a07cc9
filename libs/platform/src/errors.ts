import { type Problem, Refusal } from '@sietch/contracts';
import type { Log } from './log';

/** The operator's set-up is at fault, and the message alone tells them what to change. */
export class SetupError extends Error {}

/** Names a server by host and port, since its URL may hold a password. */
export function unreachable(server: string, url: string, cause: unknown): SetupError {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new SetupError(`Cannot reach ${server} at ${new URL(url).host}: ${reason}`);
}

/** What a caller is told. A defect's own message may hold a secret, so it goes only to the log. */
export function toProblem(error: unknown, log: Log): Problem {
  if (error instanceof Refusal) return error.problem;
  log.error({ err: error }, 'A request failed');
  return new Refusal('fault', 'The server met a defect and saved nothing. Please report it.').problem;
}
