import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { isRefusal, type RoomCode } from '@sietch/contracts';
import {
  LEASE_MS,
  LOG,
  type Log,
  METRICS,
  PARKED,
  RoomRepository,
  RoomStore,
  type StoredRoom,
  traced,
} from '@sietch/platform';
import { exhaustMap, interval, Subscription } from 'rxjs';
import { Alarms } from './alarms';
import { BotDriver } from './bot-driver';
import { needsTending } from './clocks';
import { Games } from './games';
import { isOver, matchOf } from './match';
import { awaitedBots, earliest, standIns, wakeTimes } from './pace';

const SWEEP_MS = 500;
const MAX_FAULTS = 6;

/** Moves rooms on when nobody asks: on this engine's own alarms, and for any room that has fallen due. */
@Injectable()
export class Waker implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly running = new Subscription();

  constructor(
    @Inject(RoomStore) private readonly store: RoomStore,
    @Inject(RoomRepository) private readonly rooms: RoomRepository,
    @Inject(Alarms) private readonly alarms: Alarms,
    @Inject(Games) private readonly games: Games,
    @Inject(BotDriver) private readonly bots: BotDriver,
    @Inject(LOG) private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    const sweeps = interval(SWEEP_MS).pipe(exhaustMap(() => this.sweep().catch((error) => this.report(error))));
    this.running.add(sweeps.subscribe());
    this.running.add(this.alarms.ringing.subscribe((code) => this.wake(code, false)));
  }

  onModuleDestroy(): void {
    this.running.unsubscribe();
  }

  private async sweep(): Promise<void> {
    const now = Date.now();
    for (const code of await this.store.claimDue(now, now + LEASE_MS)) traced(() => this.wake(code, true));
  }

  private wake(code: RoomCode, claimed: boolean): void {
    this.rooms
      .read(code)
      .then((room) => this.attend(room, claimed))
      .catch((error) => this.recover(code, error))
      .catch((error) => this.report(error, code));
  }

  private async attend(room: StoredRoom, claimed: boolean): Promise<void> {
    const { code, table, version } = room;
    const match = matchOf(room);
    const now = Date.now();
    if (match && needsTending(match, table, now)) return this.games.tendClocks(code);
    const times = match ? wakeTimes(table, match) : [];
    if (!match || times.length === 0) {
      if (!claimed) return;
      if (match && isOver(match)) await this.store.pack(code);
      return this.store.schedule(code, { version, due: null, faults: 0 });
    }

    const next = earliest(times.filter((at) => at > now));
    this.alarms.set(code, next);
    const bots = [...standIns(match), ...(match.quietUntil > now ? [] : awaitedBots(table, match))];
    // A room that waits for a long clock would otherwise fall due again with each lease.
    if (claimed && bots.length === 0 && next !== null) {
      return this.store.schedule(code, { version, due: next + LEASE_MS, faults: 0 });
    }
    await Promise.all(bots.map((bot) => this.bots.play(room, match, bot)));
  }

  /** An outage needs nothing done: the lease runs out and the room is tried again. A defect is retried ever later. */
  private async recover(code: RoomCode, error: unknown): Promise<void> {
    if (isRefusal(error, 'unavailable')) return this.report(error, code);
    const { record } = await this.store.load(code);
    const version = record?.version ?? 0;
    if (isRefusal(error, 'not-found')) return this.forget(code, version);

    const faults = (record?.faults ?? 0) + 1;
    const parked = faults >= MAX_FAULTS;
    METRICS.roomFaults.inc({ outcome: parked ? 'parked' : 'retried' });
    this.log.error(
      { err: error, room: code, faults },
      parked ? 'A room keeps failing, and is parked' : 'A room failed',
    );
    await this.store.schedule(code, { version, due: parked ? PARKED : Date.now() + 500 * 2 ** faults, faults });
  }

  /** An operator may have opened or imported the room since it was missed, and `version` would then be of that. */
  private async forget(code: RoomCode, version: number): Promise<void> {
    await this.rooms.read(code).catch((error: unknown) => {
      if (!isRefusal(error, 'not-found')) throw error;
      return this.store.schedule(code, { version, due: null, faults: 0 });
    });
  }

  private report(error: unknown, room?: RoomCode): void {
    if (!isRefusal(error, 'unavailable')) this.log.error({ err: error, room }, 'Could not wake a room');
    else if (room && !this.running.closed) this.log.warn({ room, reason: String(error) }, 'A room has to wait');
  }
}
