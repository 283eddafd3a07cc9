import type { Plugin } from '../../../kernel/plugins';
import { placement } from './placement';
import { shipment } from './shipment';
import { triggering } from './triggering';

export const ambassadors: Plugin[] = [placement, triggering, shipment];
