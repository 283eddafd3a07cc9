import type { Snapshot } from '@sietch/contracts';
import type { FunctionComponent } from 'react';
import type { RoomClient } from '../net/room-client';
import type { MenuEntry } from '../table/parts';
import { lazyPart } from '../ui/lazy-part';

export const Devices: FunctionComponent<{ client: RoomClient; snapshot: Snapshot }> = lazyPart(
  async () => (await import('./Devices')).Devices,
);

export const DEVICES_ENTRY: MenuEntry = {
  name: 'Play on another device',
  glyph: 'device',
  Body: Devices,
  offered: ({ snapshot }) => snapshot.you !== null,
};

export const SEATS_ENTRY: MenuEntry = {
  name: 'Seats and bots',
  glyph: 'leader',
  Body: lazyPart(async () => (await import('./TableSeats')).TableSeats),
  offered: ({ snapshot }) => snapshot.you !== null && snapshot.room.status === 'playing',
};
