import type { FactionId, Reply } from '@sietch/contracts';
import { apply, awaited, outlookOf, requiredPromptFor, stopBefore, type Game } from '@sietch/rules';
import type { Level } from '../levels';
import { mindOf } from '../mind';
import { usualAnswer } from '../playbook';
import type { Rng } from '../rng';

/** Several times what a turn takes to get through its moves. */
const MOST_COMMANDS = 500;

/**
 * Gives the bot's reply in an imagined game, and plays on until every faction has moved. Each seat answers from its own
 * view as the bot would without a search, but does nothing unasked. Returns the number of commands.
 */
export function playForward(level: Level, game: Game, me: FactionId, reply: Reply, rng: Rng): number {
  stopBefore(game, 'battle');
  apply(game, me, reply);
  for (let commands = 1; commands < MOST_COMMANDS; commands++) {
    const [next] = awaited(game);
    if (!next) return commands;
    const prompt = requiredPromptFor(game, next.faction);
    const seat = mindOf(outlookOf(game, next.faction), prompt.kind, level, rng);
    stopBefore(game, 'battle');
    apply(game, next.faction, { prompt: prompt.id, answer: usualAnswer(level.playbook, seat, prompt) });
  }
  throw new Error('An imagined turn did not come to its battles.');
}
