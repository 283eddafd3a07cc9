import { FACTIONS } from '@sietch/catalog';
import { FACTION_IDS, type FactionId } from '@sietch/contracts';
import type { Played } from './play-game';

/** The totals of a run, as `--json` prints them. */
export interface Tally {
  games: number;
  finished: number;
  refused: number;
  violations: number;
  commands: number;
  cpuSeconds: number;
  promptKinds: Record<string, number>;
  /** Each member of a winning alliance has a whole win. */
  factions: Partial<Record<FactionId, { games: number; wins: number }>>;
  failedSeeds: number[];
}

export function emptyTally(): Tally {
  const counts = { games: 0, finished: 0, refused: 0, violations: 0, commands: 0, cpuSeconds: 0 };
  return { ...counts, promptKinds: {}, factions: {}, failedSeeds: [] };
}

export function addGame(tally: Tally, { seed, factions, winners, commands, promptKinds, failure }: Played): void {
  tally.games++;
  tally.commands += commands;
  if (failure) tally.failedSeeds.push(seed);
  else tally.finished++;
  if (failure?.cause === 'refusal') tally.refused++;
  if (failure?.cause === 'violation') tally.violations++;
  for (const [kind, count] of promptKinds) tally.promptKinds[kind] = (tally.promptKinds[kind] ?? 0) + count;
  for (const faction of factions) {
    const record = (tally.factions[faction] ??= { games: 0, wins: 0 });
    record.games++;
    if (winners.includes(faction)) record.wins++;
  }
}

export function summaryOf(tally: Tally, checked: boolean): string {
  const { games, finished, refused, violations, commands, cpuSeconds, promptKinds } = tally;
  const wins = FACTION_IDS.flatMap((faction) => {
    const record = tally.factions[faction];
    if (!record) return [];
    const share = `${Math.round((100 * record.wins) / record.games)}%`;
    return `  ${FACTIONS[faction].name.padEnd(14)}${share.padStart(5)}  ${record.wins} of ${record.games}`;
  });
  return [
    `${finished} of ${games} games finished, ${refused} refused, ${checked ? `${violations} violations` : 'not checked'}`,
    `${commands} commands, answering ${Object.keys(promptKinds).length} kinds of prompt`,
    `${cpuSeconds.toFixed(2)} CPU-seconds, ${(games / cpuSeconds).toFixed(2)} games per CPU-second`,
    'Wins, alone or with an ally:',
    ...wins,
  ].join('\n');
}
