import type { Group, Slot } from '@sietch/contracts';
import { countOf, isHome, priceOf, waysOf } from '@sietch/rules';
import { bestOf } from '../best';
import { karamaInHand } from '../judgement/cards';
import { loadedTokens } from '../judgement/no-fields';
import type { Site } from '../judgement/site';
import { Survey } from '../judgement/survey';
import { marchTo, sendsElites } from '../march/moves';
import { offeredRoutes } from '../march/routes';
import { bestShipment, wantedOfAlly, type Route, type Shipment } from '../march/shipments';
import { draftOf, type Mind } from '../mind';
import type { Chapter } from '../playbook';
import { eliteFirst, eliteLast, firstOf, highest, lineOf, linesOf, placeOf, take, type Form, type Wish } from '../wish';

/** Less than this is not worth the table's time. */
export const LEAST_GAIN = 0.3;

export function forcesFor(to: Site | null, from: readonly Site[], count: number): Wish['forces'] {
  const byKind = sendsElites(to, from) ? eliteFirst : eliteLast;
  const isSource = (slot: Slot): boolean => from.some(({ place }) => place.id === placeOf(slot));
  return take(count, (slot) => (isSource(slot) ? 2 : 0) + byKind(slot));
}

export function shippingSurvey(mind: Mind): Survey {
  return new Survey(mind, waysOf(mind.table, mind.me)[0]?.rate);
}

export const tokenSurvey = (mind: Mind): Survey => new Survey(mind, 1 / Math.max(...loadedTokens(mind)));

/** A token costs the same whatever it brings, and so leaves more spice for the battle: it needs a survey of its own. */
export function offersIn(mind: Mind, form: Form): { survey: Survey; routes: Route[] }[] {
  const hasToken = waysOf(mind.table, mind.me).some(({ cargo }) => cargo);
  return (hasToken ? [true, false] : [false]).map((byToken) => {
    const survey = byToken ? tokenSurvey(mind) : shippingSurvey(mind);
    return { survey, routes: offeredRoutes(survey, form).filter(({ way }) => !!way.cargo === byToken) };
  });
}

function ship(mind: Mind, form: Form): Wish {
  const found = offersIn(mind, form).flatMap(({ survey, routes }) => bestShipment(survey, routes) ?? []);
  const best = bestOf(found, ({ gain }) => gain);
  const card = karamaInHand(mind);
  if (lineOf(form, 'skip') && (!best || best.gain < LEAST_GAIN)) return { action: 'skip' };
  // A promise that only a shipment across the planet can keep: the smallest is sure to have somewhere to land.
  if (!best) return { action: linesOf(form)[0]?.id, from: highest(() => 0), forces: take(0, eliteLast), card };
  return shipmentWish(mind, best);
}

export function shipmentWish(mind: Mind, { route, to, count }: Shipment): Wish {
  const from = route.from ? [route.from] : [];
  return {
    action: route.line,
    from: route.from?.place.territory.id,
    to: to?.place.id,
    forces: forcesFor(to, from, count - (route.behindToken ?? 0)),
    card: karamaInHand(mind),
  };
}

/** The best of a form's destinations for forces that have been picked up. */
export function destinationFor(survey: Survey, forces: Group, costOf: (to: string) => number = () => 0): Wish['to'] {
  const [from, count] = [Object.keys(forces).map((id) => survey.site(id)), countOf(forces)];
  return highest((id) => marchTo(survey, from, survey.site(id), [count]).gain - costOf(id));
}

function land(mind: Mind): Wish {
  const survey = shippingSurvey(mind);
  const draft = draftOf<{ way: string; forces: Group }>(mind, 'shipment.landing');
  const way = waysOf(mind.table, mind.me).find(({ id }) => id === draft.way);
  // HOME-29: the offer has been changed.
  if (!way) return { action: 'back' };
  const count = countOf(draft.forces);
  const costOf = (id: string): number =>
    priceOf(way, id, count) * survey.setting.spice - (isHome(mind.me, id) ? count * mind.style.readiness : 0);
  const to = destinationFor(survey, draft.forces, costOf);
  return { action: firstOf('ship', 'back'), to };
}

function split(mind: Mind): Wish {
  const { price } = draftOf<{ price: number }>(mind, 'shipment.split');
  return { action: firstOf('pay', 'back'), fromAlly: wantedOfAlly(mind, price) };
}

export const shipment: Chapter = {
  prompts: { 'shipment.ship': ship, 'shipment.landing': land, 'shipment.split': split },
};
