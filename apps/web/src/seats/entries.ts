import { lazy } from 'react';
import type { MenuEntry } from '../table/parts';

export const Devices = lazy(async () => ({ default: (await import('./Devices')).Devices }));

export const DEVICES_ENTRY: MenuEntry = {
  name: 'Play on another device',
  glyph: 'device',
  Body: Devices,
  offered: ({ snapshot }) => snapshot.you !== null,
};

export const SEATS_ENTRY: MenuEntry = {
  name: 'Seats and bots',
  glyph: 'leader',
  Body: lazy(async () => ({ default: (await import('./TableSeats')).TableSeats })),
  offered: ({ snapshot }) => snapshot.you !== null && snapshot.room.status === 'playing',
};
