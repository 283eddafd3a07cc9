import type { FactionId, LocationId, TerritoryId } from '@sietch/contracts';
import { allyOf, standing, type Table } from '../../kernel/game';
import { fieldsOf, isPolarSink, occupants, territoriesOf } from '../../table/occupancy';

export interface Clash {
  territory: TerritoryId;
  field: LocationId[];
  aggressor: FactionId;
  defender: FactionId;
}

/** BATTLE-1, BATTLE-2: the battles that a faction has to fight. */
export function clashesOf(table: Table, aggressor: FactionId): Clash[] {
  return territoriesOf(table, aggressor).flatMap((territory) => {
    const present = occupants(table, territory);
    if (present.length < 2 || !present.includes(aggressor) || isPolarSink(territory)) return [];
    return fieldsOf(table, territory).flatMap((field) => {
      const inField = present.filter((faction) => field.some((id) => id in standing(table, faction).forces));
      if (!inField.includes(aggressor)) return [];
      return inField
        .filter((defender) => defender !== aggressor && defender !== allyOf(table, aggressor))
        .map((defender) => ({ territory, field, aggressor, defender }));
    });
  });
}
