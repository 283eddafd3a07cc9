import type { LocationId, TerritoryId } from '@sietch/contracts';
import layout from './data/board-layout.json';

export type Point = [x: number, y: number];

/** The drawing of the board; docs/board.md explains each field. */
export interface BoardLayout {
  size: number;
  centre: Point;
  radius: number;
  sectorOneStartDegrees: number;
  territories: Record<
    TerritoryId,
    { outline: Point[][]; label: { x: number; y: number; angle: number; size: number; lines: string[] }; spice?: Point }
  >;
  locations: Record<LocationId, { polygon: Point[]; anchor: Point; radius: number }>;
}

// JSON has no tuples, so the points need the cast.
export const BOARD_LAYOUT = layout as unknown as BoardLayout;
