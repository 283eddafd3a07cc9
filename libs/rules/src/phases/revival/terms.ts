import { FACTIONS, leader, leadersOf } from '@sietch/catalog';
import type { FactionId, ForceKind, LeaderId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { frameOf } from '../../kernel/frames';
import { certain, type Table } from '../../kernel/game';
import { sum } from '../../kernel/lists';
import { modify } from '../../kernel/plugins';
import { deadLeaders, type Leaders } from '../../table/leaders';

export interface RevivalTerms {
  free: number;
  /** The kinds of force that cannot be among the free ones. */
  neverFree?: readonly ForceKind[];
  limit: number;
  /** For each force that is not free. */
  prices: Record<ForceKind, number>;
  /** Whether it may revive forces beyond its free ones. */
  mayPay: boolean;
  /** How many leaders it may revive. */
  leaders: number;
}

/** How many forces a faction paid for while it had free revivals left, which it therefore keeps. */
export const forgone = effect<number>('revival.forgone', 'phase');

export function freeOf({ free, neverFree }: RevivalTerms, kind: ForceKind): number {
  return neverFree?.includes(kind) ? 0 : free;
}

/** REVIVE-1: what a force costs whoever pays for it, before any terms of its faction's own. */
export function usualPrices(table: Table, faction: FactionId): Record<ForceKind, number> {
  return modify(table, 'forcePrices', { normal: 2, elite: 2 }, { faction });
}

export function isBarred(table: Table, faction: FactionId): boolean {
  return modify(table, 'revivalBarred', false, { faction });
}

function freeRate(table: Table, faction: FactionId): number {
  return modify(table, 'freeRate', FACTIONS[faction].freeRevivals, { faction });
}

/** REVIVE-1, REVIVE-2, REVIVE-5: what is left of a faction's terms in this phase. */
export function revivalTerms(table: Table, faction: FactionId): RevivalTerms {
  const prices = usualPrices(table, faction);
  const usual = { free: freeRate(table, faction), limit: 3, prices, mayPay: true, leaders: 1 };
  const terms = modify(table, 'revivalTerms', usual, { faction });
  if (isBarred(table, faction)) return { ...terms, free: 0, limit: 0, leaders: 0 };
  const revival = frameOf(table, 'revival');
  const left = (allowed: number): number => Math.max(0, allowed - (revival.forces[faction] ?? 0));
  return {
    ...terms,
    free: left(terms.free + sum(forgone.values(table, faction))),
    // HOME-4: the limit never cuts the free rate short.
    limit: left(terms.mayPay ? Math.max(terms.limit, terms.free) : terms.free),
    leaders: terms.leaders - revival.leaders.filter((reviver) => reviver === faction).length,
  };
}

/** The price of one declaration that revives `count` forces of one kind. */
export function priceOfForces(table: Table, faction: FactionId, kind: ForceKind, count: number): number {
  const terms = revivalTerms(table, faction);
  return modify(table, 'revivalPrice', Math.max(0, count - freeOf(terms, kind)) * terms.prices[kind], {
    faction,
    leader: null,
  });
}

export function priceOfLeader(table: Table, faction: FactionId, id: LeaderId): number {
  return modify(table, 'revivalPrice', modify(table, 'leaderPrice', leader(id).strength, { leader: id }), {
    faction,
    leader: id,
  });
}

/** REVIVE-3, REVIVE-4. The test leaves out the `excused` leaders who have died least. */
export function leadersDue(leaders: Leaders, faction: FactionId, excused = 0): LeaderId[] {
  const dead = deadLeaders(leaders, faction);
  if (dead.length === 0) return dead;
  const own = leadersOf(faction)
    .map((id) => certain(leaders[id], id))
    .filter(({ heldBy, serves }) => heldBy === faction && !serves);
  const fewestDeaths = own.map(({ deaths }) => deaths).sort((a, b) => a - b)[excused] ?? Infinity;
  return dead.filter((id) => certain(leaders[id], id).deaths <= fewestDeaths);
}

/** The dead leaders that a faction may revive now, going by what somebody knows of them. */
export function revivableLeaders(table: Table, leaders: Leaders, faction: FactionId): LeaderId[] {
  if (revivalTerms(table, faction).leaders <= 0) return [];
  return modify(table, 'revivableLeaders', leadersDue(leaders, faction), { faction, leaders });
}
