import type { FactionId } from '@sietch/contracts';
import type { Table } from '../../../kernel/game';
import { distinct } from '../../../kernel/lists';
import type { Plugin } from '../../../kernel/plugins';
import type { Victory } from '../../../phases/victory';
import { isHigh, occupierOf, worldsInPlay } from '../../../table/homeworlds';
import { occupies, strongholdsOf } from '../../../table/occupancy';
import { inWords, territoryName } from '../../../table/words';
import { withWorld } from './in-play';

function byConquest(table: Table, side: readonly FactionId[]): Victory | null {
  if (side.length < 2 || !side.includes('ecaz') || !isHigh(table, 'ecaz')) return null;
  const shared = strongholdsOf(table, side).find((id) => side.every((faction) => occupies(table, faction, id)));
  const taken = worldsInPlay(table).filter(({ id }) => side.some((faction) => occupierOf(table, id) === faction));
  if (!shared || distinct(taken.map(({ native }) => native)).length < 2) return null;
  const how = `by holding ${territoryName(shared)} together and occupying ${inWords(taken.map(({ name }) => name))}`;
  return { winners: [...side], by: 'strongholds', rule: 'HOME-47', how };
}

/** HOME-47 */
export const ecazVictory: Plugin = {
  inPlay: withWorld('ecaz'),
  modifiers: { sideVictory: (usual, table, { side }) => usual ?? byConquest(table, side) },
};
