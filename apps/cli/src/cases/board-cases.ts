import { location } from '@sietch/catalog';
import { awaited } from '@sietch/rules';
import type { TestSeat } from '@sietch/rules/testing';
import { piecesOn, seatedWithFirst, setUp } from './position';
import type { CaseOf, Outcome } from './schema';

/** The move form leaves out forces that have nowhere to go. */
function mayLift(seat: TestSeat, from: string): boolean {
  const { id } = location(from).territory;
  if (!seat.options('move.group').includes('move')) return false;
  if (!seat.options('move.group', 'from', 'move').includes(id)) return false;
  const field = seat.field('move.group', 'forces', 'move', id);
  return field.type === 'counts' && field.slots.some(({ ref }) => ref === `location:${from}`);
}

export function playReach({ mode, given }: CaseOf<'reach'>): Outcome<'reach'> {
  const { storm, mover, from } = given;
  const stack = given.forces[mover]?.[from];
  if (!stack) throw new Error(`${mover} has no forces in ${from}.`);
  // The mover goes first, since the end of another faction's turn can change the board (ALLY-6, BG-13).
  const table = setUp({ mode, storm, factions: seatedWithFirst(mover, storm) }, given).only('shipment');
  const { guild, [mover]: seat } = table.seats;
  table.playUntil(() => guild.asked === 'guild.timing' || seat.asked === 'shipment.ship');
  if (guild.asked === 'guild.timing') guild.chooses('guild.timing', mover === 'guild' ? 'now' : 'wait');
  seat.skipsShipment();
  return { destinations: mayLift(seat, from) ? seat.destinations({ [from]: stack }).toSorted() : [] };
}

/** Weather Control sets the distance, as it alone can give any from 0 to 10. */
export function playStorm({ mode, given }: CaseOf<'storm'>): Outcome<'storm'> {
  const position = setUp({ mode, storm: given.from }, given)
    .faction('atreides', { hand: ['weather-control'] })
    .orders('atreides', 'storm', 'play');
  if (given.shieldWallDestroyed) position.shieldWallDestroyed();
  const table = position.only('storm').playUntil('weather-control.distance');
  table.seats.atreides.answers('weather-control.distance', { distance: given.distance });
  if (awaited(table.game).length > 0) throw new Error(`The storm leaves a choice. ${table.status}`);
  return { storm: table.public.storm, spice: table.public.spice, ...piecesOn(table.public) };
}

export function playCollection({ mode, given }: CaseOf<'collection'>): Outcome<'collection'> {
  const table = setUp({ mode, storm: given.storm }, given).only('collection');
  // Everyone began with nothing.
  const purses = table.public.order.map((faction) => [faction, table.seats[faction].spice] as const);
  return { gains: Object.fromEntries(purses.filter(([, spice]) => spice > 0)), spice: table.public.spice };
}

export function playVictory({ mode, given }: CaseOf<'victory'>): Outcome<'victory'> {
  const { turn, storm, factions, prediction } = given;
  const position = setUp({ mode, turn, storm, factions }, given);
  if (prediction) position.faction('bene-gesserit', { prediction });
  return { winners: position.only('mentat').public.winners.toSorted() };
}
