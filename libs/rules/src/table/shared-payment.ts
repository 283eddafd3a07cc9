import type { CardId, FactionId, PrivateState } from '@sietch/contracts';
import { allyOf, behindShield, certain, sideOf, type Game, type Table } from '../kernel/game';
import { distinct } from '../kernel/lists';
import { tell } from '../kernel/log';
import { modify } from '../kernel/plugins';
import { freeSpice, release, releaseAll, reserve } from '../kernel/reservations';
import type { Payment, Trade } from './payments';
import { pay, setAllowance, type Purse } from './spice';
import { The } from './words';

/** What an allowance can pay for (ALLY-2, ALLY-3). Only one payment for each is pledged at a time. */
export type Purpose = 'bid' | 'shipment';

/** The most that a faction can pay, with its ally's help. */
export function meansOf(own: PrivateState, purpose: Purpose): number {
  return freeSpice(own, purpose) + own.allowance.received;
}

/** Commits a price, in place of any earlier pledge for the same purpose. */
export function pledge(
  game: Game,
  buyer: FactionId,
  purpose: Purpose,
  shares: { own: number; ally: number },
  cards: CardId[] = [],
): void {
  releaseAll(game, purpose);
  reserve(game, buyer, purpose, { spice: shares.own, cards });
  if (shares.ally === 0) return;
  const ally = certain(allyOf(game.public, buyer), 'ally to pay');
  reserve(game, ally, purpose, { spice: shares.ally, forAlly: true });
  tell(
    game,
    [buyer, ally],
    'allowance.pledged',
    'ALLY-2',
    `${The(buyer)} put ${shares.ally} spice of the allowance behind this ${purpose}.`,
    { faction: buyer },
  );
}

/** Who gets one payer's share of a buyer's price. */
export function recipientOf(table: Table, purpose: Purpose, buyer: FactionId, payer = buyer): Purse {
  return modify(table, 'recipient', 'bank', { purpose, buyer, payer });
}

/** For `paid`. The allies' shares are secret, so what a recipient gets is too, unless one gets both. */
export function tradeOf(table: Table, buyer: FactionId, purpose: Purpose): Trade {
  const recipients = distinct(sideOf(table, buyer).map((payer) => recipientOf(table, purpose, buyer, payer)));
  return { purpose, secret: recipients.length > 1 };
}

/** Pays a pledged price, and returns the payments for `paid`. If the price has fallen, the buyer's share falls first. */
export function settle(game: Game, buyer: FactionId, purpose: Purpose, price: number): Payment[] {
  const payments: Payment[] = [];
  let owed = price;
  for (const payer of sideOf(game.public, buyer).reverse()) {
    const pledged = release(game, payer, purpose);
    const share = Math.min(owed, pledged?.spice ?? 0);
    if (share === 0) continue;
    owed -= share;
    if (pledged?.forAlly) setAllowance(game, payer, behindShield(game, payer).allowance.given - share);
    const recipient = recipientOf(game.public, purpose, buyer, payer);
    pay(game, payer, recipient, share);
    payments.push({ payer, recipient, amount: share });
  }
  if (owed > 0) throw new Error(`${buyer} pledged ${owed} spice too little for its ${purpose}.`);
  return payments;
}
