import { location } from '@sietch/catalog';
import { standing } from '../kernel/game';
import { log } from '../kernel/log';
import { step } from '../kernel/steps';
import { areAdvisors, occupiesCity } from '../table/occupancy';
import { changePile, pay } from '../table/spice';
import { sizeOf } from '../table/stacks';
import { locationName, The } from '../table/words';

export const collectionPhase = step('collection', (game) => {
  const table = game.public;
  for (const faction of table.order) {
    const [rate, rule] = occupiesCity(table, faction) ? [3, 'COLLECT-2'] : [2, 'COLLECT-1'];
    for (const [id, stack] of Object.entries(standing(table, faction).forces)) {
      const amount = Math.min(table.spice[id] ?? 0, rate * sizeOf(stack));
      if (amount === 0 || areAdvisors(table, faction, location(id).territory.id)) continue;
      changePile(table, id, -amount);
      pay(game, 'bank', faction, amount);
      const text = `${The(faction)} collected ${amount} spice in ${locationName(id)}.`;
      log(game, 'spice.collected', rule, text, { faction, data: { location: id, amount } });
    }
  }
});
