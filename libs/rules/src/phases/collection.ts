import { location } from '@sietch/catalog';
import { FORCE_KINDS, type FactionId, type Stack } from '@sietch/contracts';
import { standing, type Table } from '../kernel/game';
import { sum } from '../kernel/lists';
import { log } from '../kernel/log';
import { modify } from '../kernel/plugins';
import { step } from '../kernel/steps';
import { areAdvisors, occupiesCity } from '../table/occupancy';
import { changePile, pay } from '../table/spice';
import { locationName, The } from '../table/words';

/** COLLECT-1, COLLECT-2: the most spice that a stack can gather. */
function harvestOf(table: Table, faction: FactionId, stack: Stack): number {
  const usual = occupiesCity(table, faction) ? 3 : 2;
  // NOFIELD-4
  const forces = { ...stack, normal: stack.normal + (stack.token ?? 0) };
  return sum(FORCE_KINDS.map((kind) => forces[kind] * modify(table, 'collectionRate', usual, { faction, kind })));
}

export const collectionPhase = step('collection', (game) => {
  const table = game.public;
  for (const faction of table.order) {
    const rule = occupiesCity(table, faction) ? 'COLLECT-2' : 'COLLECT-1';
    for (const [id, stack] of Object.entries(standing(table, faction).forces)) {
      const amount = Math.min(table.spice[id] ?? 0, harvestOf(table, faction, stack));
      if (amount === 0 || areAdvisors(table, faction, location(id).territory.id)) continue;
      changePile(table, id, -amount);
      pay(game, 'bank', faction, amount);
      const text = `${The(faction)} collected ${amount} spice in ${locationName(id)}.`;
      log(game, 'spice.collected', rule, text, { faction, data: { location: id, amount } });
    }
  }
});
