import type { FactionId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import { choice, menu, offer, plainOffer } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import { behindShield, certain, standing } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { freeCards, release, reserve } from '../../kernel/reservations';
import { questionFor, step } from '../../kernel/steps';
import { cardUpForAuction } from '../../phases/bidding';
import { addToHand, takeFromHand } from '../../table/cards';
import { cardOption } from '../../table/words';
import { seatedInAdvanced } from '../seated';

const owner = 'ixians';
const PURPOSE = 'technology';

export const technologySwap = advantage({
  id: 'ixians.technology',
  owner,
  label: 'The Ixians swap a card of theirs for the next one up for auction',
  rule: 'IX-14',
  lasts: null,
});

const used = effect('ixians.technology', 'phase');

const swap = step('ixians.swapCards', (game) => {
  const given = certain(release(game, owner, PURPOSE)?.cards[0], 'card to swap');
  const taken = cardUpForAuction(game);
  takeFromHand(game, owner, given);
  game.sealed.treachery.row[0] = given;
  log(game, 'row.swapped', 'IX-14', 'The Ixians swapped a card of theirs for the one up for auction.', {
    faction: owner,
  });
  addToHand(game, owner, taken, 'IX-14');
});

/** IX-21 */
const keep = step('ixians.keepCard', (game) => {
  release(game, owner, PURPOSE);
});

const choose = questionFor<{ faction: FactionId }>('ixians.technology', (game) => {
  const hand = distinct(freeCards(behindShield(game, owner)));
  return menu('Technology, once a phase: take the next card unseen, and auction one of yours in its place?', [
    hand.length > 0 &&
      offer({ id: 'swap', label: 'Swap' }, [choice('card', 'Your card', hand.map(cardOption))], ({ card }) => {
        used.add(game.public, owner);
        reserve(game, owner, PURPOSE, { cards: [card] });
        const text = 'The Ixians are about to swap a card of theirs for the one up for auction.';
        return [attempt(technologySwap, { text }, [swap()], [keep()])];
      }),
    plainOffer('skip', 'Not this card'),
  ]);
});

/** IX-14 */
export const technology: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [technologySwap.window],
  triggers: [
    on('auction.opening', 'ixians.technology', ({ public: table }) => [
      // IX-15
      !frameOf(table, 'auction').sale &&
        !used.has(table, owner) &&
        standing(table, owner).handSize > 0 &&
        choose({ faction: owner }),
    ]),
  ],
};
