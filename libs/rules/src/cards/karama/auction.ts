import { findFrame, type CardId, type FactionId, type Step } from '@sietch/contracts';
import type { Menus } from '../../hooks';
import { menu, number, offer, plainOffer, type Offer } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import { behindShield, certain, type Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { freeSpice, releaseAll } from '../../kernel/reservations';
import { questionFor, step, type Next, type StepMaker } from '../../kernel/steps';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { bid, raise, saleUnderWay, sell, waivePrice, winningBid } from '../../phases/bidding';
import { meansOf, pledge } from '../../table/shared-payment';
import { The } from '../../table/words';
import { mayPlayKarama } from './declare';
import { karamaField, karamasInHand, playKarama, withKarama } from './play';

/** KARAMA-3 */
const HIGHEST_BLUFF = 99;

function payWith(faction: FactionId, card: CardId): Step {
  return playKarama(
    { faction, card, rule: 'KARAMA-4', purpose: 'in place of paying' },
    [waivePrice(faction)],
    [cannotPay({ faction })],
  );
}

function bidOffers(game: Game, { faction, min, max, mayPass }: Menus['bid']): (Offer | false)[] {
  const cards = karamasInHand(game, faction, 'bid');
  // RICH-13
  if (cards.length === 0 || saleUnderWay(game.public)) return [];
  const ref = `card:${cards[0]}`;
  const [least, most] = [Math.max(min, meansOf(behindShield(game, faction), 'bid') + 1), Math.min(max, HIGHEST_BLUFF)];
  return [
    // Taking the card is not a bid, so it cannot keep a promise to make one.
    mayPass &&
      offer(
        { id: 'karama', label: 'Play Karama: take the card now, for nothing', ref },
        [karamaField(cards)],
        ({ card }) => [
          playKarama(
            { faction, card, rule: 'KARAMA-2', purpose: 'to take the card' },
            [waivePrice(faction), sell()],
            [bid({ faction })],
          ),
        ],
      ),
    least <= most &&
      offer(
        { id: 'bid-karama', label: 'Bid beyond your means: if you win, Karama pays', ref },
        [number('amount', 'Spice', least, most), karamaField(cards)],
        ({ amount, card }) => {
          pledge(game, faction, 'bid', { own: 0, ally: 0 }, [card]);
          return raise(game, faction, amount);
        },
      ),
  ];
}

/** A gift or an allowance can bring a bid within its maker's means after it is made. */
function canPay(game: Game): boolean {
  const { faction, amount } = winningBid(game.public);
  return meansOf(behindShield(game, faction), 'bid') >= amount;
}

function pledgeSpice(game: Game): void {
  const { faction, amount } = winningBid(game.public);
  const own = Math.min(amount, freeSpice(behindShield(game, faction), 'bid'));
  pledge(game, faction, 'bid', { own, ally: amount - own });
}

/** `cause` is the rule that left the bid unpaid, unless its maker is barred from Karama. */
function restart(game: Game, cause: string): void {
  const { faction } = winningBid(game.public);
  const rule = mayPlayKarama(game.public, faction) ? cause : 'CHOAM-14';
  releaseAll(game, 'bid');
  Object.assign(frameOf(game.public, 'auction'), { high: null, bids: {}, passed: [] });
  log(game, 'auction.restarted', rule, `${The(faction)} could not pay, so the auction started again.`, { faction });
}

/** KARAMA-10, CHOAM-14 */
const cannotPay: StepMaker<{ faction: FactionId }> = questionFor('karama.unpaid', (game, { faction }) => {
  const cards = karamasInHand(game, faction);
  const { amount } = winningBid(game.public);
  const able = canPay(game);
  return menu(`Your Karama was cancelled, and you ${able ? 'owe' : 'cannot pay'} your winning bid of ${amount}`, [
    able &&
      plainOffer('pay', `Pay ${amount} spice`, () =>
        behindShield(game, faction).reserved.bid ? [] : pledgeSpice(game),
      ),
    cards.length > 0 &&
      offer({ id: 'karama', label: 'Play another Karama' }, [karamaField(cards)], ({ card }) => [
        payWith(faction, card),
      ]),
    !able && plainOffer('restart', 'Give up the card: its auction starts again', () => restart(game, 'KARAMA-10')),
  ]);
});

const beforePaying: WindowKind = {
  id: 'karama.payment',
  label: 'You have won an auction and are about to pay',
  rule: 'KARAMA-4',
  default: 'pass',
  stake: 'spice in the price',
};

const backingCard = (game: Game, faction: FactionId): CardId | undefined =>
  behindShield(game, faction).reserved.bid?.cards[0];

/** KARAMA-4: a winner who cannot pay plays the card that backs its bid, or another if that one no longer serves. */
function cardOwed(game: Game, faction: FactionId): CardId | undefined {
  const backing = backingCard(game, faction);
  if (!backing || canPay(game)) return undefined;
  const cards = karamasInHand(game, faction, 'bid');
  return cards.includes(backing) ? backing : cards[0];
}

const backWithSpice = step('karama.backWithSpice', (game) => {
  const { high } = frameOf(game.public, 'auction');
  if (!high || !backingCard(game, high.faction)) return;
  // The card that backs a bid cannot pay for it once its holder is barred from Karama, or it no longer serves as one.
  if (canPay(game)) pledgeSpice(game);
  else restart(game, 'DISC-45');
});

/** KARAMA-4. A bid beyond its maker's means takes the same steps as any other, so that nothing shows it (KARAMA-3). */
function offerToPay(game: Game): Next {
  if (saleUnderWay(game.public)) return [];
  const { faction, amount } = winningBid(game.public);
  const text = `${The(faction)} won the auction with a bid of ${amount}.`;
  return [openWindow(beforePaying, { text, stake: amount }), backWithSpice()];
}

export const karamaAuction: Plugin = {
  inPlay: () => true,
  offers: { bid: bidOffers },
  triggers: [on('auction.won', 'karama.payment', offerToPay)],
  windows: [beforePaying],
  reactions: [
    {
      id: 'karama.payment',
      label: 'pay nothing',
      fits: (kind) => kind === beforePaying,
      ...withKarama,
      eligible: (table, faction) =>
        mayPlayKarama(table, faction) && findFrame(table, 'auction')?.high?.faction === faction,
      spends: 'bid',
      compulsory: cardOwed,
      play: (game, faction, card) => {
        if (backingCard(game, faction)) releaseAll(game, 'bid');
        return [payWith(faction, certain(card, 'card'))];
      },
    },
  ],
};
