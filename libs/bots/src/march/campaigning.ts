import { certain } from '@sietch/rules';
import { bestOf, pickBest } from '../best';
import type { Judge } from '../judge';
import type { Survey } from '../judgement/survey';
import { rankedMoves, type March } from './moves';
import { marchesAfter, shipmentsOn, sizesOn, whileShipped, type Route, type Shipment } from './shipments';
import { bestFirst, Campaigns, type Campaign } from './campaign';

// The survey proposes, and the forecast chooses: it costs too much to be asked about every number for every place.

/** How many of the survey's favourites are weighed. Every landing in a stronghold is too, up to `shipments`. */
const MOST = { marches: 14, aimless: 4, favourites: 6, shipments: 14, onward: 2 };

/** How many of the best are tried with other numbers of forces, by what steps, and how many times over. */
const RESIZING = { campaigns: 3, steps: [-3, -1, 1, 3], rounds: 3 };

/** Also everyone, and all but a guard: between those and a few there may be a valley. */
function sizesNear(sizes: readonly number[], count: number): number[] {
  const at = sizes.findIndex((size) => size >= count);
  return [...RESIZING.steps.flatMap((step) => sizes[at + step] ?? []), ...sizes.slice(-2)];
}

function resized(campaigns: Campaigns, { shipment, march }: Campaign): Campaign[] {
  const marches = march ? sizesNear(march.sizes, march.count).map((count) => ({ ...march, count })) : [];
  const found = marches.map((other) => campaigns.weigh(shipment, other));
  if (!shipment) return found;
  const goesOn = march?.from.some((site) => site === shipment.to) ? march : null;
  for (const count of sizesNear(sizesOn(campaigns.survey, shipment.route, shipment.to), shipment.count)) {
    const other = { ...shipment, count };
    const onward = goesOn && { ...goesOn, count: goesOn.count + count - shipment.count };
    if (onward && onward.count > 0) found.push(campaigns.weigh(other, onward));
    // A march from several sectors takes everyone.
    if (!goesOn || goesOn.from.length === 1) found.push(campaigns.weigh(other, march));
  }
  return found;
}

/** Tries other numbers of forces, for as long as that helps. */
function refine(campaigns: Campaigns, start: Campaign): void {
  let best = start;
  for (let round = 0; round < RESIZING.rounds; round++) {
    const better = pickBest([best, ...resized(campaigns, best)], ({ worth }) => worth);
    if (better === best) return;
    best = better;
  }
}

function weighMarches(
  campaigns: Campaigns,
  marches: readonly March[],
  isLegal?: (march: March) => boolean,
): Campaign[] {
  const goals = campaigns.survey.goals();
  const weighed: Campaign[] = [];
  let aimless = 0;
  for (const march of marches.toSorted((a, b) => b.gain - a.gain)) {
    if (weighed.length === MOST.marches) break;
    const isAimless = !goals.includes(march.to);
    if ((isAimless && aimless === MOST.aimless) || (isLegal && !isLegal(march))) continue;
    aimless += Number(isAimless);
    weighed.push(campaigns.weigh(null, march));
  }
  campaigns.weigh(null, null);
  return bestFirst(weighed);
}

/** Some of the marches, and staying put, the best first. */
export function campaignsOfMarches(
  survey: Survey,
  marches: readonly March[],
  isLegal?: (march: March) => boolean,
): Campaign[] {
  const campaigns = new Campaigns(survey);
  for (const one of weighMarches(campaigns, marches, isLegal).slice(0, RESIZING.campaigns)) refine(campaigns, one);
  return campaigns.ranked();
}

function onwardFrom(survey: Survey, { route, to, count }: Shipment): March[] {
  return whileShipped(survey, route, to, count, () => marchesAfter(survey, to, survey.goals()))
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST.onward);
}

/** Whole turns, with a shipment and without, the best first. */
export function campaignsOfRoutes(survey: Survey, routes: readonly Route[]): Campaign[] {
  const campaigns = new Campaigns(survey);
  const unaided = weighMarches(campaigns, rankedMoves(survey)).slice(0, MOST.onward);
  const shipments = shipmentsOn(survey, routes, survey.goals())
    .filter(({ route, to }, index) => index < MOST.favourites || (!route.from && !route.toll && to?.isStronghold))
    .slice(0, MOST.shipments);
  const aided = shipments.flatMap((shipment) => {
    const marches = [null, ...onwardFrom(survey, shipment), ...unaided.map(({ march }) => march)];
    const weighed = marches.map((march) => campaigns.weigh(shipment, march));
    return bestOf(weighed, ({ worth }) => worth) ?? [];
  });
  for (const one of [...unaided.slice(0, 1), ...bestFirst(aided).slice(0, RESIZING.campaigns)]) refine(campaigns, one);
  return campaigns.ranked();
}

/** That part of the best campaign which has one, with its gain over the best which has none. */
function bestPart<Part extends Shipment | March>(
  ranked: readonly Campaign[],
  partOf: (campaign: Campaign) => Part | null,
): Part | undefined {
  const [best, without] = [ranked.find(partOf), ranked.find((campaign) => !partOf(campaign))];
  const part = best && partOf(best);
  return part ? { ...part, gain: best.worth - certain(without, 'campaign of doing nothing').worth } : undefined;
}

export const foreseenMarch: Judge['march'] = (survey, marches, isLegal) =>
  bestPart(campaignsOfMarches(survey, marches, isLegal), ({ march }) => march);

export const foreseenShipment: Judge['shipment'] = (survey, routes) =>
  routes.length > 0 ? bestPart(campaignsOfRoutes(survey, routes), ({ shipment }) => shipment) : undefined;
