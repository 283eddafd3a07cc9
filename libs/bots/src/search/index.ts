import { LAST_TURN } from '@sietch/catalog';
import { findFrame, type Answer, type Decision } from '@sietch/contracts';
import { canImagine, copyOf, imagine, type Game } from '@sietch/rules';
import { hunchesOf } from '../beliefs/hunches';
import { Survey } from '../judgement/survey';
import type { Level, Searching } from '../levels';
import type { Mind } from '../mind';
import { usualAnswer } from '../playbook';
import { createRng } from '../rng';
import { requiredPrompt } from '../uninformed/quick-reply';
import { outguessing } from './battle';
import { candidatesFor } from './candidates';
import { playForward } from './rollout';
import { bestByTrial, type Standard } from './trials';
import { worthOfPosition } from './worth';

/** In commands played forward. */
const BUDGET = 600;

/** What takes about as long as so many commands. */
const COST = { position: 4, plan: 20 };

/** The share of the budget that goes on a turn in which nobody can win. */
const QUIET = 0.5;

/** In spice. */
const QUIET_TURN: Standard = { margin: 1.5, spread: 6 };
const RACE: Standard = { margin: 3, spread: 14 };
const ALLIANCE: Standard = { margin: 15, spread: 40 };

function wanted(decision: Decision): boolean {
  const table = decision.public;
  const { kind } = requiredPrompt(decision);
  if (kind === 'battle.plan') return !decision.private.foreseenPlan;
  if (!canImagine(decision)) return false;
  // Only then does one turn show all that an alliance is worth.
  if (kind === 'nexus.negotiate') return table.turn === LAST_TURN;
  // Whoever moves last has no answer to fear.
  return (findFrame(table, 'turn-order')?.waiting.length ?? 0) > 1;
}

/** The games that a bot imagines for one decision, by number. */
function worldsOf(mind: Mind, decision: Decision): (world: number) => Game {
  const games: Game[] = [];
  return (world) => (games[world] ??= imagine(decision, hunchesOf(mind)));
}

function answer(mind: Mind, level: Level, decision: Decision, budget: number): Answer {
  const { playbook } = level;
  const prompt = requiredPrompt(decision);
  if (prompt.kind === 'battle.plan') {
    return usualAnswer(playbook, { ...mind, planBattle: outguessing(level, Math.ceil(budget / COST.plan)) }, prompt);
  }
  const gameIn = worldsOf(mind, decision);
  const usual = usualAnswer(playbook, mind, prompt);
  const [, ...others] = candidatesFor(mind, prompt, usual);
  const trial = (candidate: Answer, world: number): { worth: number; cost: number } => {
    const game = copyOf(gameIn(world));
    const rng = createRng(game.sealed.random.seed);
    const commands = playForward(level, game, mind.me, { prompt: prompt.id, answer: candidate }, rng);
    return { worth: worthOfPosition(mind, level, game), cost: commands + COST.position };
  };
  if (prompt.kind === 'nexus.negotiate') return bestByTrial([usual, ...others], trial, budget, ALLIANCE);
  const { isOn } = new Survey(mind).setting.race;
  return bestByTrial([usual, ...others], trial, isOn ? budget : QUIET * budget, isOn ? RACE : QUIET_TURN);
}

export const SEARCH: Searching = { budget: BUDGET, wanted, answer };
