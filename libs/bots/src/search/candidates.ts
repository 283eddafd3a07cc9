import type { Answer, Prompt } from '@sietch/contracts';
import { TOPICS } from '@sietch/rules';
import { Survey } from '../judgement/survey';
import { legalityIn, rankedMoves, type March } from '../march/moves';
import type { Mind } from '../mind';
import { movable, moveWish } from '../phases/movement';
import { offersIn, shipmentWish } from '../phases/shipment';
import { answerTo, lineOf, type Form } from '../wish';
import { bestFirst } from '../march/campaign';
import { campaignsOfMarches, campaignsOfRoutes } from '../march/campaigning';
import type { Entrant } from './trials';

export interface Candidate extends Entrant {
  answer: Answer;
  /** The move that it means to make. */
  march: March | null;
}

/** How many are played forward, and how many of those may differ only in their numbers of forces. */
const MOST = { candidates: 6, alike: 2 };

const SKIP = { action: 'skip' };

function shipments(mind: Mind, form: Form): Candidate[] {
  const campaigns = offersIn(mind, form).flatMap(({ survey, routes }) => campaignsOfRoutes(survey, routes));
  return bestFirst(campaigns).map(({ shipment, march, worth }) => ({
    answer: answerTo(form, shipment ? shipmentWish(mind, shipment) : SKIP),
    march,
    worth,
  }));
}

function moves(mind: Mind, form: Form): Candidate[] {
  const survey = new Survey(mind);
  const marches = rankedMoves(survey, movable(survey, form));
  return campaignsOfMarches(survey, marches, legalityIn(survey)).map(({ march, worth }) => ({
    answer: answerTo(form, march ? moveWish(march) : SKIP),
    march,
    worth,
  }));
}

/** The different answers that are worth playing forward, the best by the forecast first. None if a promise leaves no choice. */
export function candidatesFor(mind: Mind, { kind, form }: Prompt): Candidate[] {
  const { table, me } = mind;
  if (!lineOf(form, 'skip') || TOPICS.move.promises.has(table, me)) return [];
  const kept: Candidate[] = [];
  for (const one of kind === 'shipment.ship' ? shipments(mind, form) : moves(mind, form)) {
    if (kept.length === MOST.candidates) break;
    const alike = kept.filter(({ answer, march }) => answer.to === one.answer.to && march?.to === one.march?.to);
    const isNew = kept.every(({ answer }) => JSON.stringify(answer) !== JSON.stringify(one.answer));
    if (isNew && alike.length < MOST.alike) kept.push(one);
  }
  return kept;
}
