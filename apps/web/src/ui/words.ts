import { blowOf, blowTerritory, CARDS, CREATURES, DISCOVERY_CARDS, FACTIONS, leader, territory } from '@sietch/catalog';
import type { CardId, FactionId, SpiceCardId, Stack } from '@sietch/contracts';

const LIST = new Intl.ListFormat('en-GB');

export function listOf(items: readonly string[]): string {
  return LIST.format(items);
}

export function the(faction: FactionId): string {
  const { name, bareName } = FACTIONS[faction];
  return bareName ? name : `the ${name}`;
}

export function factionList(factions: readonly FactionId[]): string {
  return listOf(factions.map(the));
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Dials go in steps of a half. */
export function halves(value: number): string {
  if (value < 0) return `−${halves(-value)}`;
  return Number.isInteger(value) ? String(value) : `${Math.floor(value) || ''}½`;
}

export function isCard(id: string): id is CardId {
  return Object.hasOwn(CARDS, id);
}

/** The name of whatever can stand in a battle plan. */
export function pieceName(id: string): string {
  return isCard(id) ? CARDS[id].name : leader(id).name;
}

export function spiceCardName(card: SpiceCardId): string {
  const discovery = card in DISCOVERY_CARDS ? 'Discovery, ' : '';
  return CREATURES[card]?.name ?? `${territory(blowTerritory(card)).name} (${discovery}${blowOf(card)?.amount} spice)`;
}

export function stackText(faction: FactionId, { normal, elite, token }: Stack): string {
  if (token) return `${normal + elite > 0 ? `${stackText(faction, { normal, elite })} + ` : ''}a No-Field token`;
  const { nouns } = FACTIONS[faction];
  if (nouns) return `${plural(normal, nouns.normal)} + ${plural(elite, nouns.elite)}`;
  if (elite === 0) return String(normal);
  return `${normal > 0 ? `${normal} + ` : ''}${elite} ${FACTIONS[faction].elite?.name ?? 'elite'}`;
}
