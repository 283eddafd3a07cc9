import { Inject, Injectable } from '@nestjs/common';
import {
  type Accepted,
  type Caller,
  type ENGINE,
  type FactionId,
  isRefusal,
  type Keyed,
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
  onceInSeat,
  RoomRepository,
  seatOf,
  type StoredRoom,
  type Table,
  type TableSeat,
  versionOf,
} from '@sietch/platform';
import { Alarms } from './alarms';
import { needsTending } from './clocks';
import { deadlineOf, playStandIn } from './deadlines';
import { factionAt, isOver, type Match, startedMatch } from './match';
import { openMatch } from './opening';
import { standIns } from './pace';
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

export interface Sitting {
  match: Match;
  table: Table;
  seat: TableSeat;
  now: number;
}

/** The seat of a person who may play just now. */
function playerOf({ table }: StoredRoom, caller: Caller): ViewerId {
  const { id, bot } = seatOf(table, caller);
  if (bot) throw new Refusal('forbidden', 'A bot is playing your seat. Take it back first.');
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
    const { code, tokenHash } = request;
    const { id, ...reply } = request.body;
    const once = onceInSeat({ code, tokenHash }, 'command', id, digest(reply));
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
      if (isOver(match)) throw new Refusal('conflict', 'The game is over.');
      return { match, played: [playOrders(match, factionAt(match, viewer), request.body.orders)], viewer };
    });
  }

  answerForBot(code: RoomCode, seen: number, faction: FactionId, reply: Reply): Promise<void> {
    return this.answerUnasked(code, seen, faction, (match, seat) => {
      if (!seat.bot) return null;
      setOrdersAside(match, seat);
      return [playReply(match, faction, 'bot', reply)];
    });
  }

  /** Only while that person is still out of time. */
  answerForPerson(code: RoomCode, seen: number, faction: FactionId, reply: Reply): Promise<void> {
    return this.answerUnasked(code, seen, faction, (match, { name }, table) => {
      // The clock may have been changed, or the room paused, while the bot thought.
      if (needsTending(match, table, Date.now()) || !standIns(match).some((one) => one.faction === faction))
        return null;
      if (deadlineOf(match, faction, reply.prompt)) return playStandIn(match, faction, name, reply);
      throw new Refusal('stale-prompt', 'That is not the question whose time ran out.');
    });
  }

  /** What a person does about the game, rather than in it. */
  confer(action: string, request: Keyed, act: (sitting: Sitting) => Played[]): Promise<Accepted> {
    return this.commit(request.code, onceByKey(action, request), (room, now) => {
      const viewer = playerOf(room, request);
      const match = startedMatch(room, 'conflict');
      return { match, played: act({ match, table: room.table, seat: seatOf(room.table, request), now }), viewer };
    });
  }

  /** Every commit runs the clocks, so this one plays nothing itself. */
  async tendClocks(code: RoomCode): Promise<void> {
    await this.commit(code, null, (room, now) => {
      const match = startedMatch(room, 'conflict');
      return { match, played: needsTending(match, room.table, now) ? [] : null };
    });
  }

  /**
   * A bot needs no receipt, since a second copy of its answer finds the prompt gone. If the room has changed since
   * version `seen`, a refusal is not the bot's fault, and it is simply woken again.
   */
  private async answerUnasked(
    code: RoomCode,
    seen: number,
    faction: FactionId,
    answer: (match: Match, seat: TableSeat, table: Table) => Played[] | null,
  ): Promise<void> {
    await this.commit(code, null, (room) => {
      const match = startedMatch(room, 'conflict');
      const seat = room.table.seats.find(({ id }) => factionAt(match, id) === faction);
      if (room.table.hold || !seat) return { match, played: null };
      try {
        return { match, played: answer(match, seat, room.table) };
      } catch (error) {
        if (room.version === seen || !isRefusal(error, 'stale-prompt', 'illegal-answer')) throw error;
        return { match, played: null };
      }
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
