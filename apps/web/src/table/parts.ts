import type { GameEvent, Prompt, Snapshot, View } from '@sietch/contracts';
import { type ComponentType, type Context, createContext } from 'react';
import type { Draft } from '../forms/draft';
import type { RoomClient } from '../net/room-client';
import type { Glyph } from '../ui/glyphs';

/** What every part of the table is given. */
export interface TableProps {
  client: RoomClient;
  snapshot: Snapshot;
  game: View;
  /** Without what has been undone, so their numbers may have gaps. */
  events: GameEvent[];
}

interface Part<Props> {
  name: string;
  glyph: Glyph;
  /** May be `lazy`. */
  Body: ComponentType<TableProps & Props>;
  /** Whether this viewer has it. By default, all do. */
  offered?: (table: TableProps) => boolean;
}

interface Showing {
  shown: boolean;
  /** Sets the badge on the panel's tab. The function never changes. */
  setUnread: (count: number) => void;
  /** Brings an optional prompt forward as the question. */
  onUse: (prompt: Prompt, draft?: Draft) => void;
}

/** Stays mounted while hidden, so it keeps its drafts and can count what arrives. */
export type Panel = Part<Showing>;
export type PanelProps = TableProps & Showing;

/** Opens in a dialog under its name. */
export type MenuEntry = Part<{ close: () => void }>;
export type MenuProps = TableProps & { close: () => void };

export function offeredOf<Offer extends Pick<Panel, 'offered'>>(parts: Offer[], table: TableProps): Offer[] {
  return parts.filter(({ offered }) => offered?.(table) ?? true);
}

/** Brings a side panel or a menu entry forward, by its name. */
export const Show: Context<(name: string) => void> = createContext<(name: string) => void>(() => undefined);
