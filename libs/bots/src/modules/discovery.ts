import { DISCOVERIES, location } from '@sietch/catalog';
import { findFrame, type DiscoveryId } from '@sietch/contracts';
import { certain, countOf, forcesIn, insideOf, occupants, waysOf } from '@sietch/rules';
import { pickBest } from '../best';
import { Survey } from '../judgement/survey';
import { marchTo, sizesUpTo } from '../march/moves';
import { bestShipment } from '../march/shipments';
import { argumentOf, isFriend, isLastTurn, type Mind } from '../mind';
import { wantsNexus } from '../phases/alliances';
import { LEAST_GAIN } from '../phases/shipment';
import { stormGains } from '../phases/storm';
import type { Chapter } from '../playbook';
import { eliteFirst, eliteLast, fieldOf, idsOf, lineOf, placeOf, take, type Form, type Wish } from '../wish';

/** DISC-16: a gift is taken. A location is opened unless a stronger rival stands by to move in. */
function inspect(mind: Mind): Wish {
  const { table, own, me } = mind;
  const id = argumentOf<string>(mind, 'token');
  const face = certain(own.seenDiscoveries?.[id], 'face');
  const site = location(
    certain(
      table.discoveries?.find((token) => token.id === id),
      'token',
    ).at,
  ).territory.id;
  const isOutnumbered = occupants(table, site).some(
    (other) => !isFriend(mind, other) && countOf(forcesIn(table, other, site)) > countOf(forcesIn(table, me, site)),
  );
  const opens = !isOutnumbered && !isLastTurn(mind);
  return { action: DISCOVERIES[face].kind !== 'location' || opens ? 'reveal' : 'skip' };
}

/** DISC-31 */
function moveIn(mind: Mind, form: Form): Wish {
  const survey = new Survey(mind);
  const to = survey.site(insideOf(argumentOf<DiscoveryId>(mind, 'face')));
  const { slots, max } = certain(fieldOf(lineOf(form, 'enter')?.fields, 'forces', 'counts'), 'forces to move in');
  const outside = survey.camps().filter(({ place }) => slots.some((slot) => placeOf(slot) === place.id));
  const best = marchTo(survey, outside, to, sizesUpTo(max));
  return best.gain > 0 ? { action: 'enter', forces: take(best.count, eliteLast) } : { action: 'skip' };
}

/** DISC-11: a free shipment, to anywhere. */
function ride(mind: Mind, form: Form): Wish {
  const { fields } = certain(lineOf(form, 'ride'), 'ride');
  const survey = new Survey(mind);
  const places = idsOf(fieldOf(fields, 'to', 'choice'));
  const { min, max } = certain(fieldOf(fields, 'forces', 'counts'), 'forces to ride');
  const way = certain(
    waysOf(mind.table, mind.me).find(({ rate }) => rate === 0),
    'free way',
  );
  const landings = survey.goals().filter(({ place, shared }) => !shared && places.includes(place.id));
  const best = bestShipment(survey, [{ line: 'ride', way, from: null, landings, min, max, toll: 0 }]);
  if (!best?.to || best.gain < LEAST_GAIN) return { action: 'skip' };
  return {
    action: 'ride',
    to: best.to.place.id,
    forces: take(best.count, best.to.foes.length > 0 ? eliteFirst : eliteLast),
  };
}

const CHANGES: Record<string, number> = { stay: 0, shorten: -1, lengthen: 1 };

/** DISC-42 */
function steer(mind: Mind): Wish {
  const { distance } = certain(findFrame(mind.table, 'storm'), 'storm');
  const gains = stormGains(mind, distance + 1);
  return { action: pickBest(Object.keys(CHANGES), (id) => gains[distance + (CHANGES[id] ?? 0)] ?? 0) };
}

export const discovery: Chapter = {
  prompts: {
    'discovery.vote': (mind) => ({ action: wantsNexus(mind) ? 'yes' : 'no' }),
    'discovery.ride': ride,
    'discovery.inspect': inspect,
    'discovery.freeEntry': moveIn,
    'discovery.testingStation': steer,
  },
};
