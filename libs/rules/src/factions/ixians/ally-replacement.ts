import type { CardId, FactionId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { menu, plainOffer } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import { allyOf, behindShield, certain, type Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { moment, on, type Plugin } from '../../kernel/plugins';
import { release, reserve } from '../../kernel/reservations';
import { questionFor, step } from '../../kernel/steps';
import { discard, draw } from '../../table/cards';
import { cardName, The } from '../../table/words';
import { seated } from '../seated';

const owner = 'ixians';
/** The card just bought is committed to this, so that it is still there when its buyer has decided. */
const REPLACEMENT = 'replacement';

const power = advantage({
  id: 'ixians.allyReplacement',
  owner,
  label: "The Ixians' ally replaces the card that it bought",
  rule: 'IX-12',
  lasts: null,
});

/** IX-12: commits the card just bought, unless it is one that cannot be replaced. */
export function commitPurchase(game: Game, faction: FactionId): boolean {
  if (frameOf(game.public, 'auction').sale?.source === 'cache') return false;
  reserve(game, faction, REPLACEMENT, { cards: behindShield(game, faction).hand.slice(-1) });
  return true;
}

export function purchaseOf(game: Game, faction: FactionId): CardId {
  return certain(behindShield(game, faction).reserved[REPLACEMENT]?.cards[0], 'card bought');
}

export const replacePurchase = step<{ faction: FactionId; rule: string }>(
  'ixians.replaceCard',
  (game, { faction, rule }) => {
    const card = purchaseOf(game, faction);
    release(game, faction, REPLACEMENT);
    const text = `${The(faction)} discarded ${cardName(card)}, just bought, and drew another card.`;
    log(game, 'card.replaced', rule, text, { faction, data: { card } });
    discard(game, faction, card);
    draw(game, faction, rule);
    return [moment('cards.discarded')];
  },
);

export const keepPurchase = step<FactionId>('ixians.keepPurchase', (game, faction) => {
  release(game, faction, REPLACEMENT);
});

const choose = questionFor<{ faction: FactionId }>('ixians.allyReplacement', (game, { faction }) => {
  const card = purchaseOf(game, faction);
  const text = `${The(faction)} chose to replace the card just bought.`;
  return menu(`You bought ${cardName(card)}. Your Ixian ally lets you replace it`, [
    plainOffer('replace', 'Discard it and draw', () => [
      attempt(power, { text }, [replacePurchase({ faction, rule: 'IX-12' })], [keepPurchase(faction)]),
    ]),
    plainOffer('skip', 'Keep it', () => [keepPurchase(faction)]),
  ]);
});

/** IX-12, IX-21 */
export const allyReplacement: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  triggers: [
    on('auction.bought', 'ixians.allyReplacement', (game, { faction }) => [
      faction === allyOf(game.public, owner) && commitPurchase(game, faction) && choose({ faction }),
    ]),
  ],
};
