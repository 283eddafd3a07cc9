import { FACTIONS } from '@sietch/catalog';
import type { FactionId, LogEntry } from '@sietch/contracts';
import { allyOf, type Notebook, type Table } from '../kernel/game';
import type { Payment } from '../table/payments';
import type { Purse } from '../table/spice';

/** The keys of an event's `data` that bear on purses. */
interface Facts {
  amount?: number;
  price?: number;
  recipient?: Purse;
  to?: Purse;
  payer?: FactionId;
  entrant?: FactionId;
  payment?: Payment;
}

/** Events at which the bank pays their faction their amount. */
const INCOME = new Set([
  'ambassador.spice',
  'assassination.paid',
  'battle.leaderSpice',
  'bribe.collected',
  'card.sold',
  'card.spent',
  'cards.sold',
  'discard.bounty',
  'discovery.cistern',
  'discovery.jacurutu',
  'homeworld.charity',
  'homeworld.income',
  'revival.fee',
  'sandmaster.collected',
  'smuggler.took',
  'spice.collected',
  'spice.income',
  'stronghold-card.paid',
  'tech.income',
]);

/** The payment that a public event tells of. */
function paymentAt(table: Table, faction: FactionId, { kind, data }: LogEntry): [Purse, Purse, number] | undefined {
  const { amount = 0, price = 0, recipient = 'bank', to = 'bank', payer, entrant, payment }: Facts = data ?? {};
  if (INCOME.has(kind)) return ['bank', faction, amount];
  switch (kind) {
    case 'auction.won':
    case 'shipment.paid':
      return [faction, recipient, amount + price];
    case 'forces.revived':
    case 'leader.revived':
      return payment && [payment.payer, payment.recipient, payment.amount];
    case 'battle.support':
    case 'bribe.paid':
    case 'homeworld.discarded':
    case 'spice-banker.paid':
      return [faction, 'bank', amount];
    case 'homeworld.share':
    case 'payment.cut':
      return [faction, to, amount];
    case 'homeworld.shared':
      return [faction, allyOf(table, faction) ?? 'bank', amount];
    // CHOAM-3
    case 'charity.claimed':
      return [table.factions.choam ? 'choam' : 'bank', faction, amount];
    // HARK-7
    case 'captive.executed':
      return ['bank', faction, 2];
    case 'discovery.orgiz':
      return [payer ?? 'bank', faction, 1];
    case 'terror.robbed':
      return [entrant ?? 'bank', faction, amount];
    case 'terror.boughtOff':
      return [faction, 'moritani', amount];
    default:
      return undefined;
  }
}

/** Returns what was taken from a purse beyond what it was thought to hold. */
function change({ factions }: Notebook, purse: Purse, amount: number): number {
  const dossier = purse === 'bank' ? undefined : factions[purse];
  if (dossier?.spice === undefined) return 0;
  const left = dossier.spice + amount;
  dossier.spice = Math.max(0, left);
  return dossier.spice - left;
}

/** Counts the spice that a public event moves. What a faction pays beyond its count is put down to its ally. */
export function notePurses(book: Notebook, table: Table, event: LogEntry): void {
  const { kind, rule, faction, data } = event;
  if (kind === 'setup.placed')
    for (const seat of table.order) (book.factions[seat] ??= {}).spice = FACTIONS[seat].spice;
  if (!faction) return;
  const [payer, recipient, amount] = paymentAt(table, faction, event) ?? [];
  if (payer && recipient && amount) {
    const beyond = change(book, payer, -amount);
    change(book, (payer !== 'bank' && allyOf(table, payer)) || 'bank', -beyond);
    change(book, recipient, amount);
  }
  // Only the poor can claim it.
  if (rule === 'CHARITY-1' && kind === 'charity.claimed') {
    (book.factions[faction] ??= {}).spice = Math.max(2, Number(data?.amount));
  }
  // IXCARD-13
  if (kind === 'card.played' && data?.card === 'amal') {
    for (const seat of table.order) change(book, seat, -Math.ceil((book.factions[seat]?.spice ?? 0) / 2));
  }
}
