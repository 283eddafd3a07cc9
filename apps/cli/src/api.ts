import {
  type Admission,
  apiPath,
  type BodyOf,
  type FactionId,
  type PostRouteName,
  Problem,
  Refusal,
  type ReplyOf,
  type RouteName,
  ROUTES,
} from '@sietch/contracts';

export interface Sending extends Partial<Admission> {
  body?: unknown;
  key?: string;
  after?: number;
  signal?: AbortSignal;
}

/** One attempt at a public route. A problem is thrown as a `Refusal`. */
export async function send<Name extends RouteName>(url: string, route: Name, sending: Sending): Promise<ReplyOf<Name>> {
  const { code, token, body, key, after, signal } = sending;
  const { method, path } = ROUTES[route];
  const headers = {
    ...(method === 'POST' && { 'content-type': 'application/json' }),
    ...(token && { authorization: `Bearer ${token}` }),
    ...(key && { 'idempotency-key': key }),
  };
  const address = url + apiPath(path, { code }) + (after === undefined ? '' : `?after=${after}`);
  const response = await fetch(address, { method, headers, body: JSON.stringify(body), signal });
  const reply: unknown = await response.json();
  if (response.ok) return reply as ReplyOf<Name>;
  throw Refusal.from(Problem.parse(reply));
}

export type Post = <Name extends PostRouteName>(
  route: Name,
  body: BodyOf<Name>,
  seat?: Partial<Admission>,
) => Promise<ReplyOf<Name>>;

export interface Lineup extends Omit<BodyOf<'createRoom'>, 'name' | 'faction'> {
  people: FactionId[];
  bots: FactionId[];
}

/** Seats people and Medium bots, and starts their game. Resolves with the people's seats, in order. */
export async function startGame(
  post: Post,
  { people: [first, ...others], bots, ...settings }: Lineup,
): Promise<Admission[]> {
  const host = await post('createRoom', { name: 'Host', faction: first, ...settings });
  const seats = [host];
  for (const faction of others) {
    const guest = await post('join', { name: `Guest ${seats.length}`, faction }, { code: host.code });
    await post('ready', { ready: true }, guest);
    seats.push(guest);
  }
  for (const faction of bots) await post('addBot', { level: 'medium', faction }, host);
  await post('start', {}, host);
  return seats;
}
