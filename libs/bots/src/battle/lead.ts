import type { FactionId } from '@sietch/contracts';
import { certain, forcesIn, lineupWith, merged, type Naming } from '@sietch/rules';
import { likelyForces } from '../judgement/no-fields';
import { dialerOf, edgeOf, spiceOf } from '../judgement/strength';
import { argumentOf, type Mind } from '../mind';
import { highest, type Wish } from '../wish';

/** The total that a joint side is likely to reach under one lead, with half a point for winning ties. */
function powerUnder(mind: Mind, naming: Naming, lead: FactionId): number {
  const { table } = mind;
  const { aggressor, defender, territory, joint } = lineupWith(table, naming, lead);
  const { dialed, escort } = certain(joint, 'joint side');
  const present = merged(forcesIn(table, dialed, territory));
  // Only its owner can plan with what a face-down token hides.
  const forces = lead === dialed ? likelyForces(mind, dialed, present) : present;
  const dial = dialerOf(mind, dialed, aggressor === lead ? defender : aggressor)(forces, spiceOf(mind, lead));
  const traitors = lead === mind.me ? 0.2 * mind.own.traitors.length : 0.2;
  const card = table.strongholdCards?.[territory] === lead ? 1 : 0;
  return edgeOf(mind, lead) + dial + escort + traitors + card + (aggressor === lead ? 0.5 : 0);
}

/** ECAZ-7: the stronger member of its own side, or the weaker of the opposing one (HOME-48). */
export function nameLead(mind: Mind): Wish {
  const naming: Naming = { faction: mind.me, clash: argumentOf(mind, 'clash'), pair: argumentOf(mind, 'pair') };
  const sign = naming.pair.includes(mind.me) ? 1 : -1;
  return { lead: highest<FactionId>((lead) => sign * powerUnder(mind, naming, lead)) };
}
