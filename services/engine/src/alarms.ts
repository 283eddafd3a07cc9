import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { RoomCode } from '@sietch/contracts';
import { Subject } from 'rxjs';

/** `setTimeout` takes a longer wait for none. An alarm that rings too soon is set again. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** One timer a room. They make bots and clocks prompt; the store's `due` set is what makes them certain. */
@Injectable()
export class Alarms implements OnModuleDestroy {
  readonly ringing = new Subject<RoomCode>();
  private readonly alarms = new Map<RoomCode, { at: number; timer: NodeJS.Timeout }>();
  private stopped = false;

  /** An alarm never moves later: one that rings too soon costs a read, but one that is lost costs a whole lease. */
  set(code: RoomCode, at: number | null): void {
    const current = this.alarms.get(code);
    if (at === null || this.stopped || (current && current.at <= at)) return;
    clearTimeout(current?.timer);
    const ring = (): void => {
      this.alarms.delete(code);
      this.ringing.next(code);
    };
    this.alarms.set(code, { at, timer: setTimeout(ring, Math.min(Math.max(0, at - Date.now()), LONGEST_WAIT_MS)) });
  }

  onModuleDestroy(): void {
    this.stopped = true;
    for (const { timer } of this.alarms.values()) clearTimeout(timer);
  }
}
