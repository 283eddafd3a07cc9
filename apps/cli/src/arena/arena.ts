import { FACTIONS } from '@sietch/catalog';
import { FACTION_IDS } from '@sietch/contracts';
import { percentile } from '@sietch/platform';
import type { Variant } from '../simulate/options';
import { type Contender, spell } from './contender';
import type { Deal } from './deal';
import type { Effort } from './effort';
import { checkContender } from './numbers';
import { withReferee } from './referee';
import { type Score, scoreOf } from './score';

export interface ArenaOptions extends Variant {
  games: number;
  seed: number;
  jobs: number;
  json: boolean;
}

const percent = (share: number, digits = 0): string => `${(100 * share).toFixed(digits)}%`;

export function verdictOf({ games, share, low, high }: Score): string {
  return `${percent(share, 1)} of the wins in ${games} games (95% interval ${percent(low, 1)} to ${percent(high, 1)})`;
}

function summaryOf(first: Contender, second: Contender, score: Score): string {
  const row = (name: string, cells: string[]): string =>
    name.padEnd(28) + cells.map((cell) => cell.padStart(8)).join('');
  const wins = FACTION_IDS.flatMap((faction) => {
    const record = score.factions[faction];
    if (!record) return [];
    const rates = record.wins.map((count) => percent(count / record.deals));
    return row(`  ${FACTIONS[faction].name}`, [...rates, String(record.deals)]);
  });
  return [
    row('Wins, alone or with an ally', [first.level, second.level, 'deals']),
    ...wins,
    `${spell(first)} over ${spell(second)}: ${verdictOf(score)}`,
  ].join('\n');
}

export function effortOf(contender: Contender, efforts: readonly Effort[]): string {
  const at = (share: number, figure: keyof Effort): number =>
    percentile(
      efforts.map((one) => one[figure]),
      share,
    ) ?? 0;
  const [median, p99, longest] = [0.5, 0.99, 1].map((share) => Math.round(at(share, 'ms')));
  const times = `${median} ms at the median, ${p99} at p99, ${longest} at most`;
  return `${spell(contender)} searched ${efforts.length} times: ${times}; heap up to ${Math.round(at(1, 'heapBytes') / 1e6)} MB`;
}

export const dealsIn = (games: number): number => Math.ceil(games / 2);

export function dealsOf(first: Contender, second: Contender, options: ArenaOptions): Deal[] {
  const { mode, factions, modules, games, seed } = options;
  return Array.from({ length: dealsIn(games) }, (_, n) => ({ mode, factions, modules, first, second, seed: seed + n }));
}

export async function arena(first: Contender, second: Contender, options: ArenaOptions): Promise<void> {
  const { jobs, json } = options;
  [first, second].forEach(checkContender);
  const deals = dealsOf(first, second, options);
  const played = await withReferee({ jobs, games: 2 * deals.length }, (referee) => referee(deals));
  const score = scoreOf(played);
  const { user, system } = process.cpuUsage();
  [first, second].forEach((contender, nth) => {
    const efforts = played.flatMap((deal) => deal.efforts[nth] ?? []);
    if (efforts.length > 0) console.log(effortOf(contender, efforts));
  });
  console.log(summaryOf(first, second, score));
  if (json) console.log(JSON.stringify({ ...score, cpuSeconds: (user + system) / 1e6 }));
}
