import { apiPath, type BodyOf, type PostRouteName, type Problem, type ReplyOf, ROUTES } from '@sietch/contracts';

const ATTEMPT_MS = 10_000;
const PATIENCE_MS = 45_000;

export class ApiError extends Error {
  constructor(readonly problem: Pick<Problem, 'code' | 'detail'>) {
    super(problem.detail);
  }
}

let skew = 0;

/** The server's time, which deadlines are given in. */
export function serverNow(): number {
  return Date.now() + skew;
}

/** `crypto.randomUUID` is missing over plain HTTP, which is how a table on a home network is served. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function backoff(failures: number): number {
  return Math.min(250 * 2 ** failures, 4000);
}

function noteClock(response: Response): void {
  const difference = Date.parse(response.headers.get('date') ?? '') + 500 - Date.now();
  // The header counts whole seconds, so a small difference says nothing.
  skew = Math.abs(difference) > 2000 ? difference : 0;
}

/** A GET, or with a body a POST. It is resent unchanged while the server is away, which the protocol makes safe. */
export async function request<Reply>(path: string, token: string | null, body?: object): Promise<Reply> {
  const headers: Record<string, string> = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': 'application/json', 'idempotency-key': randomId() }),
  };
  const init: RequestInit = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body), cache: 'no-store' };
  const deadline = Date.now() + PATIENCE_MS;

  for (let failures = 0; ; failures++) {
    let problem: ApiError['problem'] = { code: 'unavailable', detail: 'The server cannot be reached. Try again.' };
    let wait = backoff(failures);
    try {
      const response = await fetch(path, { ...init, signal: AbortSignal.timeout(ATTEMPT_MS) });
      noteClock(response);
      if (response.ok) return JSON.parse((await response.text()) || '{}') as Reply;
      wait = Math.max(wait, Number(response.headers.get('retry-after')) * 1000 || 0);
      problem = { ...problem, ...((await response.json()) as Problem) };
    } catch {
      // No answer, or a proxy's error page: both count as unavailable.
    }
    const passing = problem.code === 'unavailable' || problem.code === 'rate-limited';
    if (!passing || Date.now() + wait > deadline) throw new ApiError(problem);
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

export function post<Name extends PostRouteName>(
  name: Name,
  body: BodyOf<Name>,
  { token = null, ...params }: { token?: string | null; code?: string; seat?: string } = {},
): Promise<ReplyOf<Name>> {
  return request(apiPath(ROUTES[name].path, params), token, body);
}
