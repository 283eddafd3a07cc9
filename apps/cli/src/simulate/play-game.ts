import { createHash } from 'node:crypto';
import { createRng, randomAnswer, type Rng } from '@sietch/bots';
import {
  completeRules,
  FACTION_IDS,
  MAX_SEATS,
  MIN_SEATS,
  MODULE_IDS,
  Refusal,
  type FactionId,
} from '@sietch/contracts';
import type { Game, GameOptions } from '@sietch/rules';
import { CheckedGame, RULES, send, Violation, type Command, type Subject } from '@sietch/rules/checks';
import type { Setup, Variant } from './options';
import { ORDERS, Players, type Bots, type Move } from './players';

/** Far beyond any real game. Without `--check`, this alone stops one that goes round in circles. */
const MOST_COMMANDS = 50_000;

/** How densely `--check` samples its two costly properties; see `Scrutiny`. */
const DEPTH = 1;

export interface Failure {
  cause: 'refusal' | 'violation' | 'error';
  /** Where the game stood, and the command that it was given. */
  at: string;
  error: Error;
}

export interface Played {
  seed: number;
  factions: readonly FactionId[];
  /** Empty if the game did not finish. */
  winners: FactionId[];
  commands: number;
  promptKinds: Map<string, number>;
  failure?: Failure;
}

interface Running {
  game: Game;
  send: (command: Command, kind: string) => void;
}

export interface Rig {
  rules?: Subject;
  depth?: number;
}

type Staging = Omit<Setup, 'bots'> & { bots: Bots };

function seatedBy(rng: Rng, factions: Variant['factions']): FactionId[] {
  if (typeof factions !== 'string') return factions;
  return rng.shuffled(FACTION_IDS).slice(0, factions === 'any' ? rng.int(MIN_SEATS, MAX_SEATS) : MAX_SEATS);
}

const seatingRng = (seed: number): Rng => createRng(`${seed}/seats`);

export const factionsOf = ({ factions }: Variant, seed: number): FactionId[] => seatedBy(seatingRng(seed), factions);

function optionsFor({ mode, modules, factions, bots }: Staging, seed: number): GameOptions {
  const rng = seatingRng(seed);
  const seated = seatedBy(rng, factions);
  const chosen = modules === 'any' ? MODULE_IDS.filter(() => rng.chance(0.5)) : modules;
  return {
    seed: createHash('sha256').update(String(seed)).digest('hex'),
    rules: completeRules({ mode, modules: chosen }),
    factions: seated,
    // Some random seats keep a person's standing orders, so that brief windows open.
    bots: seated.filter(() => bots !== 'random' || rng.chance(0.5)),
  };
}

function start(options: GameOptions, check: boolean, rules: Subject, depth: number): Running {
  if (check) {
    const dice = createRng(`${options.seed}/checks`);
    return new CheckedGame(options, { rules, depth, dice, answer: (form) => randomAnswer(form, dice) });
  }
  const { game } = rules.newGame(options);
  return { game, send: (command) => send(rules, game, command) };
}

function failureOf(thrown: unknown, count: number, game?: Game, move?: Move): Failure {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  const when = game ? `turn ${game.public.turn}, ${game.public.phase}, command ${count + 1}` : 'the start';
  return {
    cause: error instanceof Violation ? 'violation' : error instanceof Refusal ? 'refusal' : 'error',
    at: move ? `${when}: ${move.kind} ${JSON.stringify(move.command)}` : when,
    error,
  };
}

/** Plays one game, to its end or its first failure. The same setup and seed give the same game, checked or not. */
export function playGame(setup: Staging, seed: number, { rules = RULES, depth = DEPTH }: Rig = {}): Played {
  const options = optionsFor(setup, seed);
  const played: Played = { seed, factions: options.factions, winners: [], commands: 0, promptKinds: new Map() };
  const players = new Players(rules, setup.bots, String(seed));
  let running: Running | undefined;
  let move: Move | undefined;
  try {
    running = start(options, setup.check, rules, depth);
    for (; !running.game.public.result; played.commands++) {
      if (played.commands === MOST_COMMANDS) throw new Error(`${MOST_COMMANDS} commands did not end the game.`);
      move = players.next(running.game);
      running.send(move.command, move.kind);
      if (move.kind !== ORDERS) played.promptKinds.set(move.kind, (played.promptKinds.get(move.kind) ?? 0) + 1);
      move = undefined;
    }
    played.winners = running.game.public.winners;
  } catch (error) {
    played.failure = failureOf(error, played.commands, running?.game, move);
  }
  return played;
}
