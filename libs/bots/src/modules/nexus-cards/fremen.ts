import type { TerritoryId } from '@sietch/contracts';
import { freeRevivalsGained, rideLandings } from '@sietch/rules';
import { bestOf } from '../../best';
import { bestRide, rideFrom } from '../../factions/fremen';
import { draftOf, isLastTurn, threshold, type Mind } from '../../mind';
import { LEAST_GAIN } from '../../phases/shipment';
import type { Chapter } from '../../playbook';
import { fieldOf, idsOf, lineOf, type Form, type Wish } from '../../wish';

/** NXFRE-8 */
function chooseSource(mind: Mind, form: Form): Wish {
  const rides = idsOf(fieldOf(lineOf(form, 'ride')?.fields, 'from', 'choice')).map((from) => ({
    from,
    gain: bestRide(mind, from, rideLandings(mind.table, from))?.gain ?? 0,
  }));
  const best = bestOf(rides, ({ gain }) => gain);
  return best && best.gain >= LEAST_GAIN ? { action: 'ride', from: best.from } : { action: 'skip' };
}

function chooseRiders(mind: Mind, form: Form): Wish {
  return (
    rideFrom(mind, form, draftOf<{ from: TerritoryId }>(mind, 'nexus-card.remoteRiders').from) ?? { action: 'back' }
  );
}

/** NXFRE-14: while there are dead that the usual free revivals would leave behind. */
function wantsFreeRevivals(mind: Mind): boolean {
  return freeRevivalsGained(mind.table, mind.me) >= (isLastTurn(mind) || mind.own.spice < 5 ? 1 : 2);
}

export const fremenCard: Chapter = {
  prompts: { 'nexus-card.remoteRide': chooseSource, 'nexus-card.remoteRiders': chooseRiders },
  lines: { 'nexus-card:fremen': wantsFreeRevivals },
  orders: [
    (mind) => ({
      'nexus-card.fremen.ride': { do: 'play' },
      'nexus-card.fremen.range': { do: 'play', atLeast: threshold(mind, 2) },
      'nexus-card.fremen.emptyWorm': { do: 'play', atLeast: threshold(mind, 2) },
      'nexus-card.fremen.worm': { do: 'play', atLeast: threshold(mind, 2) },
    }),
  ],
};
