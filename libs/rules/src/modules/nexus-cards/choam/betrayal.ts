import { standing } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import type { Plugin } from '../../../kernel/plugins';
import { step } from '../../../kernel/steps';
import { discard, randomFreeCard } from '../../../table/cards';
import { cardName } from '../../../table/words';
import { confirming, nexusAction } from '../moments';
import { nexusUse } from '../use';

const card = 'choam';

const betrayal = nexusUse({ card, role: 'betrayal', rule: 'NXCARD-17' });

const forfeit = step('nexus-card.choam.forfeit', (game) => {
  const lost = randomFreeCard(game, card);
  if (!lost) return log(game, 'card.forfeited', betrayal.rule, 'CHOAM had no card free to lose.', { faction: card });
  log(game, 'card.forfeited', betrayal.rule, `CHOAM lost ${cardName(lost)} at random.`, {
    faction: card,
    data: { card: lost },
  });
  discard(game, card, lost);
});

export const choamBetrayal: Plugin = betrayal.plugin({
  actions: [
    nexusAction(betrayal, {
      kind: 'nexus-card.choam.discard',
      available: ({ public: table }) => standing(table, card).handSize > 0,
      ask: confirming(betrayal, 'make CHOAM discard a random card', () => [forfeit()]),
    }),
  ],
});
