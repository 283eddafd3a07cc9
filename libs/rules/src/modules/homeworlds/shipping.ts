import { ACROSS, mayCross } from '../../factions/guild/shipping';
import type { Plugin } from '../../kernel/plugins';
import type { ShipmentWay } from '../../phases/shipment/ways';
import { switchedOn } from '../switched-on';

const throughSpace = { offPlanet: true, rate: 1 };

const WAYS: ShipmentWay[] = [
  { ...throughSpace, id: 'invade', label: 'Invade a homeworld', rule: 'HOME-9', from: 'reserves', to: 'abroad' },
  {
    ...throughSpace,
    id: 'onward',
    label: 'Ship on from an invaded world to another',
    rule: 'HOME-9',
    from: 'abroad',
    to: 'abroad',
  },
  {
    ...throughSpace,
    id: 'descend',
    label: 'Ship from an invaded world to Arrakis',
    rule: 'HOME-10',
    from: 'abroad',
    to: 'board',
  },
];

/** A variant of the Guild's crossing, so that one Karama cancels both. */
const LIFT_OFF: ShipmentWay = {
  ...ACROSS,
  id: `${ACROSS.id}+abroad`,
  label: 'Invade a homeworld from Arrakis',
  rule: 'HOME-11',
  to: 'abroad',
};

/** HOME-9 to HOME-11. It comes before the factions, whose discounts and tokens then apply to these ways too. */
export const homeworldShipping: Plugin = {
  inPlay: switchedOn('homeworlds'),
  modifiers: {
    shipmentWays: (ways, table, { faction }) => [
      ...ways,
      ...WAYS,
      ...(faction === 'guild' && mayCross(table, faction) ? [LIFT_OFF] : []),
    ],
  },
};
