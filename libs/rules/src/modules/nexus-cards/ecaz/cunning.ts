import { findFrame } from '@sietch/contracts';
import { mayTakeVidal, takeVidal, vidalOf } from '../../../factions/duke-vidal/control';
import { effect } from '../../../kernel/effects';
import type { Table } from '../../../kernel/game';
import type { Plugin } from '../../../kernel/plugins';
import { step } from '../../../kernel/steps';
import { confirming, nexusAction } from '../moments';
import { nexusUse } from '../use';

const card = 'ecaz';

const cunning = nexusUse({ card, role: 'cunning', rule: 'NXCARD-22' });

const claimed = effect('nexus-card.ecaz.vidal', 'turn');

/** Whether he is in a sealed plan is a secret, so it is enough that he could be. */
function isWithinReach(table: Table): boolean {
  const { heldBy } = vidalOf(table);
  const mayBeSealed = heldBy !== null && findFrame(table, 'battle')?.sealed.includes(heldBy);
  return !mayBeSealed && mayTakeVidal(table, card);
}

const claim = step('nexus-card.ecaz.claim', (game) => {
  claimed.add(game.public, card);
  takeVidal(game, card, cunning.rule, 'turn');
});

export const ecazCunning: Plugin = cunning.plugin({
  actions: [
    nexusAction(cunning, {
      kind: 'nexus-card.ecaz.vidal',
      available: ({ public: table }) => isWithinReach(table),
      ask: confirming(cunning, 'take Duke Vidal for this turn', () => [claim()]),
    }),
  ],
  modifiers: {
    mayTakeVidal: (usual, table, { faction }) => usual && !(faction === 'moritani' && claimed.has(table, card)),
    keepsVidal: (usual, table, { faction }) => usual || claimed.has(table, faction),
  },
});
