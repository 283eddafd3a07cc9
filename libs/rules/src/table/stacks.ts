import { FACTIONS, homeworldAt, location } from '@sietch/catalog';
import {
  FORCE_KINDS,
  type Answer,
  type FactionId,
  type ForceKind,
  type Group,
  type LocationId,
  type Slot,
  type Stack,
  type TerritoryId,
} from '@sietch/contracts';
import { counts, preselect, type Asked, type Counts } from '../kernel/forms';
import { distinct, gather } from '../kernel/lists';
import { capitalised, eliteName, locationName, territoryName, tokenName } from './words';

export const RESERVES = 'reserves';
export const TANKS = 'tanks';

/** On Arrakis or a homeworld. */
export const isLocation = (place: string): boolean => place !== RESERVES && place !== TANKS;
/** Of a location or a territory. */
export const isHomeworld = (place: string): boolean => homeworldAt(place) !== undefined;
/** On Arrakis. */
export const isOnBoard = (place: string): boolean => isLocation(place) && !isHomeworld(place);
/** "in Carthag", "on Caladan" */
export const inPlace = (id: LocationId | TerritoryId): string =>
  `${isHomeworld(id) ? 'on' : 'in'} ${id.includes(':') ? locationName(id) : territoryName(id)}`;
export const stackOf = (normal = 0, elite = 0): Stack => ({ normal, elite });
/** A face-down token is one force. */
export const sizeOf = ({ normal, elite, token = 0 }: Stack): number => normal + elite + token;

/** All that can stand in a stack. */
const PIECE_KINDS = [...FORCE_KINDS, 'token'] as const;
type PieceKind = (typeof PIECE_KINDS)[number];

export function merged(group: Group): Stack {
  const total = stackOf();
  for (const place in group) {
    const { normal, elite, token } = group[place] as Stack;
    total.normal += normal;
    total.elite += elite;
    if (token) total.token = token;
  }
  return total;
}

/** What is left of a group when some forces are set aside, as far as it has them. */
export function without(group: Group, aside: Group): Group {
  const left = Object.entries(group).map(([place, stack]) => {
    const less = (kind: PieceKind): number => Math.max(0, (stack[kind] ?? 0) - (aside[place]?.[kind] ?? 0));
    return [
      place,
      { ...stackOf(less('normal'), less('elite')), ...(less('token') > 0 && { token: less('token') }) },
    ] as const;
  });
  return Object.fromEntries(left.filter(([, stack]) => sizeOf(stack) > 0));
}

export const countOf = (group: Group): number => sizeOf(merged(group));

/** The territory that a group stands in, or null for one off the board. */
export function territoryOf(group: Group): TerritoryId | null {
  const place = Object.keys(group).find(isOnBoard);
  return place ? location(place).territory.id : null;
}

/** The territory or homeworld that a group stands in. */
export function siteOf(group: Group): TerritoryId | null {
  const place = Object.keys(group).find(isLocation);
  return place ? location(place).territory.id : null;
}

/** The part of a group that stands in some places. */
export function partOf(group: Group, isIn: (place: string) => boolean): Group {
  const part: Group = {};
  for (const place in group) if (isIn(place)) part[place] = group[place] as Stack;
  return part;
}

export function territoriesIn(group: Group): TerritoryId[] {
  return distinct(
    Object.keys(group)
      .filter(isOnBoard)
      .map((place) => location(place).territory.id),
  );
}

function slotLabel(faction: FactionId, place: string, kind: PieceKind): string {
  if (kind === 'token') return isLocation(place) ? `${tokenName(faction)} ${inPlace(place)}` : tokenName(faction);
  const forces = kind === 'elite' ? eliteName(faction) : capitalised(`${FACTIONS[faction].nouns?.normal ?? 'force'}s`);
  return `${forces} ${isLocation(place) ? inPlace(place) : place === TANKS ? 'in the tanks' : 'in reserves'}`;
}

export function forceSlots(faction: FactionId, group: Group, kinds: readonly PieceKind[] = PIECE_KINDS): Slot[] {
  return gather(Object.entries(group), ([place, stack]) =>
    kinds
      .filter((kind) => stack[kind])
      .map((kind) => ({
        id: `${place}/${kind}`,
        label: slotLabel(faction, place, kind),
        max: stack[kind] ?? 0,
        ...(isLocation(place) && { ref: `location:${place}` }),
      })),
  );
}

/** Asks for some of a group. `groupOf` reads the answer. */
export function forcesField(faction: FactionId, group: Group, min = 1, max = Infinity): Asked<{ forces: Counts }> {
  return counts('forces', 'Forces', forceSlots(faction, group), min, Math.min(max, countOf(group)));
}

/** The same, with all of the group preselected if it may all go. */
export function wholeGroupField(faction: FactionId, group: Group, min = 1, max = Infinity): Asked<{ forces: Counts }> {
  const field = forcesField(faction, group, min, max);
  return countOf(group) > max
    ? field
    : preselect(field, Object.fromEntries(forceSlots(faction, group).map((slot) => [slot.id, slot.max])));
}

export function groupOf(chosen: Counts): Group {
  const group: Group = {};
  // Sorted, so that the order of a client's keys leaves no trace in the game.
  for (const slot of Object.keys(chosen).sort()) {
    const [place, kind] = slot.split('/') as [string, PieceKind];
    const count = chosen[slot];
    if (count) (group[place] ??= stackOf())[kind] = count;
  }
  return group;
}

/** The one way to take some forces from a group, or null where its owner has a choice. */
export function onlyPart(faction: FactionId, group: Group, count: number): Group | null {
  if (count === 0) return {};
  if (count >= countOf(group)) return without(group, {});
  const [slot, another] = forceSlots(faction, group);
  return slot && !another ? groupOf({ [slot.id]: count }) : null;
}

export function ofKind(group: Group, kind: ForceKind): Group {
  return groupOf(Object.fromEntries(Object.entries(group).map(([place, stack]) => [`${place}/${kind}`, stack[kind]])));
}

/** Asks where in a group so many forces of each kind come from. `sectorsIn` reads the answer. */
export function sectorFields(
  faction: FactionId,
  group: Group,
  going: Stack,
): Asked<Partial<Record<string, Counts | string>>>[] {
  return FORCE_KINDS.filter((kind) => going[kind] > 0).map((kind) => {
    const slots = forceSlots(faction, group, [kind]);
    const field = counts(kind, 'From', slots, going[kind], going[kind]);
    return slots[0] && slots.length === 1 ? preselect(field, { [slots[0].id]: going[kind] }) : field;
  });
}

export function sectorsIn(answer: Answer): Group {
  return groupOf(Object.assign({}, ...FORCE_KINDS.map((kind) => answer[kind])) as Counts);
}
