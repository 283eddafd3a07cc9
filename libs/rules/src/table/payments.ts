import type { FactionId, Step } from '@sietch/contracts';
import { behindShield, type Game } from '../kernel/game';
import { sum } from '../kernel/lists';
import { log, tell } from '../kernel/log';
import { modify, moment } from '../kernel/plugins';
import { freeSpice, release, reserve } from '../kernel/reservations';
import { step } from '../kernel/steps';
import { pay, type Purse } from './spice';
import { the, The } from './words';

/** SKILL-22: the spice that one faction hands to one recipient in one transaction. Gifts and theft are none. */
export interface Payment {
  payer: FactionId;
  recipient: Purse;
  amount: number;
  /** It waits in front of the recipient's shield. */
  held?: true;
}

/** What a transaction bought. */
export interface Trade {
  purpose: 'bid' | 'shipment' | 'revival';
  /** The table cannot tell how much each recipient got. */
  secret: boolean;
}

/** The part of a transaction's proceeds that their recipient must pass on. */
export interface Cut {
  to: Purse;
  amount: number;
  rule: string;
  /** Ends the sentence: "as Kaitain is low". */
  why: string;
  /** For a rule that keeps count of what it has paid out. */
  note?: (game: Game) => void;
}

/** Proceeds stay committed until the table has reacted, which also keeps their amount off the agenda. */
const PROCEEDS = 'proceeds';

export const purseName = (purse: Purse): string => (purse === 'bank' ? 'the bank' : the(purse));

/** For a reaction to a `payment`: takes from what a recipient has just been paid, ahead of any cut. */
export function divert(game: Game, recipient: FactionId, to: Purse, amount: number): void {
  const proceeds = release(game, recipient, PROCEEDS)?.spice ?? 0;
  pay(game, recipient, to, amount);
  reserve(game, recipient, PROCEEDS, { spice: Math.max(0, proceeds - amount) });
}

function passOn(game: Game, faction: FactionId, proceeds: number, { purpose, secret }: Trade): void {
  const cut = modify(game.public, 'cut', null, { purpose, recipient: faction, proceeds });
  if (!cut?.amount) return;
  const { to, amount, rule, why } = cut;
  pay(game, faction, to, amount);
  cut.note?.(game);
  const text = `${The(faction)} kept ${proceeds - amount} of that spice and ${purseName(to)} got ${amount}, ${why}.`;
  const details = { faction, data: { to, amount } };
  if (secret) tell(game, to === 'bank' ? [faction] : [faction, to], 'payment.cutInSecret', rule, text, details);
  else log(game, 'payment.cut', rule, text, details);
}

const shareOut = step<Trade | null>('payment.shareOut', (game, trade) => {
  for (const faction of game.public.order) {
    const proceeds = release(game, faction, PROCEEDS)?.spice;
    if (proceeds && trade) passOn(game, faction, proceeds, trade);
  }
});

const report = step<{ payments: Payment[]; trade: Trade | null }>('payment.report', (game, { payments, trade }) => {
  for (const faction of game.public.order) {
    const received = payments.filter(({ recipient, held }) => recipient === faction && !held);
    const spice = Math.min(sum(received.map(({ amount }) => amount)), freeSpice(behindShield(game, faction)));
    if (spice > 0) reserve(game, faction, PROCEEDS, { spice });
  }
  return [moment('payment', { payments }), shareOut(trade)];
});

/** The step at which the table reacts to the payments of one transaction, once they are made, and cuts are taken. */
export const paid = (payments: Payment[], trade: Trade | null = null): Step => report({ payments, trade });

/** Makes a payment. The step that it returns must be scheduled. */
export function makePayment(game: Game, payer: FactionId, recipient: Purse, amount: number, trade?: Trade): Step {
  pay(game, payer, recipient, amount);
  return paid([{ payer, recipient, amount }], trade);
}
