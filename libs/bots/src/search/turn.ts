import { findFrame, type Answer, type Decision } from '@sietch/contracts';
import { canImagine, copyOf, imagine, type Game } from '@sietch/rules';
import { hunchesOf } from '../beliefs/hunches';
import { Foresight } from '../forecast/foresight';
import { openPosition } from '../forecast/position';
import type { Level } from '../levels';
import type { Mind } from '../mind';
import { usualAnswer } from '../playbook';
import { remembering } from '../remembering';
import { requiredPrompt } from '../uninformed/quick-reply';
import { candidatesFor, type Candidate } from './candidates';
import { playForward } from './rollout';
import { bestByTrial, type Trial } from './trials';

/** To forecast a position takes about as long as so many commands. */
const POSITION = 2;

/** The share of the budget for a move, which was already tried with its shipment. */
const FOR_A_MOVE = 0.5;

export function isSearchedTurn(decision: Decision): boolean {
  // Whoever moves last has no answer to fear.
  return canImagine(decision) && (findFrame(decision.public, 'turn-order')?.waiting.length ?? 0) > 1;
}

/** Whether an answer takes a line of the menu that is no shipment or move: those ask where from, or where to. */
function isAside({ action, from, to }: Answer): boolean {
  return action !== 'skip' && from === undefined && to === undefined;
}

function trialOf(mind: Mind, others: Level, decision: Decision): Trial<Candidate> {
  const worlds = remembering<number, Game>(() => imagine(decision, hunchesOf(mind)));
  const foresight = new Foresight(mind);
  const prompt = requiredPrompt(decision).id;
  return ({ answer, march }, world) => {
    const game = copyOf(worlds(world));
    const commands = playForward(others, game, mind.me, { prompt, answer }, march);
    return { worth: foresight.worthOf(openPosition(game.public, game.private)), cost: commands + POSITION };
  };
}

/** Its shipment or its move, if every seat plays on as the level `others`. The budget is in commands played forward. */
export function searchTurn(mind: Mind, { playbook }: Level, decision: Decision, others: Level, budget: number): Answer {
  const prompt = requiredPrompt(decision);
  const candidates = candidatesFor(mind, prompt);
  if (candidates.length === 0) return usualAnswer(playbook, mind, prompt);
  const quick = usualAnswer(playbook, { ...mind, judge: others.judge }, prompt);
  // A card that it plays first, such as Hajr, brings the same question again.
  if (isAside(quick)) return quick;
  const share = prompt.kind === 'move.group' ? FOR_A_MOVE : 1;
  return bestByTrial(candidates, trialOf(mind, others, decision), share * budget).answer;
}
