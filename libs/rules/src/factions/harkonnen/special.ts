import { findFrame, type CardId, type FactionId } from '@sietch/contracts';
import { canUseSpecial, playSpecial, specialCards } from '../../cards/karama/special';
import { interruption, isAnyTime } from '../../table/any-time';
import { choice, counts, leadingTo, number, prompt } from '../../kernel/forms';
import { behindShield, othersThan, type Game } from '../../kernel/game';
import { groupBy } from '../../kernel/lists';
import { log, tell } from '../../kernel/log';
import type { Plugin } from '../../kernel/plugins';
import { shuffled } from '../../kernel/random';
import { freeCards } from '../../kernel/reservations';
import { questionFor, step } from '../../kernel/steps';
import { addToHand, takeFromHand } from '../../table/cards';
import { cardName, cardOption, counted, factionOption, the } from '../../table/words';
import { seatedInAdvanced } from '../seated';

const owner = 'harkonnen';

function pass(game: Game, from: FactionId, to: FactionId, card: CardId): void {
  takeFromHand(game, from, card);
  tell(game, [from], 'card.lost', 'HARK-11', `${cardName(card)} went to ${the(to)}.`, {
    faction: from,
    data: { card, to },
  });
  addToHand(game, to, card, 'HARK-11');
}

const giveBack = questionFor<{ faction: FactionId; target: FactionId; count: number }>(
  'harkonnen.giveBack',
  (game, { target, count }) => {
    const hand = groupBy(behindShield(game, owner).hand, (card) => card);
    const slots = [...hand].map(([card, copies]) => ({ ...cardOption(card), max: copies.length }));
    return prompt(
      `Give ${counted(count, 'card')} to ${the(target)}`,
      [counts('cards', 'Cards', slots, count, count)],
      ({ cards }) => {
        for (const [card, copies] of hand)
          for (const copy of copies.slice(0, cards[card] ?? 0)) pass(game, owner, target, copy);
      },
    );
  },
);

/** IX-14: with no bid standing, a card is committed only in the open, so their number is no secret. */
const inReach = (game: Game, target: FactionId): CardId[] => freeCards(behindShield(game, target));

const take = step<{ target: FactionId; count: number }>('harkonnen.takeCards', (game, { target, count }) => {
  const taken = shuffled(game.sealed.random, inReach(game, target)).slice(0, count);
  const text = `The Harkonnen took ${counted(taken.length, 'card')} at random from ${the(target)}.`;
  log(game, 'cards.taken', 'HARK-11', text, { faction: owner, data: { with: target } });
  for (const card of taken) pass(game, target, owner, card);
  return [giveBack({ faction: owner, target, count: taken.length })];
});

function targets(game: Game): FactionId[] {
  return othersThan(game.public, owner).filter((faction) => inReach(game, faction).length > 0);
}

/** HARK-11 */
export const special: Plugin = {
  inPlay: seatedInAdvanced(owner),
  actions: [
    {
      kind: 'harkonnen.special',
      available: (game, faction) => {
        const table = game.public;
        if (faction !== owner || findFrame(table, 'auction')?.high !== null) return false;
        return isAnyTime(table) && canUseSpecial(game, owner) && targets(game).length > 0;
      },
      ask: (game) => {
        const options = targets(game).map((target) =>
          leadingTo(factionOption(target), [number('count', 'Cards', 1, inReach(game, target).length)]),
        );
        const fields = [
          choice('card', 'Card', specialCards(game, owner).map(cardOption)),
          choice('target', 'From', options),
        ] as const;
        return prompt(
          'Special Karama: take cards at random, and give as many back',
          fields,
          ({ card, target, count }) => {
            const purpose = `swap ${counted(count, 'card')} with ${the(target)}`;
            return [
              interruption(owner, [
                playSpecial({ faction: owner, card, rule: 'HARK-11', purpose }, [take({ target, count })]),
              ]),
            ];
          },
        );
      },
    },
  ],
};
