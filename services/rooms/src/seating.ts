import { FACTIONS } from '@sietch/catalog';
import {
  type AddBotBody,
  type ChangeBotBody,
  type FactionId,
  type JoinBody,
  MAX_SEATS,
  Refusal,
  type SeatId,
} from '@sietch/contracts';
import { peopleAt, type Table, type TableSeat } from '@sietch/platform';

/** Each person who sits down may fill a share of the chat, so leaving and joining must have an end. */
export const MAX_SEATS_ISSUED = 200;

export function chooseFaction(table: Table, seat: TableSeat, faction: FactionId | null): void {
  const holder = faction && table.seats.find((other) => other !== seat && other.faction === faction);
  if (holder) {
    const detail = `${holder.name} already plays the ${FACTIONS[faction].name}. Choose another faction.`;
    throw new Refusal('conflict', detail, 'faction');
  }
  seat.faction = faction;
}

function addSeat(table: Table, faction: FactionId | null, sitter: Omit<TableSeat, 'id' | 'faction'>): TableSeat {
  if (table.seats.length >= MAX_SEATS) throw new Refusal('conflict', `The room is full: it has ${MAX_SEATS} seats.`);
  const seat: TableSeat = { id: `s${++table.seatsIssued}`, faction: null, ...sitter };
  chooseFaction(table, seat, faction);
  table.seats.push(seat);
  return seat;
}

/** The first person to sit is the host. */
export function seatPerson(table: Table, { name, faction = null }: JoinBody, tokenHash: string): TableSeat {
  if (table.seatsIssued >= MAX_SEATS_ISSUED) {
    throw new Refusal('conflict', `This room has given out ${MAX_SEATS_ISSUED} seats. Ask its host to open another.`);
  }
  return addSeat(table, faction, { name, bot: null, host: table.seats.length === 0, ready: false, tokenHash });
}

function freeBotName(table: Table): string {
  let number = 1;
  while (table.seats.some((seat) => seat.name === `Bot ${number}`)) number++;
  return `Bot ${number}`;
}

export function seatBot(table: Table, { level: bot, faction = null }: AddBotBody): TableSeat {
  return addSeat(table, faction, { name: freeBotName(table), bot, host: false, ready: true, tokenHash: null });
}

export function seatCalled(table: Table, id: SeatId): TableSeat {
  const seat = table.seats.find((candidate) => candidate.id === id);
  if (!seat) throw new Refusal('not-found', 'This room has no such seat.');
  return seat;
}

export function botAt(table: Table, id: SeatId): TableSeat {
  const seat = seatCalled(table, id);
  if (seat.bot === null) throw new Refusal('forbidden', `${seat.name} is a person, not a bot.`);
  return seat;
}

export function guestAt(table: Table, id: SeatId): TableSeat {
  const seat = seatCalled(table, id);
  if (seat.host) throw new Refusal('forbidden', 'That is your own seat. Leave the table instead.');
  return seat;
}

export function changeBot(table: Table, seat: TableSeat, { level, faction }: ChangeBotBody): void {
  if (level !== undefined) seat.bot = level;
  if (faction !== undefined) chooseFaction(table, seat, faction);
}

/** The host's role passes to the next person. When none is left, the bots go too and the room closes. */
export function unseat(table: Table, seat: TableSeat): void {
  table.seats = table.seats.filter((other) => other !== seat);
  const [next] = peopleAt(table);
  if (!next) table.seats = [];
  else if (seat.host) next.host = true;
}
