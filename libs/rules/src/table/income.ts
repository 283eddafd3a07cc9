import type { FactionId, LocationId } from '@sietch/contracts';
import { effect } from '../kernel/effects';
import type { Game, Table } from '../kernel/game';
import { sum } from '../kernel/lists';
import { pay, type Purse } from './spice';

// The record of the current Collection phase.

/** What one faction took from one pile. */
export interface Harvest {
  faction: FactionId;
  location: LocationId;
  amount: number;
  /** It was part of a lot that two partners divided (ECAZ-13). */
  shared: boolean;
}

const PILES = 'piles';
const harvested = effect<Harvest>('collection.harvest', 'phase');
const gained = effect<number>('collection.gain', 'phase');

export const harvests = (table: Table): Harvest[] => harvested.values(table, PILES);

/** What a faction has gained in this phase, less what it has had to hand over. */
export const gainOf = (table: Table, faction: FactionId): number => sum(gained.values(table, faction));

/** `pay`, for the Collection phase. */
export function payIncome(game: Game, from: Purse, to: FactionId, amount: number): void {
  pay(game, from, to, amount);
  gained.add(game.public, to, amount);
  if (from !== 'bank') gained.add(game.public, from, -amount);
}

/** Pays a faction for spice that has been taken off the board. */
export function payHarvest(game: Game, harvest: Harvest): void {
  payIncome(game, 'bank', harvest.faction, harvest.amount);
  harvested.add(game.public, PILES, harvest);
}
