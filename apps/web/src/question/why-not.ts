import { isLikeStronghold, location, MOBILE_STRONGHOLD } from '@sietch/catalog';
import type { Group, LocationId, PrivateState, PublicState } from '@sietch/contracts';
import { garrisons } from '../table/reading';

/** Puts into words why a place is not on offer. The form alone decides that it is not. */
type Explanation = (table: PublicState, own: PrivateState, at: LocationId) => string;

function noSource(table: PublicState, { faction }: PrivateState, at: LocationId): string {
  const stack = table.factions[faction]?.forces[at];
  if (!stack) return 'You have no forces here';
  if (location(at).sector === table.storm) return 'No force can leave the storm';
  return 'Your No-Field token cannot move while your homeworld is low';
}

function noDestination(table: PublicState, own: PrivateState, at: LocationId): string {
  const { forces = {} } = (own.declared['ambassador.destination'] ?? {}) as { forces?: Group };
  const { sector, territory } = location(at);
  if (at in forces) return 'They are here already: at least one must change sector';
  if (sector === table.storm) return 'No force can arrive in the storm';
  const isClosed = table.effects.some(
    ({ id, subject, value }) => id === 'choam.baliset' && subject === own.faction && value === territory.id,
  );
  if (isClosed) return 'Baliset has closed this territory to you for this phase';
  const [anchor] = table.enclaves?.[at] ?? [];
  const startsAtAnchor = Object.keys(forces).some(
    (id) => anchor && location(id).territory === location(anchor).territory,
  );
  if (at === MOBILE_STRONGHOLD.id && own.faction !== 'ixians' && !startsAtAnchor)
    return 'Only forces in the territory of its anchor can go in';
  return 'Two other factions are here already';
}

function noMover(table: PublicState, { faction }: PrivateState, at: LocationId): string {
  if (!table.factions[faction]?.forces[at]) return 'You have no forces here';
  return location(at).sector === table.storm ? 'No force can leave the storm' : 'These forces cannot move now';
}

/** Names the storm or a full stronghold where it sees one, and otherwise says `usual`. */
function noArrival(usual: string): Explanation {
  return (table, { faction }, at) => {
    const { sector, territory } = location(at);
    if (sector === table.storm) return 'No force can arrive in the storm';
    const others = garrisons(table, at).filter((garrison) => garrison.faction !== faction && !garrison.advisors);
    return isLikeStronghold(territory) && others.length > 1 ? 'Two other factions are here already' : usual;
  };
}

/** By kind of prompt. */
export const WHY_NOT: Record<string, Explanation> = {
  'ambassador.group': noSource,
  'ambassador.destination': noDestination,
  'move.group': noMover,
  'move.destination': noArrival('Out of reach of this move'),
  'shipment.ship': noArrival('Not open to this shipment'),
  'shipment.landing': noArrival('Not open to this shipment'),
};
