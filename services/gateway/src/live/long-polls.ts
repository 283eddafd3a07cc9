import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { type Caller, ENGINE, type Snapshot, SPECTATOR, type ViewerId } from '@sietch/contracts';
import { Bus } from '@sietch/platform';
import { filter, firstValueFrom, fromEvent, merge, ReplaySubject, timer } from 'rxjs';
import { Attendance } from './attendance';
import { Feeds } from './feeds';

const LONG_POLL_MS = 25_000;

/** Holds `?after=VERSION` requests until the caller's own snapshot has moved on. */
@Injectable()
export class LongPolls implements OnModuleDestroy {
  private readonly stopping = new ReplaySubject<void>(1);

  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Attendance) private readonly attendance: Attendance,
    @Inject(Feeds) private readonly feeds: Feeds,
  ) {}

  async wait(caller: Caller, after: number, hangUp: AbortSignal): Promise<Snapshot> {
    // Which viewer this is comes with the engine's reply, so what is heard before it is kept.
    const news = new ReplaySubject<(viewer: ViewerId) => boolean>();
    const unfollow = this.feeds.follow(caller.code, {
      notice: (notices) => news.next((viewer) => notices.some((one) => one.viewer === viewer && one.version > after)),
      audit: (versions) => news.next((viewer) => (versions[viewer] ?? Infinity) > after),
    });
    let leave: (() => void) | undefined;
    try {
      const { viewer, snapshot } = await this.bus.request(ENGINE.newer, { ...caller, after });
      // One spectator's polls cannot be told from another's, so only seats are counted.
      if (viewer !== SPECTATOR) leave = this.attendance.enter(caller.code, viewer);
      if (snapshot) return snapshot;
      const changed = news.pipe(filter((concerns) => concerns(viewer)));
      await firstValueFrom(merge(changed, timer(LONG_POLL_MS), fromEvent(hangUp, 'abort'), this.stopping));
    } finally {
      unfollow();
      leave?.();
    }
    return this.bus.request(ENGINE.snapshot, caller);
  }

  onModuleDestroy(): void {
    this.stopping.next();
  }
}
