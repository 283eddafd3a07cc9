import type { FactionId, LocationId } from '@sietch/contracts';
import { allyOf, behindShield, type Game, type Table } from '../kernel/game';
import { removeKey } from '../kernel/lists';
import { log, tell } from '../kernel/log';
import { freeSpice } from '../kernel/reservations';
import { locationName, the } from './words';

export type Purse = FactionId | 'bank';

/** The one way that spice passes between shields and the bank. Committed spice must be released first. */
export function pay(game: Game, from: Purse, to: Purse, amount: number): void {
  if (to !== 'bank') behindShield(game, to).spice += amount;
  if (from === 'bank') return;
  const payer = behindShield(game, from);
  payer.spice -= amount;
  if (freeSpice(payer) < 0) throw new Error(`${from} cannot pay ${amount} spice.`);
  if (payer.allowance.given > payer.spice) setAllowance(game, from, payer.spice);
}

/** ALLY-2 */
export function setAllowance(game: Game, giver: FactionId, amount: number): void {
  const ally = allyOf(game.public, giver);
  const { allowance } = behindShield(game, giver);
  if (!ally || allowance.given === amount) return;
  allowance.given = amount;
  behindShield(game, ally).allowance.received = amount;
  const text = `The allowance from ${the(giver)} to ${the(ally)} is now ${amount} spice.`;
  tell(game, [giver, ally], 'allowance.changed', 'ALLY-2', text, { faction: giver, data: { amount } });
}

/** Adds to a pile on the board, or takes from it. */
export function changePile(table: Table, id: LocationId, change: number): void {
  const amount = (table.spice[id] ?? 0) + change;
  if (amount > 0) table.spice[id] = amount;
  else removeKey(table.spice, id);
}

export function destroySpice(
  game: Game,
  locations: readonly LocationId[],
  cause: { words: string; rule: string },
): void {
  for (const id of locations) {
    const amount = game.public.spice[id];
    if (!amount) continue;
    changePile(game.public, id, -amount);
    const text = `${amount} spice in ${locationName(id)} was lost ${cause.words}.`;
    log(game, 'spice.destroyed', cause.rule, text, { data: { location: id, amount } });
  }
}
