import { SEARCH_MEMORY, ThreadPool } from '@sietch/platform';
import { Presets, SingleBar } from 'cli-progress';
import { startThread } from '../threads';
import type { Deal, DealPlayed } from './deal';

/** Plays deals, and gives their results in the order asked for, whichever ended first. */
export type Referee = (deals: readonly Deal[]) => Promise<DealPlayed[]>;

/** Lends `work` a referee with `jobs` threads, and a progress bar for all the `games` that it will ask for. */
export async function withReferee<Result>(
  { jobs, games }: { jobs: number; games: number },
  work: (referee: Referee) => Promise<Result>,
): Promise<Result> {
  // With the AI service's memory, so that a search which would not fit there fails here.
  const pool = new ThreadPool<Deal, DealPlayed>({ spawn: () => startThread('deal', SEARCH_MEMORY), size: jobs });
  // It draws on stderr, and only if that is a terminal.
  const format = '{bar} {value}/{total} games, {eta_formatted} left';
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, etaBuffer: 200 }, Presets.shades_classic);
  const play = async (deal: Deal): Promise<DealPlayed> => {
    const played = await pool.run(() => deal);
    bar.increment(played.bouts.length);
    return played;
  };
  bar.start(games, 0);
  const result = await work((deals) => Promise.all(deals.map(play))).finally(() => bar.stop());
  await pool.close();
  return result;
}
