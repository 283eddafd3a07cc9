import type { Plugin } from '../../kernel/plugins';
import { blows } from './blows';
import { freeEntry } from './free-entry';
import { greatMaker } from './great-maker';
import { inspection } from './inspection';
import { jacurutu } from './jacurutu';
import { locations } from './locations';
import { ornithopterToken } from './ornithopter-token';
import { testingStation } from './testing-station';

export const discovery: Plugin[] = [
  blows,
  greatMaker,
  inspection,
  freeEntry,
  ornithopterToken,
  locations,
  jacurutu,
  testingStation,
];
