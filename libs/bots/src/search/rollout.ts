import type { FactionId, Reply } from '@sietch/contracts';
import { apply, awaited, outlookOf, requiredPromptFor, stopBefore, type Game } from '@sietch/rules';
import type { Level } from '../levels';
import type { Judge } from '../judge';
import { countAt, type March } from '../march/moves';
import { mindOf } from '../mind';
import { usualAnswer } from '../playbook';
import { createRng } from '../rng';

/** Several times what a turn takes to get through its moves. */
const MOST_COMMANDS = 500;

/** More than any card could add, so that none is played for the planned move. */
const RESOLVE = 1e6;

/** Makes a move that was planned beforehand, if it still can, and no other after it. */
function keepingTo(plan: March | null, usual: Judge): Judge {
  let planned = plan;
  const isPlanned = ({ from, to }: March): boolean =>
    to.place === planned?.to.place && from.length === planned.from.length && from[0]?.place === planned.from[0]?.place;
  return {
    ...usual,
    march(survey, marches, isLegal) {
      if (!planned && survey.mind.asked === 'move.group') return undefined;
      const march = marches.find(isPlanned);
      if (!planned || !march || (isLegal && !isLegal(march))) return usual.march(survey, marches, isLegal);
      const count = Math.min(planned.count, countAt(march.from));
      if (survey.mind.asked === 'move.destination') planned = null;
      return { ...march, count, gain: RESOLVE };
    },
  };
}

/**
 * Gives the bot's reply in an imagined game, makes its move, and plays on until every faction has moved. Each seat
 * answers from its own view as `level` would, but does nothing unasked. Returns the number of commands.
 */
export function playForward(level: Level, game: Game, me: FactionId, reply: Reply, march: March | null): number {
  const rng = createRng(game.sealed.random.seed);
  const own = { ...level, judge: keepingTo(march, level.judge) };
  stopBefore(game, 'battle');
  apply(game, me, reply);
  for (let commands = 1; commands < MOST_COMMANDS; commands++) {
    const [next] = awaited(game);
    if (!next) return commands;
    const prompt = requiredPromptFor(game, next.faction);
    const seat = mindOf(outlookOf(game, next.faction), prompt.kind, next.faction === me ? own : level, rng);
    apply(game, next.faction, { prompt: prompt.id, answer: usualAnswer(level.playbook, seat, prompt) });
  }
  throw new Error('An imagined turn did not come to its battles.');
}
