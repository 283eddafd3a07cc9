import { findFrame, type Answer, type FactionId, type Prompt } from '@sietch/contracts';
import { destinationsOf, TOPICS } from '@sietch/rules';
import { clamp } from '../best';
import { Survey } from '../judgement/survey';
import { groupAt, rankedMoves } from '../march/moves';
import { offeredRoutes } from '../march/routes';
import { rankedShipments } from '../march/shipments';
import type { Mind } from '../mind';
import { movable, moveWish } from '../phases/movement';
import { shipmentWish, shippingSurvey } from '../phases/shipment';
import { answerTo, fieldOf, idsOf, lineOf, linesOf, type Form, type Wish } from '../wish';

/** How many of the heuristic's favourites are tried, besides doing nothing. */
const FAVOURITES = 8;

/** The heuristic knows least about how many forces it takes to put others off. */
const MORE_OR_FEWER = [3, -2];
const RESIZED = 2;

const doingNothing = (form: Form): Wish[] => (lineOf(form, 'skip') ? [{ action: 'skip' }] : []);

function shipments(mind: Mind, form: Form): Wish[] {
  const survey = shippingSurvey(mind);
  const ranked = rankedShipments(survey, offeredRoutes(survey, form)).slice(0, FAVOURITES);
  const resized = ranked
    .slice(0, RESIZED)
    .filter(({ route }) => !route.from)
    .flatMap(({ route, to, count, gain }) =>
      MORE_OR_FEWER.map((more) => ({ route, to, gain, count: clamp(count + more, route.min, route.max) })),
    );
  return [...[...ranked, ...resized].map((shipment) => shipmentWish(mind, shipment)), ...doingNothing(form)];
}

/** Groups to lift. Where each then goes is left to the heuristic. */
function moves(mind: Mind, form: Form): Wish[] {
  const { table, me } = mind;
  if (!lineOf(form, 'move') || TOPICS.move.promises.has(table, me)) return [];
  const survey = new Survey(mind);
  const ranked = rankedMoves(survey, movable(survey, form))
    .slice(0, 3 * FAVOURITES)
    .filter(({ from, to }) => destinationsOf(table, me, groupAt(survey, from)).includes(to.place.id));
  const different = ranked.filter(
    (march) => march === ranked.find(({ from, count }) => from[0] === march.from[0] && count === march.count),
  );
  return [...different.slice(0, FAVOURITES).map(moveWish), ...doingNothing(form)];
}

function alliances({ table, me }: Mind, form: Form): Wish[] {
  const partners = idsOf<FactionId>(fieldOf(lineOf(form, 'offer')?.fields, 'to', 'choice'));
  const isCourted = findFrame(table, 'nexus')?.offers.some(({ to }) => to === me);
  const plain = linesOf(form).filter(({ id }) => id !== 'offer');
  return [
    ...plain.map(({ id }) => ({ action: id })),
    ...(isCourted ? [] : partners).map((to) => ({ action: 'offer', to })),
  ];
}

const WISHES: Record<string, (mind: Mind, form: Form) => Wish[]> = {
  'move.group': moves,
  'nexus.negotiate': alliances,
  'shipment.ship': shipments,
};

/** The different answers that are worth playing forward, the usual one first. */
export function candidatesFor(mind: Mind, { kind, form }: Prompt, usual: Answer): Answer[] {
  const answers = [usual, ...(WISHES[kind]?.(mind, form) ?? []).map((wish) => answerTo(form, wish))];
  return [...new Map(answers.map((answer) => [JSON.stringify(answer), answer])).values()];
}
