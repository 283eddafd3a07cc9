import type { Group } from '@sietch/contracts';
import { distinct, withKulon } from '@sietch/rules';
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

/** CHOAM-10: the card would otherwise fetch 2 spice. */
function wantsKulon(mind: Mind, usual: number): boolean {
  const further = bestMove(new Survey({ ...mind, table: withKulon(mind.table) }));
  return !!further && further.gain >= Math.max(0, usual) + threshold(mind, 3);
}

function chooseGroup(mind: Mind, form: Form): Wish {
  const survey = new Survey(mind);
  const best = lineOf(form, 'move') && bestMove(survey);
  if (lineOf(form, 'kulon') && wantsKulon(mind, best?.gain ?? 0)) return { action: 'kulon' };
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
