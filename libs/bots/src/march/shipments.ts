import { affordable, certain, freeSpice, gather, priceOf, RESERVES, type ShipmentWay } from '@sietch/rules';
import { bestOf } from '../best';
import type { Site } from '../judgement/site';
import type { Survey } from '../judgement/survey';
import { isLastTurn, type Mind } from '../mind';
import { marchesToGoals, rangeFrom, rankedMoves, sizesUpTo, startingPoints, type March } from './moves';

/** One way to ship that is open now, with where it can go. */
export interface Route {
  /** Its line in the shipment's menu. */
  line: string;
  way: ShipmentWay;
  /** Null for the reserves. */
  from: Site | null;
  landings: readonly (Site | null)[];
  min: number;
  max: number;
  /** How many of its forces an escorted token stands for. */
  behindToken?: number;
  /** The worth of a card that it uses up. */
  toll: number;
}

export interface Shipment {
  route: Route;
  to: Site | null;
  count: number;
  gain: number;
}

/** How many of the most promising shipments are tried with every move that could follow. */
const SHORTLIST = 3;

/** A move that is only planned counts a little less, so that forces land where they are wanted if they can. */
const PLANNED = 0.99;

const meansOf = ({ own }: Mind): number => freeSpice(own) + own.allowance.received;

const FOR_SUPPORT = 6;

/** Its own spice can support a battle and an allowance cannot, so the allowance goes first when spice is short. */
export const wantedOfAlly = ({ own }: Mind, price: number): number => price - Math.max(0, own.spice - FOR_SUPPORT);

/** How many of a shipment's forces are paid for: a token goes as one. */
export const faresOf = ({ way, behindToken }: Route, count: number): number =>
  way.cargo ? 1 + count - (behindToken ?? count) : count;

/** The numbers of forces that are worth trying for a landing. */
export function sizesOn({ mind }: Survey, { way, min, max }: Route, to: Site | null): number[] {
  // A token is on offer only where it can be paid for.
  const most = way.cargo ? max : Math.min(max, affordable(way, to?.place.id ?? RESERVES, meansOf(mind)));
  return most < min ? [] : [min, ...sizesUpTo(most).filter((count) => count > min)];
}

function costOf({ mind, setting }: Survey, route: Route, to: Site | null, count: number): number {
  // GUILD-2: what is paid to an ally is not lost to the side.
  const kept = mind.ally === 'guild' ? 0.5 : 0;
  return priceOf(route.way, to?.place.id ?? RESERVES, faresOf(route, count)) * setting.spice * (1 - kept) + route.toll;
}

/** What `measure` finds while a shipment stands. It is given what the shipment has gained. */
export function whileShipped<T>(
  survey: Survey,
  route: Route,
  to: Site | null,
  count: number,
  measure: (gain: number) => T,
): T {
  const { from, way } = route;
  // Reserves that can land only in the deep desert are less ready than others.
  const inReserve = isLastTurn(survey.mind) ? 0 : count * survey.mind.style.readiness * (way.zone ? 0.6 : 1);
  let gain = -survey.prospect() - costOf(survey, route, to, count);
  gain += from ? survey.shift(from, -count) : survey.gainAtHome(-count) - inReserve;
  // FRE-12
  const arrived = to?.place.sector === survey.mind.table.storm ? Math.floor(count / 2) : count;
  gain +=
    (to ? survey.enter(to, arrived) : survey.gainAtHome(count) + inReserve) - (count - arrived) * survey.setting.force;
  const found = measure(gain + survey.prospect());
  if (from) from.count += count;
  if (to) to.count -= arrived;
  return found;
}

/** What a shipment gains, together with whatever `afterwards` finds while it stands. */
export function gainOf(
  survey: Survey,
  route: Route,
  to: Site | null,
  count: number,
  afterwards?: () => number,
): number {
  return whileShipped(survey, route, to, count, (gain) => gain + (afterwards?.() ?? 0));
}

function bestGain(marches: readonly { gain: number }[]): number {
  return marches.reduce((best, { gain }) => Math.max(best, gain), 0);
}

/** The best number of forces for each landing, allowing for a move onward from there. */
function candidates(survey: Survey, route: Route, goals: readonly Site[]): Shipment[] {
  const { mind } = survey;
  const found: Shipment[] = [];
  for (const to of route.landings) {
    const sizes = sizesOn(survey, route, to);
    if (sizes.length === 0) continue;
    let onward: (() => number) | undefined;
    if (to && !to.world && mind.style.plansAhead && to.foes.length === 0 && !route.from) {
      const range = to.place.territory.ornithopters && !to.advising ? 3 : rangeFrom(survey, to);
      onward = () => bestGain(marchesToGoals(survey, [to], goals, range));
    }
    const tried = sizes.map((count) => ({ route, to, count, gain: gainOf(survey, route, to, count, onward) }));
    // The number that is best if the forces stay matters too, as the move may be needed elsewhere.
    const staying = onward && bestOf(sizes, (count) => gainOf(survey, route, to, count));
    const best = bestOf(tried, ({ gain }) => gain);
    found.push(
      ...tried.filter(
        (shipment) => shipment === best || (shipment.count === staying && goals.some((goal) => goal === to)),
      ),
    );
  }
  return found;
}

/** By what they gain before any other forces move, the best first. */
export const shipmentsOn = (survey: Survey, routes: readonly Route[], goals: readonly Site[]): Shipment[] =>
  gather(routes, (route) => candidates(survey, route, goals)).sort((a, b) => b.gain - a.gain);

/** The marches to goals that are open while a shipment stands at its landing. */
export function marchesAfter(survey: Survey, landing: Site | null, goals: readonly Site[]): March[] {
  const camps = survey.camps();
  const starts = startingPoints(
    survey,
    landing && !landing.world && !camps.includes(landing) ? [...camps, landing] : camps,
  );
  return gather(starts, (from) => marchesToGoals(survey, from, goals, rangeFrom(survey, certain(from[0], 'site'))));
}

/** The best shipments first, each with its gain over making none. A bot that plans ahead counts the move to follow. */
export function rankedShipments(survey: Survey, routes: readonly Route[]): Shipment[] {
  const goals = survey.goals();
  const ranked = shipmentsOn(survey, routes, goals);
  if (!survey.mind.style.plansAhead) return ranked;
  const unaided = rankedMoves(survey);
  // Where forces would flee to hardly depends on the shipment, so only the best such move is kept.
  const flight = unaided.find(({ to }) => !goals.includes(to));
  const withMove = (shipment: Shipment): Shipment => {
    const { route, to, count } = shipment;
    const afterwards = (): number => {
      const marches = marchesAfter(survey, to, goals);
      const untouched = flight && !flight.from.some((site) => site === to || site === route.from);
      return PLANNED * bestGain(untouched ? [...marches, flight] : marches);
    };
    return { route, to, count, gain: gainOf(survey, route, to, count, afterwards) - PLANNED * bestGain(unaided) };
  };
  const shortlist = ranked.filter(({ to, route }, index) => {
    const isFirstThere = ranked.findIndex((other) => other.to === to && other.route.from === route.from) === index;
    return (
      index < SHORTLIST || (!route.from && to?.isStronghold && (isFirstThere || to.foes.length === 0) && !route.toll)
    );
  });
  return shortlist.map(withMove).sort((a, b) => b.gain - a.gain);
}

export const bestShipment = (survey: Survey, routes: readonly Route[]): Shipment | undefined =>
  survey.mind.judge.shipment(survey, routes);
