import type { FactionId, Step } from '@sietch/contracts';
import type { Game } from '../kernel/game';
import { moment } from '../kernel/plugins';
import { pay, type Purse } from './spice';

/** SKILL-22: the spice that one faction hands to one recipient in one transaction. Gifts and theft are none. */
export interface Payment {
  payer: FactionId;
  recipient: Purse;
  amount: number;
  /** It waits in front of the recipient's shield. */
  held?: true;
}

/** The step at which the table reacts to the payments of one transaction, once they are made. */
export const paid = (payments: Payment[]): Step => moment('payment', { payments });

/** Makes a payment. The step that it returns must be scheduled. */
export function makePayment(game: Game, payer: FactionId, recipient: Purse, amount: number): Step {
  pay(game, payer, recipient, amount);
  return paid([{ payer, recipient, amount }]);
}
