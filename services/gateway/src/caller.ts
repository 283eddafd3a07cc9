import { type Caller, readRoomCode, Refusal } from '@sietch/contracts';
import { hashText } from '@sietch/platform';

/** From here on a code is safe to put in a subject, and a token is only a hash. */
export function identify(typedCode: string, token: string | null | undefined): Caller {
  const code = readRoomCode(typedCode);
  if (!code) throw new Refusal('not-found', 'There is no such room. A room code has eight letters and digits.');
  return { code, tokenHash: typeof token === 'string' ? hashText(token) : null };
}
