import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { Refusal, type ReplayPage, type ReplayStep, type RoomCode } from '@sietch/contracts';
import { RoomStore } from '@sietch/platform';
import type { Match } from '../match';
import { type Film, shoot } from './film';
import { pageOf } from './page';

/** With those that wait their turn. */
export const FILMS_KEPT = 8;

/** Well within the bus's time-out. */
const PATIENCE_MS = 1000;

interface Reel {
  film: Film;
  shot: Promise<void>;
}

/** Plays finished games through, one at a time, and keeps the latest few so that further pages cost nothing. */
@Injectable()
export class Projector {
  /** The least recently asked for comes first. */
  private readonly reels = new Map<string, Reel>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(@Inject(RoomStore) private readonly store: Pick<RoomStore, 'readLog'>) {}

  async page(code: RoomCode, match: Match, after: number): Promise<ReplayPage> {
    // A code may be used again, and a seed never is.
    const key = `${code}/${match.botSeed}`;
    const reel = this.reels.get(key) ?? this.begin(key, code, match);
    this.reels.delete(key);
    this.reels.set(key, reel);

    const { film, shot } = reel;
    if (!film.done) await Promise.race([shot, sleep(PATIENCE_MS, null, { ref: false })]);
    const steps = pageOf<ReplayStep>(film.steps.slice(after));
    const next = after + steps.length;
    const done = film.done && next >= film.steps.length;
    return { steps, next, done, ...(done && film.warning && { warning: film.warning }) };
  }

  private begin(key: string, code: RoomCode, { game }: Match): Reel {
    if (this.reels.size >= FILMS_KEPT) {
      const [stale] = [...this.reels].find(([, { film }]) => film.done) ?? [];
      if (!stale) throw new Refusal('unavailable', 'The server is busy with other replays. Try again in a moment.');
      this.reels.delete(stale);
    }
    const film: Film = { steps: [], done: false };
    const shot = this.queue.then(async () => shoot(film, await this.store.readLog(code, 'commands', 0), game.public));
    // After an outage of the store, the next request starts afresh.
    this.queue = shot.catch(() => this.reels.delete(key));
    return { film, shot };
  }
}
