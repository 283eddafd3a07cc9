import { DISCOVERIES, LAST_TURN, location, type Location } from '@sietch/catalog';
import type { DiscoveryId, DiscoveryToken, LocationId } from '@sietch/contracts';
import { insideOf } from '@sietch/rules';
import { holds } from './cards';
import { isAdvanced, type Mind } from '../mind';

/** The turns for which a bot counts on keeping a location. */
const TENURE = 3;

/** What a face that the bot has not seen is likely to bring its finder, in spice. */
const UNSEEN = { hiereg: 2.5, smuggler: 4 };

const isLocation = (face: DiscoveryId): boolean => DISCOVERIES[face].kind === 'location';

/** What being alone in a location that is no stronghold brings in, in spice. Anywhere else it is 0. */
function locationWorth(mind: Mind, id: string): number {
  const later = Math.min(TENURE, LAST_TURN - mind.table.turn);
  switch (id) {
    case 'cistern':
      return 2 * later;
    case 'orgiz-processing-station':
      return (isAdvanced(mind) ? 1.5 : 1) * later;
    case 'ecological-testing-station':
      return 0.7 * later;
    case 'shrine':
      return (holds(mind, 'truthtrance') ? 1 : 0.3) * later;
    default:
      return 0;
  }
}

function findWorth(mind: Mind, { id, type }: DiscoveryToken): number {
  const face = mind.own.seenDiscoveries?.[id];
  if (!face) return UNSEEN[type];
  if (face === 'jacurutu-sietch') return 0.6 * mind.style.stronghold;
  return isLocation(face) ? 0.7 * locationWorth(mind, face) : face === 'spice-stash' ? 7 : 3;
}

/** What fighters in a place gain by the Discovery tokens: a location's effect, or the finds in its territory. */
export function discoveryWorth(mind: Mind, { territory }: Location): number {
  const { discoveries, turn } = mind.table;
  if (!discoveries || turn >= LAST_TURN) return 0;
  return discoveries
    .filter(({ face, at }) => !face && territory.locations.includes(at))
    .reduce((worth, token) => worth + findWorth(mind, token), locationWorth(mind, territory.id));
}

/** Where the face-down tokens and the revealed locations are. */
export function discoveryGoals({ table }: Mind): LocationId[] {
  return (table.discoveries ?? []).flatMap(({ face, at }) =>
    face ? (isLocation(face) ? [insideOf(face)] : []) : [at],
  );
}

/** The printed location to count distances from: a discovered one has none of its own. */
export function groundOf({ table }: Mind, place: Location): Location {
  const token = table.discoveries?.find(({ face }) => face === place.territory.id);
  return token ? location(token.at) : place;
}
