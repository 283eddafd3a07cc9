import type { Phase } from '@sietch/contracts';

export const LAST_TURN = 10;

export const PHASE_NAMES: Record<Phase, string> = {
  setup: 'Setup',
  storm: 'Storm',
  'spice-blow': 'Spice Blow',
  charity: 'CHOAM Charity',
  bidding: 'Bidding',
  revival: 'Revival',
  shipment: 'Shipment and Movement',
  battle: 'Battle',
  collection: 'Collection',
  mentat: 'Mentat Pause',
};
