import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomAnswer, type Rng } from '@sietch/bots';
import {
  type Answer,
  FACTION_IDS,
  type FactionId,
  isRefusal,
  Mode,
  MODULE_IDS,
  Refusal,
  type RoomCode,
} from '@sietch/contracts';
import { type Post, send, startGame } from '../api';
import { type Channel, httpChannel, PATIENCE_MS, SocketChannel } from './channels';

export interface Sent {
  faction: FactionId;
  prompt: string;
  answer: Answer;
  /** `doubtful` was refused in the end, after an attempt that got no answer and may yet have been played. */
  fate: 'acknowledged' | 'doubtful';
}

/** What the clients of one room saw. */
export interface Witnessed {
  code: RoomCode;
  sent: Sent[];
  /** Whether every one of them saw the game end. */
  ended: boolean;
}

/** Plays games with two people, one by HTTP and one on a socket, through whichever gateway answers. */
export class Players {
  readonly games: Witnessed[] = [];
  resent = 0;
  /** When a client last saw its game move. */
  lastProgress = Date.now();
  /** People take a moment over each answer, so that faults find games in play. */
  thinkMs = 20;

  constructor(
    private readonly urls: string[],
    private readonly rng: Rng,
  ) {}

  get commands(): Sent[] {
    return this.games.flatMap(({ sent }) => sent);
  }

  async play(rng: Rng): Promise<void> {
    const factions = rng.shuffled(FACTION_IDS).slice(0, rng.int(3, 4));
    const rules = { mode: rng.pick(Mode.options), modules: MODULE_IDS.filter(() => rng.chance(0.3)) };
    const lineup = { people: factions.slice(0, 2), bots: factions.slice(2), rules, botDelayMs: 0, reactMs: 30 };
    const seats = await startGame(this.post, lineup);
    const game: Witnessed = { code: seats[0]?.code ?? '', sent: [], ended: false };
    this.games.push(game);
    const channels = seats.map((seat, n) =>
      n === 0 ? httpChannel(this.anyUrl, seat) : new SocketChannel(this.anyUrl, seat),
    );
    await Promise.all(channels.map((channel) => this.playSeat(channel, game, rng)));
    game.ended = true;
  }

  private readonly anyUrl = (): string => this.rng.pick(this.urls);

  private readonly post: Post = (route, body, seat) => {
    const key = randomUUID();
    return this.persist(() =>
      send(this.anyUrl(), route, { ...seat, body, key, signal: AbortSignal.timeout(PATIENCE_MS) }),
    );
  };

  private async playSeat(channel: Channel, game: Witnessed, rng: Rng): Promise<void> {
    let seen: number | undefined;
    for (;;) {
      const { version, room, prompts, game: view } = await this.persist(() => channel.look(seen));
      if (version < (seen ?? 0))
        throw new Error(`A version in room ${game.code} went back from ${seen} to ${version}.`);
      if (version !== seen) this.lastProgress = Date.now();
      if (room.status === 'finished') return channel.close();
      seen = version;
      const prompt = prompts.find(({ required }) => required);
      if (!prompt || !view?.private) continue;
      await sleep(this.thinkMs);
      const reply = { prompt: prompt.id, answer: randomAnswer(prompt.form, rng) };
      const fate = await this.deliver(channel, reply);
      if (fate) game.sent.push({ faction: view.private.faction, ...reply, fate });
    }
  }

  /** Now and then an acknowledged command is sent once more, and must get the same answer. */
  private async deliver(channel: Channel, reply: Pick<Sent, 'prompt' | 'answer'>): Promise<Sent['fate'] | null> {
    const body = { id: randomUUID(), ...reply };
    let attempts = 0;
    const attempt = (): ReturnType<Channel['command']> => {
      if (attempts++ > 0) this.resent++;
      return channel.command(body);
    };
    const accepted = await this.persist(attempt).catch((error: unknown) => {
      // A bot or a clock has overtaken it.
      if (!isRefusal(error, 'stale-prompt', 'illegal-answer')) throw error;
    });
    if (!accepted) return attempts > 1 ? 'doubtful' : null;
    if (this.rng.chance(0.05) && (await this.persist(attempt)).version !== accepted.version) {
      throw new Error(`The command for ${reply.prompt} got another answer when it was sent again.`);
    }
    return 'acknowledged';
  }

  private async persist<Result>(attempt: () => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (error instanceof Refusal && !isRefusal(error, 'unavailable', 'rate-limited')) throw error;
        await sleep(100);
      }
    }
  }
}
