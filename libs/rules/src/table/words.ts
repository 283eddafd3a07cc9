import { CARDS, discNumber, FACTIONS, leader, location, territory } from '@sietch/catalog';
import type { CardId, FactionId, LeaderId, LocationId, Stack, TerritoryId } from '@sietch/contracts';
import type { Choosable } from '../kernel/forms';

// Faction names differ in number ("the Guild is", "the Fremen are"), so sentences about them keep to the past tense.
export const the = (faction: FactionId): string =>
  `${FACTIONS[faction].bareName ? '' : 'the '}${FACTIONS[faction].name}`;
export const The = (faction: FactionId): string => capitalised(the(faction));

export const cardName = (card: CardId): string => CARDS[card].name;
export const leaderName = (id: LeaderId): string => (id === 'cheap-hero' ? cardName(id) : leader(id).name);
export const locationName = (id: LocationId): string => location(id).name;
export const territoryName = (id: TerritoryId): string => territory(id).name;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function inWords(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function uncapitalised(words: string): string {
  return words.charAt(0).toLowerCase() + words.slice(1);
}

/** A strength or dial, with its half: "3½". */
export function halves(value: number): string {
  if (value < 0) return `−${halves(-value)}`;
  return Number.isInteger(value) ? String(value) : `${Math.floor(value) || ''}½`;
}

export function eliteName(faction: FactionId): string {
  return FACTIONS[faction].elite?.name ?? 'elite';
}

export function tokenName(faction: FactionId): string {
  return FACTIONS[faction].token ?? 'token';
}

export function forcesInWords(faction: FactionId, { normal, elite, token }: Stack): string {
  if (token)
    return `${normal + elite > 0 ? `${forcesInWords(faction, { normal, elite })} and ` : ''}a ${tokenName(faction)}`;
  const { nouns } = FACTIONS[faction];
  const ordinary = counted(normal, nouns?.normal ?? 'force');
  if (elite === 0) return ordinary;
  const elites = nouns ? counted(elite, nouns.elite) : `${elite} ${eliteName(faction)}`;
  return normal === 0 ? elites : `${ordinary} and ${elites}`;
}

export const factionOption = (id: FactionId): Choosable<FactionId> => ({
  id,
  label: FACTIONS[id].name,
  ref: `faction:${id}`,
});
export const cardOption = (id: CardId): Choosable<CardId> => ({ id, label: cardName(id), ref: `card:${id}` });
export const locationOption = (id: LocationId): Choosable => ({ id, label: locationName(id), ref: `location:${id}` });
export const territoryOption = (id: TerritoryId): Choosable => ({
  id,
  label: territoryName(id),
  ref: `territory:${id}`,
});

export function leaderOption(id: LeaderId): Choosable {
  if (id === 'cheap-hero') return cardOption(id);
  return { id, label: `${leader(id).name} (${discNumber(id)})`, ref: `leader:${id}` };
}
