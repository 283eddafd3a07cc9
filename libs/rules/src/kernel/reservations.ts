import type { CardId, FactionId, PrivateState, Reservation } from '@sietch/contracts';
import { behindShield, type Game } from './game';
import { removeKey, removeOne } from './lists';

/** Spice that is not committed (ORDER-5), counting as free what is held for the purpose `except`. */
export function freeSpice(own: PrivateState, except?: string): number {
  let free = own.spice;
  for (const purpose in own.reserved) if (purpose !== except) free -= own.reserved[purpose]?.spice ?? 0;
  return free;
}

export function freeCards(own: PrivateState, except?: string): CardId[] {
  const free = [...own.hand];
  for (const purpose in own.reserved) {
    if (purpose !== except) for (const card of own.reserved[purpose]?.cards ?? []) removeOne(free, card);
  }
  return free;
}

/** Commits spice and cards, in place of whatever the faction had committed to the same purpose. */
export function reserve(game: Game, faction: FactionId, purpose: string, what: Partial<Reservation>): void {
  const own = behindShield(game, faction);
  own.reserved[purpose] = { spice: 0, cards: [], forAlly: false, ...what };
  if (freeSpice(own) < 0) throw new Error(`${faction} cannot commit that much spice to ${purpose}.`);
}

/** Frees what one faction has committed to a purpose, and returns it. */
export function release(game: Game, faction: FactionId, purpose: string): Reservation | undefined {
  const { reserved } = behindShield(game, faction);
  const reservation = reserved[purpose];
  if (reservation) removeKey(reserved, purpose);
  return reservation;
}

export function releaseAll(game: Game, purpose: string): void {
  for (const faction of game.public.order) release(game, faction, purpose);
}
