import { KWISATZ_HADERACH, leadersOf, SECTOR_COUNT, territory } from '@sietch/catalog';
import { CardId, type FactionId, type Plan } from '@sietch/contracts';
import { awaited } from '@sietch/rules';
import { scenario, type Scenario, type TestTable } from '@sietch/rules/testing';
import { seatedWithFirst } from './position';
import type { CaseOf, Outcome, Side, Stack } from './schema';

const HERO = 'cheap-hero';

/** Beyond its support, so that paying too much shows as an amount and not as an empty purse. */
const SPARE_SPICE = 5;

function cardCalled(id: string | null): CardId | null {
  const card = CardId.nullable().safeParse(id);
  if (!card.success) throw new Error(`The game has no card called ${id} yet.`);
  return card.data;
}

function planOf({ leader, kwisatzHaderach, weapon, defense, dial, spice }: Side): Plan {
  const companion = kwisatzHaderach ? KWISATZ_HADERACH : null;
  return { leader, companion, weapon: cardCalled(weapon), defense: cardCalled(defense), dial, support: spice };
}

function muster(position: Scenario, where: string, side: Side, opponent: Side): void {
  const { leader, weapon, defense } = planOf(side);
  position.forces(where, { [side.faction]: side.forces }).faction(side.faction, {
    spice: side.spice + SPARE_SPICE,
    hand: [leader === HERO ? HERO : null, weapon, defense].filter((card): card is CardId => card !== null),
    traitors: side.callsTraitor && opponent.leader ? [opponent.leader] : [],
    dead: leader === null ? leadersOf(side.faction) : [],
  });
  if (side.kwisatzHaderach) position.kwisatzHaderach();
}

function clearSector(where: string): number {
  const touched = territory(where).locations.map((id) => Number(id.split(':')[1]));
  let sector = SECTOR_COUNT;
  while (touched.includes(sector)) sector--;
  return sector;
}

/** Plays the battle out, declining every power. Returns the winner if it was given a choice of losses. */
function fight(table: TestTable, sides: Side[]): FactionId | undefined {
  table.playUntil('battle.plan');
  for (const side of sides) table.seats[side.faction].plans(planOf(side));
  for (const { faction, usesPoisonTooth } of sides) {
    if (usesPoisonTooth !== undefined)
      table.seats[faction].chooses('poison-tooth.use', usesPoisonTooth ? 'use' : 'skip');
  }
  for (const { faction, callsTraitor } of sides) {
    const seat = table.seats[faction];
    // Nobody is asked about a leader that the Kwisatz Haderach protects (ATR-10).
    if (seat.asked === 'battle.traitor') seat.chooses('battle.traitor', callsTraitor ? 'call' : 'silent');
  }
  const chooser = sides.find(({ faction }) => table.seats[faction].asked === 'battle.losses')?.faction;
  table.playUntil(() => awaited(table.game).length === 0);
  return chooser;
}

export function playBattle({ kind, mode, given }: CaseOf<'battle' | 'battle-ix'>): Outcome<'battle'> {
  const { territory: where, aggressor, defender } = given;
  const storm = clearSector(where);
  const position = scenario({
    mode,
    modules: kind === 'battle-ix' ? ['ix-cards'] : [],
    storm,
    factions: seatedWithFirst(aggressor.faction, storm),
  });
  muster(position, where, aggressor, defender);
  muster(position, where, defender, aggressor);
  const table = position.only('battle');
  if (awaited(table.game).length === 0) throw new Error(`There is no battle to fight in ${where}.`);

  const sides = [aggressor, defender];
  const chooser = fight(table, sides);
  const { winner = null, by } = table.public.lastBattle?.outcome ?? {};
  const leaderSpice = Number(table.logged('battle.leaderSpice')[0]?.data?.amount ?? 0);
  const dead = sides.flatMap(({ faction, leader }) => (leader === null ? [] : table.tanks(faction).leaders));
  const bySide = <Value>(read: (side: Side) => Value): Partial<Record<FactionId, Value>> =>
    Object.fromEntries(sides.map((side) => [side.faction, read(side)]));
  return {
    winner,
    explosion: by === 'explosion',
    leadersKilled: dead.filter((id) => id !== KWISATZ_HADERACH).toSorted(),
    kwisatzHaderachKilled: dead.includes(KWISATZ_HADERACH),
    leaderSpice,
    spicePaid: bySide(
      ({ faction, spice }) => spice + SPARE_SPICE + (faction === winner ? leaderSpice : 0) - table.seats[faction].spice,
    ),
    losses: bySide(({ faction }): Stack | null => {
      const { normal, elite } = table.seats[faction].standing.tanks;
      return faction === chooser ? null : [normal, elite];
    }),
  };
}
