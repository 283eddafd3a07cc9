import { randomBytes, randomInt } from 'node:crypto';
import { FACTION_IDS, type FactionId, MIN_SEATS, Refusal, type SeatId } from '@sietch/contracts';
import { peopleAt, type StoredRoom, type Table } from '@sietch/platform';
import { GAME_FORMAT, newGame } from '@sietch/rules';
import type { Match } from './match';
import type { Played } from './play';

function assertStartable({ table, game }: StoredRoom): void {
  if (game !== null) throw new Refusal('conflict', 'The game has already started.');
  if (table.seats.length < MIN_SEATS) {
    throw new Refusal('conflict', `A game needs at least ${MIN_SEATS} seats. Invite a friend or add a bot.`);
  }
  const late = peopleAt(table).filter((seat) => !seat.host && !seat.ready);
  if (late.length > 0) throw new Refusal('conflict', `Not ready yet: ${late.map((seat) => seat.name).join(', ')}.`);
}

function dealFactions({ seats }: Table): Record<SeatId, FactionId> {
  const free = FACTION_IDS.filter((faction) => !seats.some((seat) => seat.faction === faction));
  const draw = (): FactionId => {
    const [faction] = free.splice(randomInt(free.length), 1);
    if (!faction) throw new Error('There are more seats than factions');
    return faction;
  };
  return Object.fromEntries(seats.map((seat) => [seat.id, seat.faction ?? draw()]));
}

const newSeed = (): string => randomBytes(32).toString('hex');

/** Turns a lobby into a match. */
export function openMatch(room: StoredRoom): { match: Match; played: Played } {
  assertStartable(room);
  const { table } = room;
  const factions = dealFactions(table);
  const bots = table.seats.flatMap((seat) => (seat.bot ? (factions[seat.id] ?? []) : []));
  const setup = { seed: newSeed(), rules: table.rules, factions: Object.values(factions), bots };
  const { game, events } = newGame(setup);
  const match: Match = {
    format: GAME_FORMAT,
    game,
    factions,
    botSeed: newSeed(),
    changes: {},
    promptsSent: {},
    logLengths: { events: 0, secrets: {} },
    clocks: [],
    quietUntil: 0,
  };
  return { match, played: { command: { setup }, entries: events } };
}
