import { isWorthless } from '@sietch/catalog';
import type { CardId, FactionId, Step } from '@sietch/contracts';
import { defeatedBy, keepInDefeat } from '../../../factions/moritani/defeat';
import { choice, prompt } from '../../../kernel/forms';
import type { Table } from '../../../kernel/game';
import { distinct } from '../../../kernel/lists';
import { on, type Plugin } from '../../../kernel/plugins';
import { questionFor } from '../../../kernel/steps';
import { keepableByWinning } from '../../../phases/battle/played-cards';
import { cardOption } from '../../../table/words';
import { nexusWindow } from '../moments';
import { nexusUse } from '../use';

const secretAlly = nexusUse({ card: 'moritani', role: 'secret-ally', rule: 'NXCARD-41' });

const keepable = (table: Table, faction: FactionId): CardId[] =>
  defeatedBy(table, faction) ? distinct(keepableByWinning(table, faction)) : [];

const keep = (faction: FactionId, card: CardId): Step =>
  keepInDefeat({ faction, card, rule: secretAlly.rule, why: 'by the Nexus card' });

const chooseCard = questionFor<{ faction: FactionId }>('nexus-card.moritani.which', ({ public: table }, { faction }) =>
  prompt(
    'Which card that you played do you keep?',
    [choice('card', 'Keep', keepable(table, faction).map(cardOption))],
    ({ card }) => [keep(faction, card)],
  ),
);

const lost = nexusWindow(secretAlly, {
  id: 'nexus-card.moritani.keep',
  label: 'You have lost a battle, and are about to discard the cards that you played',
  purpose: 'keep a card despite the defeat',
  stake: {
    label: 'weapons and defenses that you could keep',
    of: (table, faction) => keepable(table, faction).filter((card) => !isWorthless(card)).length,
  },
  eligible: (table, faction) => keepable(table, faction).length > 0,
  then: (table, faction) => {
    const [only, another] = keepable(table, faction);
    return [only && !another ? keep(faction, only) : chooseCard({ faction })];
  },
});

export const moritaniSecretAlly: Plugin = secretAlly.plugin({
  ...lost.parts,
  triggers: [
    on('battle.beforeCards', 'nexus-card.moritani.keep', () => [
      lost.open({ text: "The loser's cards are about to be discarded." }),
    ]),
  ],
});
