import type { FactionId, Step } from '@sietch/contracts';
import type { Declaration } from './declarations';
import { menu, plainOffer, type Offer } from './forms';
import { certain, type Game } from './game';
import { questionFor, type StepMaker } from './steps';

interface Sequel {
  title: string;
  /** False where an any-time action has since left nothing but the way back. */
  onward: Offer | false;
  back: Step;
}

/** Declares the next question about a draft. Whatever the answer, the draft is then used up. */
export function followUp<Draft>(
  kind: string,
  drafts: Declaration<Draft>,
  ask: (game: Game, draft: Draft) => Sequel,
): StepMaker<{ faction: FactionId }> {
  return questionFor(kind, (game, { faction }) => {
    const { title, onward, back } = ask(game, certain(drafts.peek(game, faction), `draft for ${kind}`));
    const { resolve, ...asked } = menu(title, [onward, plainOffer('back', 'Back', () => [back])]);
    return {
      ...asked,
      resolve: (answer) => {
        drafts.take(game, faction);
        return resolve(answer);
      },
    };
  });
}
