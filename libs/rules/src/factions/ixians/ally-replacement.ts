import type { FactionId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { menu, plainOffer } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import { allyOf, behindShield, certain } from '../../kernel/game';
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

const replace = step<FactionId>('ixians.replaceCard', (game, faction) => {
  const card = certain(release(game, faction, REPLACEMENT)?.cards[0], 'card to replace');
  const text = `${The(faction)} discarded ${cardName(card)}, just bought, and drew another card.`;
  log(game, 'card.replaced', 'IX-12', text, { faction, data: { card } });
  discard(game, faction, card);
  draw(game, faction, 'IX-12');
  return [moment('cards.discarded')];
});

const keep = step<FactionId>('ixians.keepPurchase', (game, faction) => {
  release(game, faction, REPLACEMENT);
});

const choose = questionFor<{ faction: FactionId }>('ixians.allyReplacement', (game, { faction }) => {
  const card = certain(behindShield(game, faction).reserved[REPLACEMENT]?.cards[0], 'card bought');
  const text = `${The(faction)} chose to replace the card just bought.`;
  return menu(`You bought ${cardName(card)}. Your Ixian ally lets you replace it`, [
    plainOffer('replace', 'Discard it and draw', () => [attempt(power, { text }, [replace(faction)], [keep(faction)])]),
    plainOffer('skip', 'Keep it', () => [keep(faction)]),
  ]);
});

/** IX-12, IX-21 */
export const allyReplacement: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  triggers: [
    on('auction.bought', 'ixians.allyReplacement', (game, { faction }) => {
      if (faction !== allyOf(game.public, owner) || frameOf(game.public, 'auction').sale?.source === 'cache') return [];
      reserve(game, faction, REPLACEMENT, { cards: behindShield(game, faction).hand.slice(-1) });
      return [choose({ faction })];
    }),
  ],
};
