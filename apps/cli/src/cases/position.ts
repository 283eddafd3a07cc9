import { CIRCLE_SECTORS, location } from '@sietch/catalog';
import { CLASSIC_FACTIONS, type FactionId, type LocationId } from '@sietch/contracts';
import { areAdvisors, standing, type Table } from '@sietch/rules';
import { scenario, type Scenario, type Setting } from '@sietch/rules/testing';
import type { Pieces, Stack } from './schema';

interface Board extends Pieces {
  spice?: Record<LocationId, number>;
  alliances?: [FactionId, FactionId][];
}

/** All six factions, seated so that one of them is the first player. */
export function seatedWithFirst(first: FactionId, storm: number): FactionId[] {
  const seat = Math.max(
    0,
    CIRCLE_SECTORS.findIndex((sector) => sector > storm),
  );
  return Array.from<FactionId>(CLASSIC_FACTIONS)
    .filter((faction) => faction !== first)
    .toSpliced(seat, 0, first);
}

export function setUp(setting: Setting, { forces, advisors, spice = {}, alliances = [] }: Board): Scenario {
  const position = scenario({ factions: [...CLASSIC_FACTIONS], ...setting });
  for (const [faction, stacks] of Object.entries(forces)) {
    for (const [place, stack] of Object.entries(stacks)) position.forces(place, { [faction]: stack });
  }
  for (const [place, count] of Object.entries(advisors)) position.advisors(place, count);
  for (const [place, amount] of Object.entries(spice)) position.spice(place, amount);
  for (const [one, other] of alliances) position.allies(one, other);
  return position;
}

/** The board as a case writes it. */
export function piecesOn(table: Table): Pieces {
  const pieces: Pieces = { forces: {}, advisors: {} };
  for (const faction of table.order) {
    for (const [place, { normal, elite }] of Object.entries(standing(table, faction).forces)) {
      if (areAdvisors(table, faction, location(place).territory.id)) pieces.advisors[place] = normal + elite;
      else (pieces.forces[faction] ??= {})[place] = [normal, elite] satisfies Stack;
    }
  }
  return pieces;
}
