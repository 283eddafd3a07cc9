import type { CardId, FactionId } from '@sietch/contracts';
import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import { choice, menu, offer, plainOffer, type Choosable } from '../../kernel/forms';
import { allyOf, behindShield, certain, sideOf, standing, type Game, type Table } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { log, tell } from '../../kernel/log';
import { freeCards, release, releaseAll, reserve } from '../../kernel/reservations';
import { questionFor, step, type Steps } from '../../kernel/steps';
import { interruption } from '../../table/any-time';
import { addToHand, takeFromHand } from '../../table/cards';
import { cardName, cardOption, the, The } from '../../table/words';

const owner = 'choam';
const SWAP = 'choam.swap';

/** CHOAM-32 */
export const swapping = advantage({
  id: SWAP,
  owner,
  label: 'CHOAM and its ally swap a card',
  rule: 'CHOAM-19',
  lasts: 'turn',
});

const proposed = effect('choam.swapProposed', 'phase');
const swapped = effect('choam.swapped', 'turn');

/** CHOAM-19 */
export function maySwap(table: Table): boolean {
  const ally = allyOf(table, owner);
  const used = proposed.has(table, owner) || swapped.has(table, owner) || isCancelled(table, swapping);
  return ally !== null && !used && sideOf(table, owner).every((side) => standing(table, side).handSize > 0);
}

export function cardsToGive(game: Game, faction: FactionId): Choosable<CardId>[] {
  return distinct(freeCards(behindShield(game, faction))).map(cardOption);
}

// The cards are secret, so they wait in reservations and not in these steps.
const exchange = step<FactionId>('choam.exchange', (game, ally) => {
  swapped.add(game.public, owner);
  log(game, 'swap.made', 'CHOAM-19', `CHOAM and ${the(ally)} swapped a card.`, {
    faction: owner,
    data: { with: ally },
  });
  const give = (from: FactionId, to: FactionId): CardId => {
    const card = certain(release(game, from, SWAP)?.cards[0], 'card to swap');
    takeFromHand(game, from, card);
    tell(game, [from], 'card.lost', 'CHOAM-19', `${cardName(card)} went to ${the(to)}.`, {
      faction: from,
      data: { card, to },
    });
    return card;
  };
  const [given, taken] = [give(owner, ally), give(ally, owner)];
  addToHand(game, ally, given, 'CHOAM-19');
  addToHand(game, owner, taken, 'CHOAM-19');
});

const callOff = step('choam.callOffSwap', (game) => releaseAll(game, SWAP));

const answer = questionFor<{ faction: FactionId }>('choam.swapAnswer', (game, { faction }) =>
  menu('CHOAM proposes that you swap one card each, unseen', [
    offer({ id: 'accept', label: 'Swap' }, [choice('card', 'Give', cardsToGive(game, faction))], ({ card }) => {
      reserve(game, faction, SWAP, { cards: [card] });
      const text = `CHOAM and ${the(faction)} are about to swap a card.`;
      return [attempt(swapping, { text }, [exchange(faction)], [callOff()])];
    }),
    plainOffer('skip', 'Refuse', () => {
      log(game, 'swap.refused', 'CHOAM-19', `${The(faction)} refused the swap.`, { faction });
      return [callOff()];
    }),
  ]),
);

export function proposeSwap(game: Game, card: CardId): Steps {
  const ally = certain(allyOf(game.public, owner), 'ally');
  proposed.add(game.public, owner);
  reserve(game, owner, SWAP, { cards: [card] });
  log(game, 'swap.proposed', 'CHOAM-19', `CHOAM proposed a swap of cards to ${the(ally)}.`, { faction: owner });
  return [interruption(owner, [answer({ faction: ally })])];
}
