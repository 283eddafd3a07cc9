import type { Plugin } from '../../../kernel/plugins';
import { placement } from './placement';
import { relocation } from './relocation';
import { shipment } from './shipment';
import { triggering } from './triggering';

export const ambassadors: Plugin[] = [placement, triggering, relocation, shipment];
