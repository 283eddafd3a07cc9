import { createRng } from '@sietch/bots';
import { type ArenaOptions, dealsIn, dealsOf, verdictOf } from './arena';
import { type Contender, type Numbers, spell } from './contender';
import { checkContender, requireNames, styleOf } from './numbers';
import { type Referee, withReferee } from './referee';
import { type Score, scoreOf, shareOf } from './score';
import { spsa, type Trial } from './spsa';

export interface TuneOptions extends ArenaOptions {
  numbers?: string[];
  /** In percent. */
  spread: number;
  checkGames: number;
}

interface Tuning {
  before: Numbers;
  after: Numbers;
  tuned: Contender;
  /** The tuned numbers against the first ones, on deals that the tuning never saw. */
  check: Score;
}

function startOf(contender: Contender, names?: string[]): Numbers {
  checkContender(contender);
  const own = Object.entries(styleOf(contender.level)).map(
    ([name, value]) => [name, contender.numbers[name] ?? value] as const,
  );
  // No factor moves a 0.
  const free = own.filter(([, value]) => value !== 0);
  if (free.length === 0) throw new Error(`The ${contender.level} level has no numbers to tune.`);
  requireNames(
    contender.level,
    names ?? [],
    free.map(([name]) => name),
  );
  return Object.fromEntries(free.filter(([name]) => names?.includes(name) ?? true));
}

export async function tuneWith(referee: Referee, contender: Contender, options: TuneOptions): Promise<Tuning> {
  const { mode, factions, modules, seed } = options;
  const before = startOf(contender, options.numbers);
  const using = (numbers: Numbers): Contender => ({ ...contender, numbers: { ...contender.numbers, ...numbers } });
  const play = async (round: Trial[]): Promise<number[]> => {
    const deals = round.map(({ index, up, down }) => ({
      mode,
      factions,
      modules,
      first: using(up),
      second: using(down),
      seed: seed + index,
    }));
    return (await referee(deals)).map(shareOf);
  };
  const trials = dealsIn(options.games);
  const spread = Math.log1p(options.spread / 100);
  const found = await spsa({ start: before, trials, spread, rng: createRng(`${seed}/tune`), play });
  const after = Object.fromEntries(Object.entries(found).map(([name, value]) => [name, Number(value.toPrecision(3))]));
  const tuned = using(after);
  const unseen = dealsOf(tuned, contender, { ...options, games: options.checkGames, seed: seed + trials });
  return { before, after, tuned, check: scoreOf(await referee(unseen)) };
}

export async function tune(contender: Contender, options: TuneOptions): Promise<void> {
  const games = 2 * (dealsIn(options.games) + dealsIn(options.checkGames));
  const { before, after, tuned, check } = await withReferee({ jobs: options.jobs, games }, (referee) =>
    tuneWith(referee, contender, options),
  );
  for (const [name, value] of Object.entries(before)) {
    console.log(`  ${name.padEnd(14)}${String(value).padStart(8)} -> ${after[name]}`);
  }
  console.log(`As a level, for arena or another run: ${spell(tuned)}`);
  console.log(`New over old, on other deals: ${verdictOf(check)}`);
  console.log(check.low > 0.5 ? 'The new numbers are stronger.' : 'That does not show the new numbers to be stronger.');
  const { share, low, high } = check;
  if (options.json) console.log(JSON.stringify({ numbers: after, games: check.games, share, low, high }));
}
