import { isRefusal, Problem, Refusal } from '../problem';
import type { RoomCode } from '../room-code';
import { type AdminAction, type AdminBody, type AdminReply, BUS_PATH, OPS_PREFIX } from './actions';
import type { BusReport, RoomEntry, RoomQuery } from './shapes';

const ATTEMPTS = 4;

export async function* linesIn(stream: ReadableStream<BufferSource>): AsyncGenerator<string> {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest) yield rest;
}

/** The operator's routes, for the command line and the browser alike. All that fails is a `Refusal`. */
export class OpsClient {
  constructor(
    private readonly origin: string,
    private readonly token: string,
  ) {}

  /** Sends again through a short outage, under one key. */
  async call<Name extends AdminAction>(name: Name, body: AdminBody<Name>): Promise<AdminReply<Name>> {
    const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
    const headers = { 'content-type': 'application/json', 'idempotency-key': key };
    for (let attempt = 1; ; attempt++) {
      try {
        const response = await this.send(`${OPS_PREFIX}/${name}`, {
          method: 'POST',
          headers,
          body: JSON.stringify(body),
        });
        return (await response.json()) as AdminReply<Name>;
      } catch (error) {
        if (attempt === ATTEMPTS || !isRefusal(error, 'unavailable')) throw error;
        await new Promise((resolve) => setTimeout(resolve, 250 * attempt));
      }
    }
  }

  /** Reads pages until it has `count` rooms, or there are no more. */
  async find(query: RoomQuery, count: number): Promise<{ rooms: RoomEntry[]; stored: number; more: boolean }> {
    const rooms: RoomEntry[] = [];
    for (let { after } = query; ;) {
      const page = await this.call('list', { ...query, after, count: Math.min(200, count - rooms.length) });
      rooms.push(...page.rooms);
      after = page.next;
      if (!after || rooms.length >= count) return { rooms, stored: page.stored, more: !!after };
    }
  }

  async *watch(room?: RoomCode, signal?: AbortSignal): AsyncGenerator<BusReport> {
    const { body } = await this.send(room ? `${BUS_PATH}?room=${room}` : BUS_PATH, { signal });
    if (body) for await (const line of linesIn(body)) yield JSON.parse(line) as BusReport;
  }

  private async send(path: string, init: RequestInit): Promise<Response> {
    if (!/^[!-~]+$/.test(this.token)) throw new Refusal('unauthorized', "That is not the operator's token.");
    const headers = { ...init.headers, authorization: `Bearer ${this.token}` };
    const response = await fetch(this.origin + path, { ...init, headers }).catch(() => {
      throw new Refusal('unavailable', `Cannot reach Sietch at ${this.origin}.`);
    });
    if (response.ok) return response;
    const { data: problem } = Problem.safeParse(await response.json().catch(() => null));
    throw problem ? Refusal.from(problem) : new Refusal('unavailable', `${this.origin} answered ${response.status}.`);
  }
}
