import { Inject, Injectable } from '@nestjs/common';
import {
  type Accepted,
  type Caller,
  type ENGINE,
  type FactionId,
  isRefusal,
  Refusal,
  type Reply,
  type RequestOf,
  type RoomCode,
  SPECTATOR,
  type ViewerId,
} from '@sietch/contracts';
import {
  assertUnpaused,
  digest,
  hostOf,
  METRICS,
  type Once,
  onceByKey,
  RoomRepository,
  seatOf,
  type StoredRoom,
  versionOf,
} from '@sietch/platform';
import { Alarms } from './alarms';
import { needsTending } from './clocks';
import { factionAt, isOver, type Match, startedMatch } from './match';
import { openMatch } from './opening';
import { type Played, playOrders, playReply } from './play';
import { settle } from './settle';
import { setOrdersAside } from './stand-ins';

interface Move {
  match: Match;
  /** With null, nothing is saved. */
  played: Played[] | null;
  /** Whose version is acknowledged. */
  viewer?: ViewerId;
}

/** The seat of a person who may play just now. */
function playerOf({ table }: StoredRoom, caller: Caller): ViewerId {
  const { id, bot } = seatOf(table, caller);
  if (bot) throw new Refusal('forbidden', "A bot is playing your seat. The server's operator can give it back.");
  assertUnpaused(table);
  return id;
}

/** Every way in which a game changes. */
@Injectable()
export class Games {
  constructor(
    @Inject(RoomRepository) private readonly rooms: RoomRepository,
    @Inject(Alarms) private readonly alarms: Alarms,
  ) {}

  start(request: RequestOf<typeof ENGINE.start>): Promise<Accepted> {
    return this.commit(request.code, onceByKey('start', request), (room) => {
      const viewer = hostOf(room.table, request).id;
      assertUnpaused(room.table);
      const { match, played } = openMatch(room);
      return { match, played: [played], viewer };
    });
  }

  command(request: RequestOf<typeof ENGINE.command>): Promise<Accepted> {
    const { id, ...reply } = request.body;
    const once = { id: digest('command', request.tokenHash, id), content: digest(reply) };
    return this.commit(request.code, once, (room) => {
      const viewer = playerOf(room, request);
      const match = startedMatch(room, 'stale-prompt');
      return { match, played: [playReply(match, factionAt(match, viewer), 'person', reply)], viewer };
    });
  }

  orders(request: RequestOf<typeof ENGINE.orders>): Promise<Accepted> {
    return this.commit(request.code, onceByKey('orders', request), (room) => {
      const viewer = playerOf(room, request);
      const match = startedMatch(room, 'conflict');
      return { match, played: [playOrders(match, factionAt(match, viewer), request.body.orders)], viewer };
    });
  }

  /**
   * A bot needs no receipt, since a second copy of its answer finds the prompt gone. If the room has changed since
   * version `seen`, a refusal is not the bot's fault, and it is simply woken again.
   */
  async answerForBot(code: RoomCode, seen: number, faction: FactionId, reply: Reply): Promise<void> {
    await this.commit(code, null, (room) => {
      const match = startedMatch(room, 'conflict');
      const seat = room.table.seats.find(({ id, bot }) => bot && factionAt(match, id) === faction);
      if (room.table.hold || !seat) return { match, played: null };
      setOrdersAside(match, seat);
      try {
        return { match, played: [playReply(match, faction, 'bot', reply)] };
      } catch (error) {
        if (room.version === seen || !isRefusal(error, 'stale-prompt', 'illegal-answer')) throw error;
        return { match, played: null };
      }
    });
  }

  /** Every commit runs the clocks, so this one plays nothing itself. */
  async tendClocks(code: RoomCode): Promise<void> {
    await this.commit(code, null, (room, now) => {
      const match = startedMatch(room, 'conflict');
      return { match, played: needsTending(match, room.table, now) ? [] : null };
    });
  }

  private async commit(
    code: RoomCode,
    once: Once | null,
    move: (room: StoredRoom, now: number) => Move,
  ): Promise<Accepted> {
    // Unless a commit says otherwise, look at the room again at once.
    let wakeAt: number | null = 0;
    let event: 'started' | 'finished' | null = null;
    const accepted = await this.rooms.change(code, once, (room) => {
      const now = Date.now();
      const { match, played, viewer = SPECTATOR } = move(room, now);
      const settled = played ? settle(room, match, played, now) : { wakeAt: 0 };
      wakeAt = settled.wakeAt;
      event = room.game === null ? 'started' : played && isOver(match) ? 'finished' : null;
      return { ...settled, result: { version: versionOf(room, match, viewer) } };
    });
    this.alarms.set(code, wakeAt);
    if (event) METRICS.games.inc({ event });
    return accepted;
  }
}
