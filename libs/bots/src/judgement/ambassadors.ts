import type { AmbassadorId, TerritoryId } from '@sietch/contracts';
import { isFriend, type Mind } from '../mind';
import { spiceWorth } from './prices';

/** What each effect usually brings, in spice. */
export const USUAL_WORTH: Record<AmbassadorId, number> = {
  atreides: 2.5,
  'bene-gesserit': 5,
  choam: 2,
  ecaz: 4,
  emperor: 5,
  fremen: 3,
  guild: 4.5,
  harkonnen: 2,
  ixians: 2,
  richese: 2,
  tleilaxu: 3,
};

/** Ecaz is one enemy of several, and another entrant would soon have served it as well. */
const BEGRUDGED = 0.2;

/** AMB-4: what an entrant loses by letting Ecaz trigger the Ambassador in a stronghold. */
export function courtesyOf(mind: Mind, id: TerritoryId): number {
  const token = mind.table.ambassadors?.placed[id];
  if (!token || token === mind.me || isFriend(mind, 'ecaz')) return 0;
  return BEGRUDGED * USUAL_WORTH[token] * spiceWorth(mind);
}
