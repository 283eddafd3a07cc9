import { location, LOCATIONS, STRONGHOLDS, TERRITORIES, type Location, type Territory } from '@sietch/catalog';
import type { LocationId, TerritoryId } from '@sietch/contracts';
import { copyOf } from '../kernel/copies';
import type { Table } from '../kernel/game';

/** The printed board, and the enclaves that a game has added to it. */
export interface Board {
  locations: readonly Location[];
  territories: readonly Territory[];
  strongholds: readonly TerritoryId[];
  neighbours: (place: Location) => readonly LocationId[];
}

type Enclaves = NonNullable<Table['enclaves']>;

export const PRINTED_BOARD: Board = {
  locations: LOCATIONS,
  territories: TERRITORIES,
  strongholds: STRONGHOLDS,
  neighbours: ({ neighbours }) => neighbours,
};

function withEnclaves(enclaves: Enclaves): Board {
  const added = Object.keys(enclaves).sort().map(location);
  const territories = added.map(({ territory }) => territory);
  const borders = new Map<LocationId, readonly LocationId[]>(Object.entries(enclaves));
  for (const { id } of added) {
    for (const gate of enclaves[id] ?? []) borders.set(gate, [...(borders.get(gate) ?? location(gate).neighbours), id]);
  }
  return {
    locations: [...LOCATIONS, ...added],
    territories: [...TERRITORIES, ...territories],
    strongholds: [...STRONGHOLDS, ...territories.filter(({ terrain }) => terrain === 'stronghold').map(({ id }) => id)],
    neighbours: ({ id, neighbours }) => borders.get(id) ?? neighbours,
  };
}

const BOARDS = new WeakMap<Enclaves, Board>();

/** A game that is loaded or copied gets the board that it had, and with it all that bots have worked out about it. */
const BY_LAYOUT = new Map<string, Board>();
const MOST_LAYOUTS = 16;

function boardLaidOut(enclaves: Enclaves): Board {
  const layout = JSON.stringify(enclaves);
  const known = BY_LAYOUT.get(layout);
  if (known) return known;
  if (BY_LAYOUT.size >= MOST_LAYOUTS) BY_LAYOUT.clear();
  const board = withEnclaves(copyOf(enclaves));
  BY_LAYOUT.set(layout, board);
  return board;
}

export function boardOf({ enclaves }: Table): Board {
  if (!enclaves) return PRINTED_BOARD;
  let board = BOARDS.get(enclaves);
  if (!board) BOARDS.set(enclaves, (board = boardLaidOut(enclaves)));
  return board;
}

export function isEnclave({ enclaves }: Table, id: LocationId): boolean {
  return enclaves !== undefined && id in enclaves;
}

/** The printed locations that an enclave borders. */
export function gatesOf({ enclaves }: Table, id: LocationId): readonly LocationId[] {
  return enclaves?.[id] ?? [];
}

/** Brings an enclave into play, or moves it. */
export function placeEnclave(table: Table, id: LocationId, gates: readonly LocationId[]): void {
  // A new object, as boards are remembered by the old one.
  table.enclaves = { ...table.enclaves, [id]: [...gates] };
}
