import { Inject, Injectable } from '@nestjs/common';
import {
  ENGINE,
  isRefusal,
  type RoomCode,
  type Update,
  updateSubject,
  type Versions,
  type ViewerId,
} from '@sietch/contracts';
import { Bus } from '@sietch/platform';

/** How long the loss of a room's last update can go unnoticed. */
const AUDIT_MS = 5000;

/** An update from the bus. `text` is passed on to clients as it came. */
export interface Notice extends Pick<Update, 'from' | 'version'> {
  viewer: ViewerId;
  text: string;
}

/** It hears of every viewer in its room, and must act only on its own. */
export interface Follower {
  notice(notice: Notice): void;
  /** The versions in the store. A viewer that is missing has lost its seat, or its room. */
  audit(versions: Versions): void;
}

interface Feed {
  followers: Set<Follower>;
  stop(): void;
}

/** One subscription for each room that someone on this gateway follows, checked now and then against the store. */
@Injectable()
export class Feeds {
  private readonly feeds = new Map<RoomCode, Feed>();

  constructor(@Inject(Bus) private readonly bus: Bus) {
    bus.onReconnect(() => this.feeds.forEach((_feed, code) => void this.audit(code)));
  }

  /** Follow first and fetch a snapshot second, or an update could fall between them. Returns the way to stop. */
  follow(code: RoomCode, follower: Follower): () => void {
    const feed = this.feeds.get(code) ?? this.open(code);
    feed.followers.add(follower);
    return () => {
      if (feed.followers.delete(follower) && feed.followers.size === 0) feed.stop();
    };
  }

  private open(code: RoomCode): Feed {
    const followers = new Set<Follower>();
    const unsubscribe = this.bus.subscribe(updateSubject(code, '*'), (text, subject) => {
      const { from, version }: Update = JSON.parse(text);
      const notice = { viewer: subject.slice(subject.lastIndexOf('.') + 1), from, version, text };
      for (const follower of followers) follower.notice(notice);
    });
    const audits = setInterval(() => void this.audit(code), AUDIT_MS);
    const stop = (): void => {
      unsubscribe();
      clearInterval(audits);
      this.feeds.delete(code);
    };
    const feed = { followers, stop };
    this.feeds.set(code, feed);
    return feed;
  }

  private async audit(code: RoomCode): Promise<void> {
    // Those who come later may hold a seat that this answer does not know yet.
    const followers = [...(this.feeds.get(code)?.followers ?? [])];
    const versions = await this.bus
      .request(ENGINE.versions, { code })
      // In an outage nothing can be learned, and the next audit tries again.
      .catch((error) => (isRefusal(error, 'not-found') ? {} : null));
    if (versions) for (const follower of followers) follower.audit(versions);
  }
}
