import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { type Caller, type Change, type Keyed, Refusal, type RoomCode } from '@sietch/contracts';
import { Bus } from '../bus/bus';
import { digest } from '../digest';
import { type Commit, type RoomRecord, RoomStore } from '../store/room-store';
import { METRICS } from '../watch/metrics';
import { Mailboxes } from './mailboxes';
import { findSeat, isOpenToAll, seatOf, type Table } from './table';

/** The shape of a record and its logs. The game inside it has a format of its own. */
export const RECORD_FORMAT = 1;

const MAX_ATTEMPTS = 20;

/** A fresh copy of a room, which its reader may change in place. */
export interface StoredRoom extends Pick<RoomRecord, 'version' | 'game' | 'faults'> {
  code: RoomCode;
  table: Table;
  summary?: string | null;
}

/** Makes a request count once: `id` names it, and `content` tells a resend from another request of the same name. */
export interface Once {
  id: string;
  /** A seat's devices share their receipts: for any but its first, `id` is made anew from that one's token. */
  sender?: { caller: Caller; idFor: (tokenHash: string | null) => string };
  content: string;
}

export interface Outcome<Result> {
  /** It is stored with the request's receipt, so it holds no token. */
  result: Result;
  /** Without it, nothing is saved. */
  write?: Pick<Commit, 'game' | 'summary' | 'logs' | 'due'> & { table?: Table };
  /** What viewers are told once it is saved. */
  change?: Change;
}

export function onceInSeat(caller: Caller, kind: 'command' | 'key', name: string, content: string): Once {
  const idFor = (tokenHash: string | null): string => digest(kind, tokenHash, name);
  return { id: idFor(caller.tokenHash), content, sender: { caller, idFor } };
}

/** A request's `Idempotency-Key` is its caller's own, and stands for one action with one body. */
export function onceByKey(action: string, { tokenHash, key, ...content }: Keyed): Once {
  return onceInSeat({ code: content.code, tokenHash }, 'key', key, `${action}:${digest(content)}`);
}

/** Whether a stored receipt answered a request that `onceByKey` named with this action. */
export function isReceiptOf(action: string, receipt: string): boolean {
  return receipt.startsWith(`["${action}:`);
}

export function newerFormat(): Refusal {
  return new Refusal('unavailable', 'This room was saved by a newer version of the server. Try again in a moment.');
}

function tableIn(record: RoomRecord | null): Table | null {
  if (record && record.format > RECORD_FORMAT) throw newerFormat();
  return record && JSON.parse(record.table);
}

function parse(code: RoomCode, record: RoomRecord | null, table = tableIn(record)): StoredRoom {
  if (!record || !table?.seats.length) throw new Refusal('not-found', `There is no room ${code}.`);
  return { code, version: record.version, game: record.game, faults: record.faults, summary: record.summary, table };
}

function assertOpen(room: StoredRoom): StoredRoom {
  if (room.table.hold === 'closed')
    throw new Refusal('not-found', `The server's operator has closed room ${room.code}.`);
  return room;
}

/** The id under which the sender's seat keeps this request's receipt. */
function receiptIdIn(table: Table | null, { id, sender }: Once): string {
  if (!table || !sender) return id;
  const { caller, idFor } = sender;
  const seat = findSeat(table, caller);
  if (seat) return idFor(seat.tokenHash);
  // A revoked first token must not be answered from the receipts that still bear its name.
  if (caller.tokenHash !== null && table.seats.some(({ tokenHash }) => tokenHash === caller.tokenHash))
    seatOf(table, caller);
  return id;
}

function replay<Result>(receipt: string, once: Once): Result {
  const [content, result]: [string, Result] = JSON.parse(receipt);
  if (content === once.content) return result;
  throw new Refusal('conflict', 'That id or Idempotency-Key was already used for a different request.');
}

/** Makes each room an actor: load, decide, compare-and-set, publish, one message at a time. */
@Injectable()
export class RoomRepository {
  private readonly mailboxes = new Mailboxes();

  constructor(
    @Inject(RoomStore) private readonly store: RoomStore,
    @Inject(Bus) private readonly bus: Bus,
  ) {}

  async read(code: RoomCode): Promise<StoredRoom> {
    return assertOpen(parse(code, (await this.store.load(code)).record));
  }

  /** Waits its turn, so that this process has published every change that the result holds. */
  readInTurn(code: RoomCode): Promise<StoredRoom> {
    return this.mailboxes.run(code, () => this.read(code));
  }

  /** Null if the code belongs to another request's room. */
  async create<Result>(code: RoomCode, once: Once, table: Table, result: Result): Promise<Result | null> {
    if (await this.commit({ code, version: 0, game: null }, once, { result, write: { table } })) return result;
    const { receipt } = await this.store.load(code, once.id);
    return receipt === null ? null : replay(receipt, once);
  }

  /** `decide` runs again on a fresh copy whenever another process commits first, so it has no other effect. */
  change<Result>(code: RoomCode, once: Once | null, decide: (room: StoredRoom) => Outcome<Result>): Promise<Result> {
    return this.changeEvenIfClosed(code, once, (room) => decide(assertOpen(room)));
  }

  changeEvenIfClosed<Result>(
    code: RoomCode,
    request: Once | null,
    decide: (room: StoredRoom) => Outcome<Result>,
  ): Promise<Result> {
    const once = request && { ...request };
    return this.mailboxes.run(code, async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        // A random pause keeps two busy processes from spoiling each other's turn for ever.
        if (attempt > 1) await sleep(Math.random() * attempt * 4);
        const { record, receipt } = await this.store.load(code, once?.id);
        const table = tableIn(record);
        const id = once && receiptIdIn(table, once);
        if (once && id && id !== once.id) {
          once.id = id;
          continue;
        }
        if (once && receipt !== null) return replay<Result>(receipt, once);
        const room = parse(code, record, table);
        const outcome = decide(room);
        if (await this.commit(room, once, outcome)) return outcome.result;
        METRICS.conflicts.inc();
      }
      throw new Refusal('unavailable', 'The room is too busy. Try again in a moment.');
    });
  }

  private async commit(
    { code, version, game }: Pick<StoredRoom, 'code' | 'version' | 'game'>,
    once: Once | null,
    outcome: Outcome<unknown>,
  ): Promise<boolean> {
    const { result, write, change } = outcome;
    if (!write) return true;
    const committed = await this.store.commit(code, {
      ...write,
      version,
      format: RECORD_FORMAT,
      table: write.table && JSON.stringify(write.table),
      listed: game === null ? !write.game && write.table !== undefined && isOpenToAll(write.table) : undefined,
      receipts: once ? { [once.id]: JSON.stringify([once.content, result]) } : {},
    });
    if (committed && change) this.bus.announce(code, { ...change, commit: write.table ? null : version + 1 });
    return committed;
  }
}
