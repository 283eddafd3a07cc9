import {
  CLASSIC_FACTIONS,
  FACTION_IDS,
  MAX_SEATS,
  MIN_SEATS,
  Mode,
  MODULE_IDS,
  READY_BOT_LEVELS,
  type FactionId,
  type ModuleId,
  type ReadyBotLevel,
} from '@sietch/contracts';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { wholeNumberFrom } from '../whole-number';

/** What decides a deal, apart from its seed. */
export interface Variant {
  mode: Mode;
  factions: FactionId[] | 'any' | 'any-six';
  modules: ModuleId[] | 'any';
}

/** What decides a game, apart from its seed. */
export interface Setup extends Variant {
  bots: ReadyBotLevel | 'random';
  check: boolean;
}

export interface SimulateOptions extends Setup {
  games: number;
  seed: number;
  json: boolean;
}

function parseList<Id extends string>(text: string, known: readonly Id[], what: string): Id[] {
  const names = text.split(',').map((name) => name.trim().toLowerCase());
  return names.map((name, place) => {
    const id = known.find((candidate) => candidate === name);
    if (!id) throw new InvalidArgumentError(`There is no ${what} "${name}"; there are ${known.join(', ')}.`);
    if (names.indexOf(name) < place) throw new InvalidArgumentError(`It names ${name} twice.`);
    return id;
  });
}

function parseFactions(text: string): Setup['factions'] {
  if (text === 'any' || text === 'any-six') return text;
  const factions = parseList(text, FACTION_IDS, 'faction');
  if (factions.length < MIN_SEATS) throw new InvalidArgumentError(`A game takes at least ${MIN_SEATS} factions.`);
  if (factions.length > MAX_SEATS) throw new InvalidArgumentError(`A game takes at most ${MAX_SEATS} factions.`);
  return factions;
}

function parseModules(text: string): Setup['modules'] {
  if (text === 'any') return text;
  if (text === 'all') return [...MODULE_IDS];
  if (text === 'none' || text === '') return [];
  return parseList(text, MODULE_IDS, 'module');
}

export function parseBots(text: string): Setup['bots'] {
  const levels = [...READY_BOT_LEVELS, 'random' as const];
  const level = levels.find((candidate) => candidate === text);
  if (level) return level;
  throw new InvalidArgumentError(`Choose one of ${levels.join(', ')}.`);
}

export function withVariantOptions(command: Command): Command {
  const factions = new Option(
    '--factions <list>',
    'two to six, with commas; "any" or "any-six" draws them for each game',
  );
  const modules = new Option(
    '--modules <list>',
    'with commas; "all" is all that exist, and "any" draws some for each game',
  );
  return command
    .addOption(new Option('--mode <mode>', 'the rules').choices(Mode.options).default('basic'))
    .addOption(factions.argParser(parseFactions).default([...CLASSIC_FACTIONS], 'the classic six'))
    .addOption(modules.argParser(parseModules).default([], 'none'));
}

export function withSimulateOptions(command: Command): Command {
  return withVariantOptions(command)
    .option('--bots <level>', `${READY_BOT_LEVELS.join(', ')} or random`, parseBots, 'medium')
    .option('--games <number>', 'how many to play', wholeNumberFrom(1), 100)
    .option('--seed <number>', 'of the first game; each later game takes the next', wholeNumberFrom(0), 1)
    .option('--check', 'test the six properties of the rules while playing', false)
    .option('--json', 'end with the totals as one JSON object', false);
}

/** The command that plays one game of a run again. */
export function replayCommand({ mode, factions, modules, bots, check }: Setup, seed: number): string {
  const flags = `--mode ${mode} --factions ${factions} --modules ${String(modules) || 'none'} --bots ${bots}`;
  return `npm run -s sietch -- simulate ${flags}${check ? ' --check' : ''} --games 1 --seed ${seed}`;
}
