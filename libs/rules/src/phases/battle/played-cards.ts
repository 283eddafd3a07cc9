import { type CardId, type FactionId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { preselect, prompt, subset } from '../../kernel/forms';
import type { Game, Table } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { modify } from '../../kernel/plugins';
import { release } from '../../kernel/reservations';
import { questionFor, step } from '../../kernel/steps';
import { discard } from '../../table/cards';
import { cardName, cardOption, inWords, The } from '../../table/words';
import { outcomeOf, wonByTraitor } from './outcome';
import { cardsOf, PLAN } from './plans';
import { battleOf, revealedPlan, sidesOf } from './sides';

const kept = effect<CardId>('battle.kept', 'battle');
const forfeited = effect<CardId>('battle.forfeited', 'battle');

/** The played cards that a side has taken back into its hand. */
export const keptCards = (table: Table, side: FactionId): CardId[] => kept.values(table, side);

/** Settles, at `battle.beforeCards`, that a side keeps a card that it played, whether it won or lost. */
export const keepPlayed = (table: Table, side: FactionId, card: CardId): void => kept.add(table, side, card);

/** Settles, at `battle.beforeCards`, that a side discards a card that it played. */
export const forfeitPlayed = (table: Table, side: FactionId, card: CardId): void => forfeited.add(table, side, card);

/** One copy of each of `taken` is left out. */
const less = (cards: CardId[], taken: CardId[]): CardId[] =>
  taken.reduce((left, card) => left.filter((_other, place) => place !== left.indexOf(card)), cards);

/** The played cards that a side may keep, or could have kept by winning, and whose fate is not yet settled. */
export function keepableByWinning(table: Table, faction: FactionId): CardId[] {
  const battle = battleOf(table);
  const played = cardsOf(revealedPlan(battle, faction));
  const usual = played.filter((card) => card !== 'cheap-hero');
  // A side that won by its own call used none of its cards (BATTLE-13, IXCARD-7).
  const cards = wonByTraitor(battle, faction) ? played : modify(table, 'keepableCards', usual, { faction });
  return less(cards, [...keptCards(table, faction), ...forfeited.values(table, faction)]);
}

function discardPlayed(game: Game, faction: FactionId, cards: CardId[]): void {
  if (cards.length === 0) return;
  log(game, 'cards.discarded', 'BATTLE-22', `${The(faction)} discarded ${inWords(cards.map(cardName))}.`, {
    faction,
    data: { cards },
  });
  for (const card of cards) discard(game, faction, card);
}

const chooseKept = questionFor<{ faction: FactionId; cards: CardId[] }>('battle.keep', (game, { faction, cards }) => {
  const options = distinct(cards).map(cardOption);
  const field = preselect(subset('keep', 'Keep', options, 0, options.length), distinct(cards));
  return prompt('You won. Which of the cards that you played do you keep?', [field], ({ keep }) => {
    for (const card of cards) if (keep.includes(card)) kept.add(game.public, faction, card);
    discardPlayed(
      game,
      faction,
      cards.filter((card) => !keep.includes(card)),
    );
  });
});

/** BATTLE-13, BATTLE-22 */
export const settleCards = step('battle.cards', (game) => {
  const table = game.public;
  const battle = battleOf(table);
  return sidesOf(battle).map((faction) => {
    release(game, faction, PLAN);
    const cards = outcomeOf(battle).winner === faction ? keepableByWinning(table, faction) : [];
    discardPlayed(
      game,
      faction,
      less(cardsOf(revealedPlan(battle, faction)), [...keptCards(table, faction), ...cards]),
    );
    return cards.length > 0 && chooseKept({ faction, cards });
  });
});
