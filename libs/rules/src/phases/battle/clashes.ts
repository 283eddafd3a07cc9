import type { FactionId, LocationId, TerritoryId } from '@sietch/contracts';
import { allyOf, type Table } from '../../kernel/game';
import { gather } from '../../kernel/lists';
import { modify } from '../../kernel/plugins';
import { stackAt, worldsWith } from '../../table/homeworlds';
import { armiesAmong, fieldsOf, isPolarSink, occupants, territoriesOf } from '../../table/occupancy';

export type Pair = [FactionId, FactionId];

export interface Clash {
  territory: TerritoryId;
  field: LocationId[];
  aggressor: FactionId;
  defender: FactionId;
  /** The aggressor or the defender with its partner, if they fight as one side. */
  pair?: Pair;
}

/** BATTLE-1, BATTLE-2: the battles that a faction has to fight. */
export function clashesOf(table: Table, aggressor: FactionId): Clash[] {
  return gather([...territoriesOf(table, aggressor), ...worldsWith(table, aggressor)], (territory) => {
    const present = occupants(table, territory);
    if (present.length < 2 || !present.includes(aggressor) || isPolarSink(territory)) return [];
    return fieldsOf(table, territory).flatMap((field) => {
      const inField = present.filter((faction) => field.some((id) => stackAt(table, faction, id)));
      if (!inField.includes(aggressor)) return [];
      const armies = armiesAmong(table, inField, territory);
      const own = armies.filter((army) => army.includes(aggressor));
      return armies
        .filter((army) => !army.includes(aggressor) && army[0] !== allyOf(table, aggressor))
        .map((army) => {
          const pair = [...own, army].find((members): members is Pair => members.length === 2);
          return { territory, field, aggressor, defender: army[0], ...(pair && { pair }) };
        });
    });
  });
}

/** BATTLE-4: whose turn it is to choose battles. */
export function battleChooser(table: Table): FactionId | undefined {
  return modify(table, 'turnOrder', table.order, { procedure: 'battles' }).find(
    (faction) => clashesOf(table, faction).length > 0,
  );
}

/** One of a clash's two factions, with any partner that fights beside it. */
export function armyIn({ pair }: Clash, faction: FactionId): FactionId[] {
  return pair?.includes(faction) ? pair : [faction];
}
