import { location, territory } from '@sietch/catalog';
import type { Answer, FactionId, Field, JourneyExtras, LocationId, Option, TerritoryId } from '@sietch/contracts';
import { choice, preselect, prompt } from '../../kernel/forms';
import { certain, type Game, type Table } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, type Next } from '../../kernel/steps';
import { outcomeOf } from '../../phases/battle/outcome';
import { battleOf } from '../../phases/battle/sides';
import type { Detail } from '../../table/journey';
import { enteredBy, routeChoices, type Trip } from '../../table/routes';
import { changePile, pay } from '../../table/spice';
import { locationName, territoryName, the, The } from '../../table/words';
import { battleBand, normalBand, withSkills } from './bands';

const SOWN = 3;
/** SAND-7: stands for a territory's only pile. */
const TAKE = 'take';

const spiceAt = (table: Table, id: LocationId): number => table.spice[id] ?? 0;

export function pilesIn(table: Table, id: TerritoryId): LocationId[] {
  return territory(id).locations.filter((place) => spiceAt(table, place) > 0);
}

const territoriesWithSpice = (table: Table): TerritoryId[] =>
  Object.keys(table.spice).map((id) => location(id).territory.id);

/** SAND-2 */
const mayCollect = (table: Table, faction: FactionId): boolean => normalBand(table, 'sandmaster') === faction;

function pileOption(table: Table, id: LocationId, change: number): Option {
  const amount = spiceAt(table, id);
  return { id, label: `Sector ${location(id).sector}: ${amount} → ${amount + change}`, ref: `pile:${id}` };
}

const fieldName = (id: TerritoryId): string => `pile:${id}`;

/** SAND-5 to SAND-7, SAND-33: the largest pile is preselected. */
function pileField(table: Table, id: TerritoryId): Field {
  const piles = pilesIn(table, id);
  const largest = piles.reduce((best, pile) => (spiceAt(table, pile) > spiceAt(table, best) ? pile : best));
  const amount = spiceAt(table, largest);
  const options =
    piles.length > 1
      ? piles.map((pile) => pileOption(table, pile, -1))
      : [{ id: TAKE, label: `Take 1: ${amount} → ${amount - 1}`, ref: `pile:${largest}` }];
  const field = choice(fieldName(id), `Sandmaster: spice in ${territoryName(id)}`, [
    ...options,
    { id: 'none', label: 'Leave it' },
  ]);
  return preselect(field, piles.length > 1 ? largest : TAKE);
}

/** SAND-1, SAND-3: one field for each entered territory that has a pile, if the faction may collect. */
function pileDetail(table: Table, faction: FactionId, entered: readonly TerritoryId[]): Detail {
  const rich = mayCollect(table, faction) ? distinct(entered).filter((id) => pilesIn(table, id).length > 0) : [];
  const read = (answer: Answer): JourneyExtras => {
    const named = rich.flatMap((id) =>
      pilesIn(table, id).filter((pile) => [TAKE, pile].includes(String(answer[fieldName(id)]))),
    );
    return named.length > 0 ? { collect: Object.fromEntries(named.map((pile) => [pile, spiceAt(table, pile)])) } : {};
  };
  return { fields: rich.map((id) => pileField(table, id)), read };
}

/** The spice that a move collects by its best route. */
export function sandmasterHaul(table: Table, trip: Trip): number {
  if (!mayCollect(table, trip.faction)) return 0;
  const marks = territoriesWithSpice(table);
  return enteredBy(routeChoices(table, trip, marks)[0] ?? []).filter((id) => marks.includes(id)).length;
}

/** SAND-9 */
function takePiles(game: Game, { faction, extras }: { faction: FactionId; extras?: JourneyExtras }): void {
  for (const id of Object.keys(extras?.collect ?? {})) {
    changePile(game.public, id, -1);
    pay(game, 'bank', faction, 1);
    const text = `${The(faction)} took 1 spice from ${locationName(id)} with Sandmaster, leaving ${spiceAt(game.public, id)}.`;
    log(game, 'sandmaster.collected', 'SAND-1', text, { faction, data: { location: id, amount: 1 } });
  }
}

function sow(game: Game, faction: FactionId, id: LocationId): void {
  changePile(game.public, id, SOWN);
  const text = `The Sandmaster of ${the(faction)} added ${SOWN} spice to ${locationName(id)}.`;
  log(game, 'sandmaster.added', 'SAND-32', text, { faction, data: { location: id, amount: SOWN } });
}

const choosePile = questionFor<{ faction: FactionId }>('skill.sandmaster', (game, { faction }) => {
  const options = pilesIn(game.public, battleOf(game.public).territory).map((id) => pileOption(game.public, id, SOWN));
  return prompt(`Sandmaster: which pile gains ${SOWN} spice?`, [choice('pile', 'Pile', options)], ({ pile }) =>
    sow(game, faction, pile),
  );
});

/** SAND-32 */
function afterVictory(game: Game): Next {
  const battle = battleOf(game.public);
  const faction = battleBand(game.public, 'sandmaster');
  const piles = pilesIn(game.public, battle.territory);
  if (faction !== outcomeOf(battle).winner || piles.length === 0) return [];
  return piles.length > 1 ? [choosePile({ faction })] : sow(game, faction, certain(piles[0], 'pile'));
}

export const sandmaster: Plugin = {
  inPlay: withSkills,
  modifiers: {
    routeMarks: (marks, table, { faction }) =>
      mayCollect(table, faction) ? [...marks, ...territoriesWithSpice(table)] : marks,
    journeyDetails: (details, table, { faction, entered }) => [...details, pileDetail(table, faction, entered)],
    // SAND-10
    extrasStand: (stands, table, { faction, extras: { collect = {} } }) =>
      stands &&
      Object.entries(collect).every(([id, amount]) => mayCollect(table, faction) && spiceAt(table, id) === amount),
  },
  triggers: [
    on('relocated', 'skill.sandmaster', takePiles),
    // SAND-22
    on('carried', 'skill.sandmasterCarried', takePiles),
    on('battle.afterLosses', 'skill.sandmasterVictory', afterVictory),
  ],
};
