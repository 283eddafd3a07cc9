import { FACTIONS } from '@sietch/catalog';
import { FACTION_IDS } from '@sietch/contracts';
import type { Variant } from '../simulate/options';
import type { Contender } from './deal';
import { withReferee } from './referee';
import { type Score, scoreOf } from './score';

export interface ArenaOptions extends Variant {
  games: number;
  seed: number;
  jobs: number;
  json: boolean;
}

const percent = (share: number, digits = 0): string => `${(100 * share).toFixed(digits)}%`;

function summaryOf(first: Contender, second: Contender, { games, share, low, high, factions }: Score): string {
  const row = (name: string, cells: string[]): string =>
    name.padEnd(28) + cells.map((cell) => cell.padStart(8)).join('');
  const wins = FACTION_IDS.flatMap((faction) => {
    const record = factions[faction];
    if (!record) return [];
    const rates = record.wins.map((count) => percent(count / record.deals));
    return row(`  ${FACTIONS[faction].name}`, [...rates, String(record.deals)]);
  });
  return [
    row('Wins, alone or with an ally', [first.level, second.level, 'deals']),
    ...wins,
    `${first.level} over ${second.level}: ${percent(share, 1)} of the wins in ${games} games` +
      ` (95% interval ${percent(low, 1)} to ${percent(high, 1)})`,
  ].join('\n');
}

export async function arena(first: Contender, second: Contender, options: ArenaOptions): Promise<void> {
  const { games, seed, jobs, json, ...variant } = options;
  const deals = Array.from({ length: Math.ceil(games / 2) }, (_, n) => ({ ...variant, first, second, seed: seed + n }));
  const score = scoreOf(await withReferee({ jobs, games: 2 * deals.length }, (referee) => referee(deals)));
  const { user, system } = process.cpuUsage();
  console.log(summaryOf(first, second, score));
  if (json) console.log(JSON.stringify({ ...score, cpuSeconds: (user + system) / 1e6 }));
}
