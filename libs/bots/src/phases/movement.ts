import type { Group } from '@sietch/contracts';
import { distinct } from '@sietch/rules';
import { Survey } from '../judgement/survey';
import { bestMove, rankedMoves, whileMoved, type March } from '../march/moves';
import { draftOf, isLastTurn, threshold, type Mind } from '../mind';
import type { Chapter } from '../playbook';
import { randomAnswer } from '../uninformed/random-answer';
import { firstOf, lineOf, type Form, type Wish } from '../wish';
import { destinationFor, forcesFor, LEAST_GAIN } from './shipment';

/** CARD-10 */
function wantsSecondMove(survey: Survey, first: March): boolean {
  const { mind } = survey;
  const sites = distinct([...survey.camps(), first.to]);
  const gain = whileMoved(survey, first, () => rankedMoves(survey, sites)[0]?.gain ?? 0);
  return gain >= (isLastTurn(mind) ? 1 : threshold(mind, 4));
}

function chooseGroup(mind: Mind, form: Form): Wish {
  const survey = new Survey(mind);
  const best = lineOf(form, 'move') && bestMove(survey);
  if (lineOf(form, 'skip') && (!best || best.gain < LEAST_GAIN)) return { action: 'skip' };
  // A promise that takes only some of the sectors of a territory to keep, which is found by trying.
  if (!best) return randomAnswer(form, mind.rng);
  const extraMove = ['hajr', 'ornithopter-two'].find((id) => lineOf(form, id));
  if (extraMove && wantsSecondMove(survey, best)) return { action: extraMove };
  const { from, to, count } = best;
  return { action: 'move', from: from[0]?.place.territory.id, forces: forcesFor(to, from, count) };
}

export const movement: Chapter = {
  prompts: {
    'move.group': chooseGroup,
    'move.destination': (mind) => ({
      action: firstOf('move', 'back'),
      to: destinationFor(new Survey(mind), draftOf<{ forces: Group }>(mind, 'move.destination').forces),
    }),
  },
};
