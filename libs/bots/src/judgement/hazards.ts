import { SANDTROUT, SECTOR_COUNT, SPICE_DECK, WORM, type Location } from '@sietch/catalog';
import { isExposed, sum } from '@sietch/rules';
import { isAdvanced, isFriend, isLastTurn, type Mind } from '../mind';

/** The chance that the storm moves at least so far, by distance: with two dials of 1-3, and with the storm deck. */
const DIALED = [0, 1, 1, 8 / 9, 6 / 9, 3 / 9, 1 / 9];
const DRAWN = [0, 1, 5 / 6, 4 / 6, 3 / 6, 2 / 6, 1 / 6];

/** With one move a turn, forces left in the open are not always got out in time. */
const LATER_STORMS = 0.1;

const WORMS = SPICE_DECK.filter((card) => card === WORM).length;

export const sectorsAhead = (storm: number, sector: number): number => (sector - storm + SECTOR_COUNT) % SECTOR_COUNT;

/** The chance that the next storm enters a location's sector. */
export function stormChance(mind: Mind, { sector }: Location): number {
  const { table, own } = mind;
  const ahead = sectorsAhead(table.storm, sector);
  if (sector === 0 || ahead === 0) return 0;
  if (own.nextStorm !== undefined) return ahead <= own.nextStorm ? 1 : 0;
  return (isAdvanced(mind) && table.factions.fremen ? DRAWN : DIALED)[ahead] ?? 0;
}

/** The chance that the next Spice Blow brings a worm to a location's territory. */
function wormChance({ table, own }: Mind, { territory }: Location): number {
  const { piles, size, setAside } = table.spiceDeck;
  const pile = piles.findIndex(({ lastTerritory }) => lastTerritory === territory.id);
  // IXCARD-15
  if (pile < 0 || setAside.includes(SANDTROUT)) return 0;
  if (pile === 0 && own.nextSpiceCard) return own.nextSpiceCard === WORM ? 1 : 0;
  if (size === 0) return WORMS / SPICE_DECK.length;
  const gone = sum(piles.map(({ cards }) => cards.filter((card) => card === WORM).length));
  return Math.min(1, (WORMS - gone) / size);
}

/** The share of its forces in a location that a bot expects to lose before it can move them again. */
export function hazardOf(mind: Mind, place: Location): number {
  if (isLastTurn(mind)) return 0;
  const struck = Math.max(LATER_STORMS, stormChance(mind, place));
  // FRE-11, FRE-4, FRE-7
  const toStorm = isExposed(mind.table, place.id) ? struck : 0;
  const lost = mind.me === 'fremen' && isAdvanced(mind) ? 0.6 * toStorm : toStorm;
  return isFriend(mind, 'fremen') ? lost : lost + (1 - lost) * wormChance(mind, place);
}
