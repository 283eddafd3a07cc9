import { isRefusal, type Snapshot, SPECTATOR, type Versions, type ViewerId } from '@sietch/contracts';
import type { Follower, Notice } from './feeds';

/** Two engines may publish out of order, so a gap gets this long to fill before it counts as a loss. */
export const GAP_GRACE_MS = 500;

/** Not 0, as it is also the wait between attempts in an outage. */
const RECHECK_MS = 100;

export interface StreamEnds {
  fetch(): Promise<Snapshot>;
  send(text: string): void;
  fail(error: unknown): void;
}

/** One viewer's snapshot and then its updates, in order and without gaps, whatever the bus loses or reorders. */
export class ViewStream implements Follower {
  /** Null until the first snapshot says who this is. */
  private viewer: ViewerId | null = null;
  /** The version that the client has, and the highest that is known to exist. */
  private sent = 0;
  private latest = 0;
  private held: Notice[] = [];
  /** One that came before the first snapshot. A room that stays still is not audited twice. */
  private earlyAudit: Versions | null = null;
  /** Set from the moment that a gap is seen until it is filled or a snapshot has bridged it. */
  private repair?: NodeJS.Timeout;
  private stopped = false;

  constructor(private readonly ends: StreamEnds) {}

  /** Answers with who the viewer turned out to be. */
  async start(): Promise<ViewerId> {
    const snapshot = await this.ends.fetch();
    this.restartFrom(snapshot);
    if (this.earlyAudit) this.audit(this.earlyAudit);
    return snapshot.you ?? SPECTATOR;
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.repair);
  }

  notice(notices: Notice[]): void {
    this.held.push(...notices);
    this.flush();
  }

  audit(versions: Versions): void {
    if (this.viewer === null) return void (this.earlyAudit = versions);
    // A viewer that is gone is behind for good: fetching its snapshot brings the reason.
    this.latest = Math.max(this.latest, versions[this.viewer] ?? this.sent + 1);
    this.flush();
  }

  private restartFrom(snapshot: Snapshot): void {
    if (this.viewer === null || snapshot.version > this.sent) {
      this.ends.send(JSON.stringify({ type: 'snapshot', snapshot }));
      this.sent = snapshot.version;
    }
    this.viewer = snapshot.you ?? SPECTATOR;
    this.latest = this.sent;
    this.flush();
  }

  private flush(): void {
    if (this.viewer === null || this.stopped) return;
    const mine = this.held.filter(({ viewer }) => viewer === this.viewer).sort((a, b) => a.from - b.from);
    for (const { from, version, recheck, text } of mine) {
      this.latest = Math.max(this.latest, version);
      if (from !== this.sent || recheck) continue;
      this.ends.send(text());
      this.sent = version;
    }
    this.held = mine.filter(({ version }) => version > this.sent);
    // A notice to recheck is a gap that never fills, so nothing after it is sent until the token has been tried again.
    const grace = this.held.some(({ recheck }) => recheck) ? RECHECK_MS : GAP_GRACE_MS;
    if (this.latest > this.sent) this.repair ??= setTimeout(() => void this.bridgeGap(), grace);
  }

  private async bridgeGap(): Promise<void> {
    try {
      if (this.latest > this.sent) this.restartFrom(await this.ends.fetch());
    } catch (error) {
      if (!isRefusal(error, 'unavailable')) return this.ends.fail(error);
    }
    this.repair = undefined;
    this.flush();
  }
}
