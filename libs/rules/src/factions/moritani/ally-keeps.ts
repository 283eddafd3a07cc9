import type { FactionId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { choice, menu, offer, plainOffer } from '../../kernel/forms';
import { allyOf } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor } from '../../kernel/steps';
import { keepableByWinning } from '../../phases/battle/played-cards';
import { cardName, cardOption, The } from '../../table/words';
import { seated } from '../seated';
import { defeatedBy, keepInDefeat } from './defeat';

const owner = 'moritani';

const power = advantage({
  id: 'moritani.allyKeeps',
  owner,
  label: "Moritani's ally keeps a card after a defeat",
  rule: 'MOR-6',
  lasts: null,
  aimed: true,
});

const chooseCard = questionFor<{ faction: FactionId; winner: FactionId }>(
  'moritani.allyKeeps',
  ({ public: table }, { faction, winner }) => {
    const cards = distinct(keepableByWinning(table, faction)).map(cardOption);
    return menu("You lost. As Moritani's ally, you may keep one card that you played", [
      offer({ id: 'keep', label: 'Keep a card' }, [choice('card', 'Card', cards)], ({ card }) => {
        const text = `${The(faction)} asked to keep ${cardName(card)}, as Moritani's ally.`;
        return [
          attempt(power, { text, aimedAt: [winner] }, [
            keepInDefeat({ faction, card, rule: 'MOR-6', why: "as Moritani's ally" }),
          ]),
        ];
      }),
      plainOffer('skip', 'Keep none'),
    ]);
  },
);

/** MOR-6, MOR-14 */
export const allyKeeps: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  triggers: [
    on('battle.beforeCards', 'moritani.allyKeeps', ({ public: table }) => {
      const faction = allyOf(table, owner);
      const winner = faction && defeatedBy(table, faction);
      return [winner && keepableByWinning(table, faction).length > 0 && chooseCard({ faction, winner })];
    }),
  ],
};
