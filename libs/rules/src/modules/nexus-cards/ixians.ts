import { isWorthless } from '@sietch/catalog';
import { commitPurchase, keepPurchase, purchaseOf, replacePurchase } from '../../factions/ixians/ally-replacement';
import { rowSight } from '../../factions/ixians/sight';
import { technologySwap } from '../../factions/ixians/technology';
import { effect } from '../../kernel/effects';
import { on, type Plugin } from '../../kernel/plugins';
import { step } from '../../kernel/steps';
import { isPlanning } from '../../phases/battle/sides';
import { The } from '../../table/words';
import { betrayalOf, confirming, nexusAction, nexusWindow } from './moments';
import { nexusUse } from './use';

const card = 'ixians';
const cunning = nexusUse({ card, role: 'cunning', rule: 'NXCARD-37' });
const secretAlly = nexusUse({ card, role: 'secret-ally', rule: 'NXCARD-38' });

const drilled = effect('nexus-card.suboids', 'turn');
const drill = step('nexus-card.drillSuboids', ({ public: table }) => drilled.add(table, card));

const bought = nexusWindow(secretAlly, {
  id: 'nexus-card.ixians.purchase',
  label: 'You have won a card at auction (an order to play replaces only a worthless one)',
  purpose: 'replace the card just bought',
  byOrder: (game, faction) => isWorthless(purchaseOf(game, faction)),
  then: (_table, faction) => [replacePurchase({ faction, rule: secretAlly.rule })],
});

export const ixiansCard: Plugin[] = [
  betrayalOf(nexusUse({ card, role: 'betrayal', rule: 'NXCARD-35' }), rowSight, {
    id: 'nexus-card.ixians.rowSight',
    label: 'The Ixians are about to look at the cards for auction',
    purpose: 'keep the Ixians from the cards for auction',
  }),
  betrayalOf(nexusUse({ card, role: 'betrayal', rule: 'NXCARD-36', advanced: true }), technologySwap, {
    id: 'nexus-card.ixians.technology',
    label: 'The Ixians are about to swap a card by Technology',
    purpose: 'stop the swap',
  }),
  cunning.plugin({
    actions: [
      nexusAction(cunning, {
        kind: 'nexus-card.ixians.cunning',
        available: (game, faction) => isPlanning(game.public, faction),
        ask: confirming(cunning, 'have each suboid count 1 for the rest of this turn', () => [drill()]),
      }),
    ],
    modifiers: {
      worth: (usual, table, { faction, kind }) =>
        kind === 'normal' && drilled.has(table, faction) ? { alone: 1, supported: null } : usual,
    },
  }),
  secretAlly.plugin({
    ...bought.parts,
    triggers: [
      on('auction.bought', 'nexus-card.ixians.purchase', (game, { faction }) =>
        secretAlly.might(game.public, faction) && commitPurchase(game, faction)
          ? [bought.open({ text: `${The(faction)} won a card.`, only: faction }), keepPurchase(faction)]
          : [],
      ),
    ],
  }),
];
