import {
  type Position,
  type ReadyBotLevel,
  Refusal,
  type Seat,
  whyNotCall,
  whyNotGiveToBot,
  whyNotOffer,
  whyNotReplaceHost,
} from '@sietch/contracts';
import {
  type Counted,
  describeSeat,
  peopleAt,
  readSummary,
  type StoredRoom,
  type TableSeat,
  type Ticket,
} from '@sietch/platform';
import type { Asking } from '../seat-edit';
import { countRequest, tellTable } from './news';

function refuseIf(reason: string | null): void {
  if (reason) throw new Refusal('conflict', reason);
}

/** An undo may bring back the phase of a call that had lapsed. Its person has just voted, so their time begins anew. */
function callOf({ game }: StoredRoom, { call, bot }: TableSeat): Seat['call'] {
  if (!call || bot || game === null) return call;
  const { undoneAt = 0 }: Counted = JSON.parse(game);
  return { ...call, at: new Date(Math.max(Date.parse(call.at), undoneAt)).toISOString() };
}

/** A seat and its game as the table sees them. */
function inPlay(room: StoredRoom, seat: TableSeat): [Seat, Position] {
  const { game } = readSummary(room.summary ?? null);
  if (!game) throw new Refusal('conflict', 'The game in this room has not started.');
  if (game.winners.length > 0) throw new Refusal('conflict', 'The game is over.');
  return [{ ...describeSeat(seat), faction: game.factions[seat.id] ?? null, call: callOf(room, seat) }, game];
}

function assertOwnOrHost({ by }: Asking, seat: TableSeat): void {
  if (seat !== by && !by.host) throw new Refusal('forbidden', "Only the host may do this with another's seat.");
}

function assertNotHeld({ held }: TableSeat): void {
  if (held)
    throw new Refusal('forbidden', "The server's operator gave this seat to a bot, and only they can give it back.");
}

export function call({ room, by, now }: Asking, seat: TableSeat): void {
  const [shown, position] = inPlay(room, seat);
  refuseIf(seat === by ? 'That is your own seat.' : whyNotCall(shown, position));
  countRequest(by);
  seat.call = { by: by.id, at: new Date(now).toISOString(), turn: position.turn, phase: position.phase };
  tellTable(room, seat, 'seat.called', `${by.name} asked whether ${seat.name} is still there.`);
}

export function giveToBot(asking: Asking, seat: TableSeat, level: ReadyBotLevel): void {
  const { room, by, now } = asking;
  assertOwnOrHost(asking, seat);
  const [shown, position] = inPlay(room, seat);
  if (seat === by && !seat.bot) delete seat.call;
  else refuseIf(whyNotGiveToBot(shown, position, now));
  countRequest(by);
  seat.bot = level;
  const text =
    seat === by ? 'handed their seat to a bot' : `gave the seat of ${seat.name}, who did not answer, to a bot`;
  tellTable(room, seat, 'seat.left', `${by.name} ${text}.`);
}

/** Answers a call, takes the seat back from a bot, and ends any offer of it. */
export function comeBack({ room, by }: Asking): void {
  inPlay(room, by);
  assertNotHeld(by);
  if (by.bot) tellTable(room, by, 'seat.back', `${by.name} took their seat back from the bot.`);
  else if (by.call) tellTable(room, by, 'seat.back', `${by.name} is here.`);
  by.bot = null;
  delete by.call;
  delete by.offer;
}

export function replaceHost({ room, by, now }: Asking): void {
  const host = room.table.seats.find((seat) => seat.host) ?? by;
  const [shown, position] = inPlay(room, host);
  if (host === by) refuseIf('You are the host already.');
  refuseIf(by.bot ? 'Take your own seat back first.' : whyNotReplaceHost(shown, position, now));
  countRequest(by);
  host.host = false;
  by.host = true;
  tellTable(room, by, 'seat.host', `${by.name} became the host, as ${host.name} is away.`);
}

export function offer(asking: Asking, seat: TableSeat, ticket: Ticket): void {
  const { room, by, now } = asking;
  assertOwnOrHost(asking, seat);
  assertNotHeld(seat);
  const [shown, position] = inPlay(room, seat);
  if (seat !== by || !seat.bot) refuseIf(whyNotOffer(shown, position, { clockMs: room.table.clockMs ?? 0 }, now));
  countRequest(by);
  seat.offer = ticket;
  const whose = seat === by ? 'their seat' : `the seat of ${seat.name}`;
  tellTable(room, seat, 'seat.offered', `${by.name} offered ${whose} to a newcomer.`);
}

export function withdrawOffer(asking: Asking, seat: TableSeat): void {
  assertOwnOrHost(asking, seat);
  if (seat.offer) tellTable(asking.room, seat, 'seat.offered', `The seat of ${seat.name} is no longer on offer.`);
  delete seat.offer;
}

/** The newcomer has the faction's secrets, and nothing that was the last person's own: devices, notes or whispers. */
export function seatNewcomer(room: StoredRoom, seat: TableSeat, name: string | undefined, tokenHash: string): void {
  inPlay(room, seat);
  if (name === undefined) throw new Refusal('bad-request', 'A newcomer needs a name.', 'name');
  const { table } = room;
  const { id, faction, ready, changes, linesSent, whispers = 0, whispersBefore = 0 } = seat;
  const heir = seat.host ? peopleAt(table).find((other) => other !== seat) : undefined;
  if (heir) heir.host = true;
  const counts = { changes, linesSent, whispersBefore: whispersBefore + whispers };
  const host = seat.host && !heir;
  table.seats[table.seats.indexOf(seat)] = { id, name, faction, bot: null, host, ready, tokenHash, ...counts };
  tellTable(room, seat, 'seat.taken', `${name} took over the seat of ${seat.name}.`);
  if (heir) tellTable(room, heir, 'seat.host', `${heir.name} became the host.`);
}
