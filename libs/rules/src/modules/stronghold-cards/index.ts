import { CARDS, isWorthless } from '@sietch/catalog';
import type { FactionId, TerritoryId } from '@sietch/contracts';
import type { Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { dialOf, outcomeOf, slotsInEffect, wonByTraitor } from '../../phases/battle/outcome';
import { cardsOf, supportShares, type Slots } from '../../phases/battle/plans';
import { battleOf, opponentOf, revealedPlan } from '../../phases/battle/sides';
import { pay } from '../../table/spice';
import { territoryName, the, The } from '../../table/words';
import { switchedOn } from '../switched-on';
import { bringToBattle, favouredBy, handOut } from './holders';

const FREE_SUPPORT = 2;
const PER_WORTHLESS_CARD = 2;

/** HOLD-5: whether Carthag's card makes a Snooper of this defense. */
export function snoopsInCarthag({ weapon, defense }: Slots): boolean {
  return defense !== null && !isWorthless(defense) && !(weapon && CARDS[weapon].attacks.includes('poison'));
}

function reward(game: Game, faction: FactionId, card: TerritoryId, amount: number, rule: string): void {
  if (amount === 0) return;
  pay(game, 'bank', faction, amount);
  const text = `${The(faction)} gained ${amount} spice by the Stronghold Card of ${territoryName(card)}.`;
  log(game, 'stronghold-card.paid', rule, text, { faction, data: { card, amount } });
}

/** HOLD-7, HOLD-8 */
function payRewards(game: Game): void {
  const battle = battleOf(game.public);
  const { winner } = outcomeOf(battle);
  if (!winner || !battle.strongholdCard) return;
  const { holder, card } = battle.strongholdCard;
  if (card === 'sietch-tabr' && holder === winner) {
    reward(game, holder, card, Math.floor(dialOf(game.public, opponentOf(battle, holder))), 'HOLD-7');
  } else if (card === 'tueks-sietch') {
    const worthless = cardsOf(revealedPlan(battle, holder)).filter(isWorthless);
    reward(game, holder, card, PER_WORTHLESS_CARD * worthless.length, 'HOLD-8');
  }
}

function tellOfFreeSupport(game: Game): void {
  const battle = battleOf(game.public);
  const faction = favouredBy(game.public, 'arrakeen');
  if (!faction || wonByTraitor(battle, faction)) return;
  const amount = supportShares(game.public, faction, revealedPlan(battle, faction)).bank;
  const text = `The Bank paid ${amount} spice in support of ${the(faction)}, by the Stronghold Card of Arrakeen.`;
  if (amount > 0) log(game, 'stronghold-card.support', 'HOLD-4', text, { faction, data: { amount } });
}

export const strongholdCards: Plugin = {
  inPlay: switchedOn('stronghold-cards'),
  modifiers: {
    // HOLD-4
    supportCredit: (credit, table, { faction }) =>
      credit + (favouredBy(table, 'arrakeen') === faction ? FREE_SUPPORT : 0),
    // A Poison Tooth left unused was still played, and a Mirror Weapon is what it copies.
    protection: (stopped, table, { faction }) =>
      favouredBy(table, 'carthag') === faction &&
      [revealedPlan(battleOf(table), faction), slotsInEffect(table, faction)].every(snoopsInCarthag)
        ? [...stopped, 'poison']
        : stopped,
    // HOLD-6
    tieWinner: (usual, table) => favouredBy(table, 'habbanya-sietch') ?? usual,
  },
  triggers: [
    on('battle.begun', 'stronghold-cards.bring', bringToBattle),
    on('battle.decided', 'stronghold-cards.rewards', payRewards),
    on('battle.supportPaid', 'stronghold-cards.support', tellOfFreeSupport),
    on('mentat.end', 'stronghold-cards.handOut', handOut),
  ],
};
