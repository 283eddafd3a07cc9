import { isWorthless } from '@sietch/catalog';
import type { CardId, FactionId } from '@sietch/contracts';
import { audit, unplayedCount } from '../../../factions/choam/auditor';
import { behindShield, certain, standing, type Game } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { freeCards } from '../../../kernel/reservations';
import { step } from '../../../kernel/steps';
import { battleOf, opponentOf } from '../../../phases/battle/sides';
import { discard } from '../../../table/cards';
import { payIncome } from '../../../table/income';
import { cardName, The } from '../../../table/words';
import { nexusWindow } from '../moments';
import { nexusUse } from '../use';

const card = 'choam';
const PRICE = 2;

const selling = nexusUse({ card, role: 'secret-ally', rule: 'NXCARD-19' });
const auditing = nexusUse({ card, role: 'secret-ally', rule: 'NXCARD-20' });

/** Without CHOAM in the game, one worthless card is as good as another. */
function worthlessCard(game: Game, faction: FactionId): CardId | undefined {
  return freeCards(behindShield(game, faction)).find((held) => isWorthless(held));
}

const cashIn = step<FactionId>('nexus-card.choam.cashIn', (game, faction) => {
  const sold = certain(worthlessCard(game, faction), 'worthless card');
  payIncome(game, 'bank', faction, PRICE);
  const text = `${The(faction)} discarded ${cardName(sold)} for ${PRICE} spice.`;
  log(game, 'card.spent', selling.rule, text, { faction, data: { card: sold, amount: PRICE } });
  discard(game, faction, sold);
});

const collecting = nexusWindow(selling, {
  id: 'nexus-card.choam.sell',
  label: 'Spice is being collected',
  purpose: `discard a worthless card for ${PRICE} spice`,
  eligible: (table, faction) => standing(table, faction).handSize > 0,
  able: (game, faction) => worthlessCard(game, faction) !== undefined,
  then: (_table, faction) => [cashIn(faction)],
});

const look = step<FactionId>('nexus-card.choam.look', (game, faction) =>
  audit(game, faction, opponentOf(battleOf(game.public), faction), 1, auditing.rule),
);

const won = nexusWindow(auditing, {
  id: 'nexus-card.choam.audit',
  label: 'You have won a battle, and the loser holds cards that it did not play',
  purpose: "see a random card of the loser's",
  eligible: (table, faction) =>
    battleOf(table).outcome?.winner === faction && unplayedCount(table, opponentOf(battleOf(table), faction)) > 0,
  then: (_table, faction) => [look(faction)],
});

export const choamSecretAllies: Plugin[] = [
  selling.plugin({
    ...collecting.parts,
    triggers: [
      on('collection.income', 'nexus-card.choam.sell', () => [collecting.open({ text: 'Spice is being collected.' })]),
    ],
  }),
  auditing.plugin({
    ...won.parts,
    triggers: [
      on('battle.over', 'nexus-card.choam.audit', () => [
        won.open({ text: 'The played cards are kept or discarded.' }),
      ]),
    ],
  }),
];
