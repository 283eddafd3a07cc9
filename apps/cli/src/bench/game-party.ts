import { createRng, randomAnswer } from '@sietch/bots';
import {
  type Admission,
  apiPath,
  CLASSIC_FACTIONS,
  type ClientMessage,
  LIVE_PATH,
  type Prompt,
  type PublicState,
  type ServerMessage,
  type Snapshot,
  type Update,
} from '@sietch/contracts';
import { applyPatch } from 'fast-json-patch';
import type { WebSocket } from 'ws';
import { type Post, send, startGame } from '../api';
import type { Party } from './load';
import { closeSocket, Latch, openSocket } from './sockets';

interface Seat {
  socket?: WebSocket;
  snapshot?: Snapshot;
  /** Whether it has been sent anything since the last command. */
  told: boolean;
}

/** What all parties have been sent, so that the floor can send as much. */
export const RECEIVED = { updates: 0, bytes: 0 };

/** An Advanced game of the classic six. */
function startClassic(url: string, bots: number): Promise<Admission[]> {
  const post: Post = (route, body, seat) => send(url, route, { ...seat, body });
  const seats = { people: CLASSIC_FACTIONS.slice(bots), bots: CLASSIC_FACTIONS.slice(0, bots) };
  return startGame(post, { ...seats, rules: { mode: 'advanced' }, reactMs: 0 });
}

const requiredOf = ({ snapshot }: Seat): Prompt | undefined => snapshot?.prompts.find(({ required }) => required);

const isPublic = ({ patch, events }: Update): boolean =>
  patch.some(({ path }) => path.startsWith('/game/public')) || events.some(({ audience }) => !audience);

/** People on a socket each, who keep their snapshots by patches and answer at random. A finished game is replaced. */
export class GameParty implements Party {
  code = '';
  private seats: Seat[] = [];
  private readonly latch = new Latch();
  private sent = 0;
  private answered = false;
  private concernsAll = false;

  private constructor(
    private readonly url: string,
    private readonly bots: number,
  ) {}

  static async open(url: string, bots = 0): Promise<GameParty> {
    const party = new GameParty(url, bots);
    await party.sit();
    return party;
  }

  get table(): PublicState | undefined {
    return this.seats[0]?.snapshot?.game?.public;
  }

  get isOver(): boolean {
    return !!this.table?.winners.length;
  }

  async play(): Promise<number> {
    await this.latch.until(() => this.isOver || this.seats.some(requiredOf));
    const seat = this.seats.find(requiredOf);
    const prompt = seat && requiredOf(seat);
    if (!prompt) return this.sit().then(() => this.play());

    const id = String(++this.sent);
    const answer = randomAnswer(prompt.form, createRng(`${this.code}/${id}`));
    for (const each of this.seats) each.told = false;
    this.answered = this.concernsAll = false;
    const start = performance.now();
    seat.socket?.send(JSON.stringify({ type: 'command', id, prompt: prompt.id, answer } satisfies ClientMessage));
    await this.latch.until(() => this.answered && (!this.concernsAll || this.seats.every(({ told }) => told)));
    return performance.now() - start;
  }

  close(): void {
    for (const { socket } of this.seats) if (socket) closeSocket(socket);
  }

  private async sit(): Promise<void> {
    this.close();
    const connect = async ({ code, token }: Admission): Promise<Seat> => {
      const seat: Seat = { told: false };
      this.code = code;
      const hear = (message: ServerMessage, bytes: number): void => this.hear(seat, message, bytes);
      seat.socket = await openSocket(this.url + apiPath(LIVE_PATH, { code }), hear);
      seat.socket.send(JSON.stringify({ type: 'hello', token } satisfies ClientMessage));
      return seat;
    };
    this.seats = await Promise.all((await startClassic(this.url, this.bots)).map(connect));
    await this.latch.until(() => this.seats.every(({ snapshot }) => snapshot));
  }

  private hear(seat: Seat, message: ServerMessage, bytes: number): void {
    if (message.type === 'heartbeat') return;
    // Only a bot can overtake a person here, by covering its prompt.
    if (message.type === 'error' && !(this.bots > 0 && [409, 422].includes(message.problem.status))) {
      throw new Error(`A command was refused: ${message.problem.detail}`);
    }
    if (message.type === 'snapshot') seat.snapshot = message.snapshot;
    if (message.type === 'update') {
      applyPatch(seat.snapshot, message.patch);
      this.concernsAll ||= isPublic(message);
      RECEIVED.updates++;
      RECEIVED.bytes += bytes;
    }
    if (message.type === 'ack' || message.type === 'error') this.answered = true;
    else seat.told = true;
    this.latch.stir();
  }
}
