import { location, LOCATIONS, SECTOR_COUNT, sectorAfter } from '@sietch/catalog';
import type { FactionId, Group, LocationId, Step } from '@sietch/contracts';
import { declaration } from '../kernel/declarations';
import { number, prompt } from '../kernel/forms';
import { frameOf, within } from '../kernel/frames';
import { certain, standing, type Table } from '../kernel/game';
import { span, sum } from '../kernel/lists';
import { log } from '../kernel/log';
import { modify, moment } from '../kernel/plugins';
import { question, step, type StepMaker } from '../kernel/steps';
import { openWindow, type WindowKind } from '../kernel/windows';
import { lose } from '../table/forces';
import { forcesAt } from '../table/occupancy';
import { destroySpice } from '../table/spice';
import { countOf } from '../table/stacks';
import { capitalised, counted, inWords, the } from '../table/words';

const STRIKE = { words: 'to the storm', rule: 'STORM-6' };

export const stormWindow: WindowKind = {
  id: 'storm',
  label: 'The storm is about to move',
  rule: 'STORM-4',
  default: 'brief',
};

/** ORDER-2 */
export function stormOrder(table: Table): FactionId[] {
  const gap = (faction: FactionId): number =>
    (standing(table, faction).circle - table.storm - 1 + SECTOR_COUNT) % SECTOR_COUNT;
  return table.order.toSorted((a, b) => gap(a) - gap(b));
}

/** STORM-2, STORM-5: the locations that a move of this distance strikes, in order. */
export function stormPath(table: Table, distance: number): LocationId[] {
  return span(table.turn === 1 ? distance : 1, distance).flatMap((steps) => {
    const sector = sectorAfter(table.storm, steps);
    return LOCATIONS.filter((place) => place.sector === sector).map(({ id }) => id);
  });
}

/** STORM-6, STORM-7 */
export function isExposed(table: Table, id: LocationId): boolean {
  const { terrain, sheltered } = location(id).territory;
  return modify(table, 'exposedToStorm', terrain === 'sand' && !sheltered, { location: id });
}

/** A faction's forces that the coming move of the storm will strike. */
export function forcesInStormPath(table: Table, faction: FactionId): Group {
  const path = stormPath(table, frameOf(table, 'storm').distance);
  return forcesAt(
    table,
    faction,
    path.filter((id) => isExposed(table, id)),
  );
}

const dials = declaration<number>('storm.dial');

const dial = question('storm.dial', {
  who: (table) => table.dialers,
  ask: (game, _args, faction) => {
    const first = game.public.turn === 1;
    const title = first
      ? 'Dial the first storm in secret: it is placed as far past sector 1 as both dials add up to'
      : 'Dial the storm in secret: it moves as far as both dials add up to';
    const field = first ? number('dial', 'Your dial', 0, 20) : number('dial', 'Your dial', 1, 3);
    return prompt(title, [field], (answer) => dials.seal(game, faction, answer.dial));
  },
});

const revealDials = step('storm.revealDials', (game) => {
  const table = game.public;
  const shown = table.dialers.map((faction) => ({ faction, dial: certain(dials.take(game, faction), 'dial') }));
  const distance = sum(shown.map((entry) => entry.dial));
  frameOf(table, 'storm').distance = distance;
  const text = `${capitalised(inWords(shown.map((entry) => `${the(entry.faction)} dialed ${entry.dial}`)))}.`;
  log(game, 'storm.dialed', table.turn === 1 ? 'STORM-1' : 'STORM-3', text, { data: { dials: shown, distance } });
});

const dialStorm = step('storm.dials', () => [dial(), revealDials()]);

/** STORM-4: after any play the window opens again, so that either card may answer the other. */
export const stormCards: StepMaker<undefined> = step('storm.cards', ({ public: table }) => {
  const { distance } = frameOf(table, 'storm');
  const text = `The storm is about to move ${counted(distance, 'sector')}, to sector ${sectorAfter(table.storm, distance)}.`;
  return [openWindow(stormWindow, { text }, [stormCards()])];
});

const moveStorm = step('storm.move', (game) => {
  const table = game.public;
  const { distance } = frameOf(table, 'storm');
  const path = stormPath(table, distance);
  const from = table.storm;
  table.storm = sectorAfter(from, distance);
  table.order = stormOrder(table);
  const [rule, moved] =
    table.turn === 1 ? ['STORM-2', 'was placed in'] : ['STORM-5', `moved ${counted(distance, 'sector')}, to`];
  const text = `The storm ${moved} sector ${table.storm}. First player: ${the(certain(table.order[0], 'first player'))}.`;
  log(game, 'storm.moved', rule, text, { data: { from, to: table.storm, distance } });
  destroySpice(game, path, STRIKE);
  const locations = path.filter((id) => isExposed(table, id));
  const losses = locations.flatMap((id) =>
    table.order.flatMap((faction): Step[] => {
      const among = forcesAt(table, faction, [id]);
      const present = countOf(among);
      if (present === 0) return [];
      return [
        lose({
          faction,
          among,
          count: modify(table, 'stormLosses', present, { faction, location: id }),
          cause: STRIKE,
        }),
      ];
    }),
  );
  return [...losses, moment('storm.struck', { locations })];
});

/** The storm moves the distance in its frame. */
const stormStrikes = step('storm.strikes', () => [moment('storm.moving'), moveStorm(), moment('board.settled')]);

export const stormPhase = step('storm', ({ public: table }) => {
  const distance = table.turn === 1 ? [dialStorm()] : [modify(table, 'stormDistance', dialStorm(), null), stormCards()];
  return [within({ kind: 'storm', distance: 0 }, [...distance, moment('storm.measured'), stormStrikes()])];
});
