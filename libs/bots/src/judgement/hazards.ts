import { DISCOVERY_CARDS, isWorm, SANDTROUT, SECTOR_COUNT, type Location } from '@sietch/catalog';
import { isExposed, spiceCardsOf, sum } from '@sietch/rules';
import { isAdvanced, isFriend, isLastTurn, type Mind, type Sight } from '../mind';

/** The chance that the storm moves at least so far, by distance: with two dials of 1-3, and with the storm deck. */
const DIALED = [0, 1, 1, 8 / 9, 6 / 9, 3 / 9, 1 / 9];
const DRAWN = [0, 1, 5 / 6, 4 / 6, 3 / 6, 2 / 6, 1 / 6];

/** With one move a turn, forces left in the open are not always got out in time. */
const LATER_STORMS = 0.1;

export const sectorsAhead = (storm: number, sector: number): number => (sector - storm + SECTOR_COUNT) % SECTOR_COUNT;

/** The chance that the next storm enters a location's sector. */
export function stormChance(sight: Sight, { sector }: Location): number {
  const { table, own } = sight;
  const ahead = sectorsAhead(table.storm, sector);
  if (sector === 0 || ahead === 0) return 0;
  if (own.nextStorm !== undefined) return ahead <= own.nextStorm ? 1 : 0;
  return (isAdvanced(sight) && table.factions.fremen ? DRAWN : DIALED)[ahead] ?? 0;
}

/** The chance that the next Spice Blow brings a worm to a location's territory. */
export function wormChance({ table, own }: Sight, { territory }: Location): number {
  const { piles, setAside } = table.spiceDeck;
  const pile = piles.findIndex(({ lastTerritory }) => lastTerritory === territory.id);
  // IXCARD-15
  if (pile < 0 || setAside.includes(SANDTROUT)) return 0;
  if (pile === 0 && own.nextSpiceCard) return isWorm(own.nextSpiceCard) ? 1 : 0;
  return drawChance(table, isWorm);
}

/** The chance that a card from the spice deck is of some sort, by what the discards show. */
function drawChance(table: Mind['table'], isSuch: (card: string) => boolean): number {
  const { piles, size } = table.spiceDeck;
  const all = spiceCardsOf(table);
  const such = all.filter(isSuch).length;
  if (size === 0) return such / all.length;
  return Math.min(1, (such - sum(piles.map(({ cards }) => cards.filter(isSuch).length))) / size);
}

/** DISC-2: the chance that the next Spice Blow falls on a location's territory and kills everyone there. */
export function blastChance({ table, own }: Sight, { territory }: Location): number {
  if (!table.discoveries || !territory.spiceBlow) return 0;
  const fallsHere = (card: string): boolean => DISCOVERY_CARDS[card]?.territory === territory.id;
  if (own.nextSpiceCard && fallsHere(own.nextSpiceCard)) return 1;
  return drawChance(table, fallsHere) * (table.spiceDeck.piles.length - (own.nextSpiceCard ? 1 : 0));
}

/** The share of its forces in a location that a bot expects to lose before it can move them again. */
export function hazardOf(mind: Mind, place: Location): number {
  if (isLastTurn(mind)) return 0;
  const struck = Math.max(LATER_STORMS, stormChance(mind, place));
  // FRE-11, FRE-4, FRE-7
  const toStorm = isExposed(mind.table, place.id) ? struck : 0;
  const lost = mind.me === 'fremen' && isAdvanced(mind) ? 0.6 * toStorm : toStorm;
  const toBlow = blastChance(mind, place) + (isFriend(mind, 'fremen') ? 0 : wormChance(mind, place));
  return lost + (1 - lost) * Math.min(1, toBlow);
}
