// What a table says of its homeworlds. The rules and the web table share these.
import type { FactionId, HomeworldId, PublicState, Stack } from '@sietch/contracts';
import { HOMEWORLDS, type Homeworld } from './homeworlds';

const NONE: Stack = { normal: 0, elite: 0 };

export function worldsInPlay({ homeworlds }: PublicState): Homeworld[] {
  return homeworlds ? Object.values(HOMEWORLDS).filter(({ id }) => id in homeworlds) : [];
}

/** A faction's own worlds, its first one first. */
export function homeworldsOf(table: PublicState, faction: FactionId): Homeworld[] {
  return worldsInPlay(table).filter(({ native }) => native === faction);
}

/** HOME-1, HOME-7: a copy of a faction's forces on a world. */
export function forcesOnWorld(table: PublicState, faction: FactionId, id: HomeworldId): Stack {
  const [state, standing] = [table.homeworlds?.[id], table.factions[faction]];
  if (!state || !standing) return { ...NONE };
  const { native, location } = HOMEWORLDS[id];
  if (faction !== native) return { ...(standing.abroad?.[location] ?? NONE) };
  if (state.garrison) return { ...state.garrison };
  const second = homeworldsOf(table, faction)[1];
  const away = (second && table.homeworlds?.[second.id]?.garrison) ?? NONE;
  return { normal: standing.reserves.normal - away.normal, elite: standing.reserves.elite - away.elite };
}

/** HOME-8: the native forces that count toward a world's threshold. */
export function populationOf(table: PublicState, id: HomeworldId): number {
  const { normal, elite } = forcesOnWorld(table, HOMEWORLDS[id].native, id);
  return HOMEWORLDS[id].elite ? elite : normal + elite;
}

export function occupierOf({ homeworlds }: PublicState, id: HomeworldId): FactionId | null {
  return homeworlds?.[id]?.occupier ?? null;
}

/** HOME-3. A world that is not in play is neither high nor low. */
export function isHigh(table: PublicState, id: HomeworldId): boolean {
  return table.homeworlds?.[id]?.occupier === null && populationOf(table, id) >= HOMEWORLDS[id].threshold;
}

/** HOME-3, HOME-20: an occupied world is low too. */
export function isLow(table: PublicState, id: HomeworldId): boolean {
  return table.homeworlds?.[id] !== undefined && !isHigh(table, id);
}

export function battleValueOf(table: PublicState, id: HomeworldId): number {
  return HOMEWORLDS[id].battleValue[isHigh(table, id) ? 'high' : 'low'];
}
