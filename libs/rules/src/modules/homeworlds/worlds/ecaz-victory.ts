import type { FactionId, VictoryPath } from '@sietch/contracts';
import type { Table } from '../../../kernel/game';
import { groupBy } from '../../../kernel/lists';
import type { Plugin } from '../../../kernel/plugins';
import type { Victory } from '../../../phases/victory';
import { isHigh, occupierOf, worldsInPlay } from '../../../table/homeworlds';
import { occupies, strongholdsOf } from '../../../table/occupancy';
import { inWords, territoryName } from '../../../table/words';
import { withWorld } from './in-play';

const FACTIONS_TO_CONQUER = 2;

interface Conquest {
  /** A stronghold that the pair holds together. */
  shared: string | undefined;
  /** The worlds that it occupies, a list for each native faction. */
  taken: string[][];
}

/** Null for a side that cannot win this way. */
function conquestOf(table: Table, side: readonly FactionId[]): Conquest | null {
  if (side.length < 2 || !side.includes('ecaz') || !isHigh(table, 'ecaz')) return null;
  const shared = strongholdsOf(table, side).find((id) => side.every((faction) => occupies(table, faction, id)));
  const taken = worldsInPlay(table).filter(({ id }) => side.some((faction) => occupierOf(table, id) === faction));
  return {
    shared: shared && territoryName(shared),
    taken: [...groupBy(taken, ({ native }) => native).values()].map((worlds) => worlds.map(({ name }) => name)),
  };
}

function byConquest(table: Table, side: readonly FactionId[]): Victory | null {
  const conquest = conquestOf(table, side);
  if (!conquest?.shared || conquest.taken.length < FACTIONS_TO_CONQUER) return null;
  const how = `by holding ${conquest.shared} together and occupying ${inWords(conquest.taken.flat())}`;
  return { winners: [...side], by: 'strongholds', rule: 'HOME-47', how };
}

function pathOf({ shared, taken }: Conquest): VictoryPath {
  return {
    rule: 'HOME-47',
    counts: "conquests (a shared stronghold and two factions' homeworlds)",
    held: [...(shared ? [shared] : []), ...taken.slice(0, FACTIONS_TO_CONQUER).map((names) => inWords(names))],
    needed: 1 + FACTIONS_TO_CONQUER,
  };
}

/** HOME-47 */
export const ecazVictory: Plugin = {
  inPlay: withWorld('ecaz'),
  modifiers: {
    sideVictory: (usual, table, { side }) => usual ?? byConquest(table, side),
    victoryPaths: (paths, table, { side }) => {
      const conquest = conquestOf(table, side);
      return conquest ? [...paths, pathOf(conquest)] : paths;
    },
  },
};
