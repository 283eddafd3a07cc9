import { randomUUID } from 'node:crypto';
import {
  type Admission,
  apiPath,
  type BodyOf,
  type ChatLine,
  type CreateRoomBody,
  type FactionId,
  type GameEvent,
  type PostRouteName,
  type ReplyOf,
  type RouteName,
  ROUTES,
  type Snapshot,
} from '@sietch/contracts';
import { until } from './until';

export interface Extras {
  key?: string;
  seat?: string;
  after?: number;
}

export interface Answered {
  status: number;
  headers: Headers;
  body: Record<string, unknown>;
}

/** One person or spectator, who knows only the public protocol. */
export class Client {
  constructor(
    readonly url: string,
    readonly code = '',
    readonly token?: string,
    readonly seat?: string,
  ) {}

  static async host(url: string, body: Partial<CreateRoomBody> = {}): Promise<Client> {
    const visitor = new Client(url);
    return visitor.seated(await visitor.post('createRoom', { name: 'Host', botDelayMs: 0, reactMs: 0, ...body }));
  }

  async join(name: string, faction?: FactionId): Promise<Client> {
    return this.seated(await this.spectator.post('join', { name, faction }));
  }

  get spectator(): Client {
    return new Client(this.url, this.code);
  }

  /** One attempt, whatever comes of it. A string is sent as it is. */
  async send(route: RouteName, body?: unknown, { key, seat, after }: Extras = {}): Promise<Answered> {
    const { method, path } = ROUTES[route];
    const query = after === undefined ? '' : `?after=${after}`;
    const response = await fetch(this.url + apiPath(path, { code: this.code, seat }) + query, {
      method,
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(this.token !== undefined && { authorization: `Bearer ${this.token}` }),
        ...(key !== undefined && { 'idempotency-key': key }),
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  /** Sends the same request again through any outage, as the protocol allows. */
  persist(route: RouteName, body?: unknown, extras: Extras = {}): Promise<Answered> {
    const keyed = { key: randomUUID(), ...extras };
    return until(`an answer to ${route}`, async () => {
      const answered = await this.send(route, body, keyed).catch(() => null);
      return answered?.status !== 503 && answered;
    });
  }

  post<Name extends PostRouteName>(route: Name, body: BodyOf<Name>, extras?: Extras): Promise<ReplyOf<Name>> {
    return this.succeed(route, body, extras);
  }

  snapshot(after?: number): Promise<Snapshot> {
    return this.succeed('snapshot', undefined, { after });
  }

  /** The whole of this viewer's log. */
  async events(): Promise<GameEvent[]> {
    const all: GameEvent[] = [];
    for (let after = 0; ;) {
      const { events, next } = await this.succeed('events', undefined, { after });
      if (events.length === 0) return all;
      all.push(...events);
      after = next;
    }
  }

  /** All the chat that this viewer may read. */
  async chat(after = 0): Promise<ChatLine[]> {
    const { lines, next } = await this.succeed('chat', undefined, { after });
    return lines.length === 0 ? [] : [...lines, ...(await this.chat(next))];
  }

  /** The reply as it came, once it has been checked against its route's schema. */
  private async succeed<Name extends RouteName>(route: Name, body: unknown, extras?: Extras): Promise<ReplyOf<Name>> {
    const answered = await this.persist(route, body, extras);
    if (answered.status !== ROUTES[route].status) throw new Error(`${route}: ${JSON.stringify(answered.body)}`);
    ROUTES[route].reply.parse(answered.body);
    return answered.body as ReplyOf<Name>;
  }

  private seated({ code, token, seat }: Admission): Client {
    return new Client(this.url, code, token, seat);
  }
}

export interface Seating extends Partial<Omit<CreateRoomBody, 'name' | 'faction'>> {
  people: FactionId[];
  bots?: FactionId[];
}

/** A lobby in which everyone is ready. The first person is the host. */
export async function readyRoom(url: string, { people: [first, ...others], bots = [], ...settings }: Seating) {
  const host = await Client.host(url, { faction: first, ...settings });
  const people = [host];
  for (const faction of others) {
    const guest = await host.join(`Guest ${people.length}`, faction);
    await guest.post('ready', { ready: true });
    people.push(guest);
  }
  for (const faction of bots) await host.post('addBot', { level: 'easy', faction });
  return people;
}

export async function startedRoom(url: string, seating: Seating): Promise<Client[]> {
  const people = await readyRoom(url, seating);
  await people[0].post('start', {});
  return people;
}
