import { randomUUID } from 'node:crypto';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import {
  HEARTBEAT_MS,
  type Presence,
  type PresenceReport,
  presenceSubject,
  type RoomCode,
  SPECTATOR,
  type ViewerId,
} from '@sietch/contracts';
import { Bus } from '@sietch/platform';

/** A seat stays present this long after a connection ends, so that a reload or the next long poll shows no gap. */
export const LINGER_MS = 3000;
/** A gateway that has not reported for this long has died, and its connections with it. */
export const SILENCE_MS = 2.5 * HEARTBEAT_MS;
/** Comings and goings within this time are told as one. */
const GATHER_MS = 100;

interface Visit {
  viewer: ViewerId;
  tell?: (presence: Presence) => void;
  told?: string;
}

interface Hall {
  visits: Set<Visit>;
  /** The last report of each other gateway. */
  elsewhere: Map<string, Presence & { at: number }>;
  /** This gateway's own last report. Null when another is owed, changed or not. */
  reported: string | null;
  asks: boolean;
  gathering?: NodeJS.Timeout;
  unsubscribe(): void;
}

function together(parts: Presence[]): Presence {
  return {
    seats: [...new Set(parts.flatMap(({ seats }) => seats))].sort(),
    spectators: parts.reduce((sum, { spectators }) => sum + spectators, 0),
  };
}

function presenceOf({ viewer }: Visit): Presence {
  return viewer === SPECTATOR ? { seats: [], spectators: 1 } : { seats: [viewer], spectators: 0 };
}

/** Who is connected to each room. Gateways tell each other, so it is never stored and moves no version. */
@Injectable()
export class Attendance implements OnModuleDestroy {
  private readonly gateway = randomUUID();
  private readonly halls = new Map<RoomCode, Hall>();
  private readonly beats = setInterval(() => this.reportAll(false), HEARTBEAT_MS);
  private stopped = false;

  constructor(@Inject(Bus) private readonly bus: Bus) {
    bus.onReconnect(() => this.reportAll(true));
  }

  /** Counts a connection, and tells it who is there from now on. Returns the way to say that it has ended. */
  enter(code: RoomCode, viewer: ViewerId, tell?: Visit['tell']): () => void {
    const hall = this.halls.get(code) ?? this.open(code);
    const visit: Visit = { viewer, tell };
    hall.visits.add(visit);
    this.gather(code, hall);
    const leave = (): void => {
      if (hall.visits.delete(visit)) this.gather(code, hall);
    };
    return () => {
      visit.tell = undefined;
      if (viewer === SPECTATOR) leave();
      else setTimeout(leave, LINGER_MS).unref();
    };
  }

  onModuleDestroy(): void {
    clearInterval(this.beats);
    for (const [code, hall] of this.halls) {
      hall.visits.clear();
      this.settle(code, hall);
    }
    this.stopped = true;
  }

  private open(code: RoomCode): Hall {
    const unsubscribe = this.bus.subscribe(presenceSubject(code), (text) => {
      const { gateway, asks, ...presence }: PresenceReport = JSON.parse(text);
      if (gateway === this.gateway || this.halls.get(code) !== hall) return;
      hall.elsewhere.set(gateway, { ...presence, at: Date.now() });
      if (asks) hall.reported = null;
      this.gather(code, hall);
    });
    const hall: Hall = { visits: new Set(), elsewhere: new Map(), reported: null, asks: true, unsubscribe };
    this.halls.set(code, hall);
    return hall;
  }

  private reportAll(asks: boolean): void {
    for (const [code, hall] of this.halls) {
      hall.reported = null;
      hall.asks ||= asks;
      this.settle(code, hall);
    }
  }

  private gather(code: RoomCode, hall: Hall): void {
    if (!this.stopped) hall.gathering ??= setTimeout(() => this.settle(code, hall), GATHER_MS);
  }

  /** Tells the other gateways, and this one's connections, whatever they do not know yet. */
  private settle(code: RoomCode, hall: Hall): void {
    clearTimeout(hall.gathering);
    hall.gathering = undefined;
    const here = together([...hall.visits].map(presenceOf));
    if (hall.reported !== JSON.stringify(here)) {
      const report: PresenceReport = { ...here, gateway: this.gateway, asks: hall.asks };
      this.bus.publish(presenceSubject(code), report);
      hall.reported = JSON.stringify(here);
      hall.asks = false;
    }
    if (hall.visits.size === 0) {
      hall.unsubscribe();
      return void this.halls.delete(code);
    }

    for (const [gateway, { at }] of hall.elsewhere) if (Date.now() - at > SILENCE_MS) hall.elsewhere.delete(gateway);
    const presence = together([here, ...hall.elsewhere.values()]);
    const text = JSON.stringify(presence);
    for (const visit of hall.visits) {
      if (visit.told !== text) visit.tell?.(presence);
      visit.told = text;
    }
  }
}
