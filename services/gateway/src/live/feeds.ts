import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import {
  type Announcement,
  type Change,
  changeSubject,
  ENGINE,
  MAX_AUDITED_ROOMS,
  type RoomCode,
  type Update,
  type Versions,
  type ViewerId,
} from '@sietch/contracts';
import { Bus, updateOf } from '@sietch/platform';
import { exhaustMap, interval, type Subscription } from 'rxjs';

/** How long the loss of a room's last update can go unnoticed. */
const AUDIT_MS = 5000;

/** One viewer's update. Its text is made only if somebody is to be sent it. */
export interface Notice extends Pick<Update, 'from' | 'version'> {
  viewer: ViewerId;
  /** It is not to be sent: a follower may have lost the right to it. */
  recheck?: true;
  text(): string;
}

function noticesOf(change: Change): Notice[] {
  return Object.entries(change.viewers).map(([viewer, own]) => {
    let made: string | undefined;
    const text = (): string => (made ??= JSON.stringify(updateOf(change, own)));
    return { viewer, from: own.from, version: own.from + 1, recheck: own.recheck, text };
  });
}

/** It hears of every viewer in its room, and must act only on its own. */
export interface Follower {
  notice(notices: Notice[]): void;
  /** The versions in the store. A viewer that is missing has lost its seat, or its room. */
  audit(versions: Versions): void;
}

interface Feed {
  followers: Set<Follower>;
  /** The followers have heard of every commit up to this one. Null until an audit says so. */
  commit: number | null;
  unsubscribe(): void;
}

/** One subscription for each room that someone on this gateway follows, checked now and then against the store. */
@Injectable()
export class Feeds implements OnModuleDestroy {
  private readonly feeds = new Map<RoomCode, Feed>();
  private readonly audits: Subscription;

  constructor(@Inject(Bus) private readonly bus: Bus) {
    this.audits = interval(AUDIT_MS)
      .pipe(exhaustMap(() => this.auditAll()))
      .subscribe();
    bus.onReconnect(() => void this.auditAll());
  }

  /** Follow first and fetch a snapshot second, or an update could fall between them. Returns the way to stop. */
  follow(code: RoomCode, follower: Follower): () => void {
    const feed = this.feeds.get(code) ?? this.open(code);
    feed.followers.add(follower);
    return () => {
      if (!feed.followers.delete(follower) || feed.followers.size > 0) return;
      feed.unsubscribe();
      this.feeds.delete(code);
    };
  }

  onModuleDestroy(): void {
    this.audits.unsubscribe();
  }

  private open(code: RoomCode): Feed {
    const unsubscribe = this.bus.subscribe(changeSubject(code), (text) => {
      const change: Announcement = JSON.parse(text);
      if (feed.commit !== null && change.commit === feed.commit + 1) feed.commit++;
      const notices = noticesOf(change);
      for (const follower of feed.followers) follower.notice(notices);
    });
    const feed: Feed = { followers: new Set(), commit: null, unsubscribe };
    this.feeds.set(code, feed);
    return feed;
  }

  private async auditAll(): Promise<void> {
    const feeds = [...this.feeds];
    while (feeds.length > 0) await this.audit(feeds.splice(0, MAX_AUDITED_ROOMS));
  }

  private async audit(feeds: [RoomCode, Feed][]): Promise<void> {
    // Those who come later may hold a seat that this answer does not know yet.
    const asked = feeds.map(([code, feed]) => ({ code, feed, followers: [...feed.followers] }));
    const heard = Object.fromEntries(feeds.map(([code, { commit }]) => [code, commit]));
    // In an outage nothing can be learned, and the next audit tries again.
    const news = await this.bus.request(ENGINE.audit, { heard }).catch(() => null);
    for (const { code, feed, followers } of asked) {
      const found = news?.[code];
      if (!found) continue;
      for (const follower of followers) follower.audit(found.versions);
      const toldAll = [...feed.followers].every((follower) => followers.includes(follower));
      feed.commit = toldAll ? found.commit : null;
    }
  }
}
