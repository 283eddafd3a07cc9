import { DUKE_VIDAL } from '@sietch/catalog';
import { advantage, attempt } from '../../kernel/attempt';
import type { Game, Table } from '../../kernel/game';
import { on, type Plugin } from '../../kernel/plugins';
import { step, type Next } from '../../kernel/steps';
import { armyIn, clashesOf } from '../../phases/battle/clashes';
import { boardOf } from '../../table/board';
import { isCaptive } from '../../table/leaders';
import { occupants } from '../../table/occupancy';
import { seated } from '../seated';
import { mayTakeVidal, takeVidal, vidalOf } from './control';

const owner = 'moritani';
const STRONGHOLDS_NEEDED = 2;

/** VIDAL-5 */
const power = advantage({
  id: 'moritani.vidal',
  owner,
  label: 'Moritani takes Duke Vidal',
  rule: 'VIDAL-4',
  lasts: null,
  aimed: true,
});

function canTake(table: Table): boolean {
  const vidal = vidalOf(table);
  const hasHim = vidal.heldBy === owner && !isCaptive(vidal, DUKE_VIDAL);
  return vidal.alive && !hasHim && mayTakeVidal(table, owner);
}

const take = step('moritani.takeVidal', (game) => {
  if (canTake(game.public)) takeVidal(game, owner, 'VIDAL-4', 'turn');
});

function claim({ public: table }: Game): Next {
  const clashes = clashesOf(table, owner);
  const contested = boardOf(table).strongholds.filter(
    (id) => clashes.some(({ territory }) => territory === id) && !occupants(table, id).includes('ecaz'),
  );
  if (contested.length < STRONGHOLDS_NEEDED || !canTake(table)) return [];
  const aimedAt = table.order.filter(
    (faction) =>
      faction === vidalOf(table).heldBy || clashes.some((clash) => armyIn(clash, clash.defender).includes(faction)),
  );
  const text = `Moritani faces battles in ${contested.length} strongholds, and is about to take Duke Vidal.`;
  return [attempt(power, { text, aimedAt }, [take()])];
}

/** VIDAL-4 */
export const moritaniClaim: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  triggers: [on('shipment.end', 'moritani.vidal', claim)],
};
