import type { Plugin } from '../../kernel/plugins';
import { karamaAuction } from './auction';
import { cancelAdvantage } from './cancel';
import { karamaShipment } from './shipment';

export const karama: Plugin[] = [{ inPlay: () => true, reactions: [cancelAdvantage] }, karamaAuction, karamaShipment];
