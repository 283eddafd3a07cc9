import { anticipating, STRAIGHTFORWARD, type Rival } from '../battle/anticipation';
import type { Guess } from '../battle/guess';
import { bestReply, type Guesser } from '../battle/planner';
import type { Nature } from '../mind';

/** What the opponent expects of the bot is costly to work out and depends little on its hand, so hands share it. */
const HANDS_PER_GUESS = 16;

/** How many of the bot's plans the opponent imagines, for each hand that shares the guess. */
const PLANS_PER_HAND = 2;

/** A player who makes the best plan against a plain guess, as Medium does. */
export const straightforwardRival = (plans: number): Rival => ({ ...STRAIGHTFORWARD, plans });

/** A player who puts itself in the bot's place, as Hard does. */
export function anticipatingRival({ style, judge }: Nature, plans: number): Rival {
  function natureFor(hands: number): Nature {
    const afresh = anticipating(straightforwardRival(PLANS_PER_HAND * Math.min(hands, HANDS_PER_GUESS)));
    let guess: Guess | undefined;
    let uses = 0;
    const shared: Guesser = (mind, foe, stakes) => {
      if (uses++ % HANDS_PER_GUESS === 0) guess = undefined;
      return (guess ??= afresh(mind, foe, stakes));
    };
    return { style, judge, planBattle: (mind) => bestReply(mind, shared).plan };
  }
  return { natureFor, plans };
}
