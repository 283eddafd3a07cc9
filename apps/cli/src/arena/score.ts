import type { FactionId } from '@sietch/contracts';
import type { Bout, DealPlayed } from './deal';

const Z = 1.96;

export interface Interval {
  low: number;
  high: number;
}

/** The first contender's results, as `--json` prints them. */
export interface Score extends Interval {
  games: number;
  share: number;
  /** The deals in which each faction sat, and its wins in each contender's hands, alone or with an ally. */
  factions: Partial<Record<FactionId, { deals: number; wins: [number, number] }>>;
  /** The deals of which it won nothing from either side. */
  lostSeeds: number[];
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

const boutShare = ({ side, winners }: Bout): number => mean(winners.map((winner) => Number(side.includes(winner))));
export const shareOf = ({ bouts }: DealPlayed): number => mean(bouts.map(boutShare));

/**
 * The 95% interval of the mean share. A deal's two games are not independent, so each deal is one observation. About two
 * won and two lost deals are added, after Agresti and Coull, which keeps it honest for a short or one-sided run.
 */
export function intervalOf(shares: readonly number[]): Interval {
  const added = Z ** 2 / 2;
  const count = shares.length + 2 * added;
  const centre = (sum(shares) + added) / count;
  const variance = (sum(shares.map((share) => share ** 2)) + added) / count - centre ** 2;
  const reach = Z * Math.sqrt(variance / count);
  return { low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

export function scoreOf(deals: readonly DealPlayed[]): Score {
  const bouts = deals.flatMap((deal) => deal.bouts);
  const factions: Score['factions'] = {};
  const recordOf = (faction: FactionId): { deals: number; wins: [number, number] } =>
    (factions[faction] ??= { deals: 0, wins: [0, 0] });
  for (const { side, winners } of bouts) {
    for (const faction of side) recordOf(faction).deals++;
    for (const faction of winners) recordOf(faction).wins[side.includes(faction) ? 0 : 1]++;
  }
  const shares = deals.map(shareOf);
  const lostSeeds = deals.filter((deal) => shareOf(deal) === 0).map(({ seed }) => seed);
  return { games: bouts.length, share: mean(shares), ...intervalOf(shares), factions, lostSeeds };
}
