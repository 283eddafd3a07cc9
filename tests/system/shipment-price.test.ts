import type { FactionId } from '@sietch/contracts';
import { scenario } from '@sietch/rules/testing';
import { answerOf } from '../../apps/web/src/forms/draft';
import { priceOf } from '../../apps/web/src/forms/price';

// The page reads a shipment's rate from the rules' own words, so the two are held together here.

const PURSE = 20;

const atShipment = (faction: FactionId) =>
  scenario({ factions: [faction, 'harkonnen'] })
    .faction(faction, { spice: PURSE, hand: ['karama'] })
    .forces('pasty-mesa', { [faction]: 3 })
    .at('shipment');

/** By way of shipping: the price that the page shows for three forces, and what the rules then take. */
function prices(faction: FactionId) {
  const { form } = atShipment(faction).seats[faction].prompt('shipment.ship');
  const ways = form[0].options.filter(({ fields }) => fields);
  return ways.map(({ id }) => {
    const draft = {
      action: id,
      from: 'pasty-mesa',
      card: 'karama',
      to: ways.find((way) => way.id === id).fields.find(({ name }) => name === 'to')?.options[0].id,
      forces: { 'reserves/normal': 3, 'pasty-mesa:5/normal': 3 },
    };
    const seat = atShipment(faction).seats[faction];
    seat.answers('shipment.ship', answerOf(form, draft));
    return [priceOf(form, draft), seat.asked === 'shipment.landing' ? null : PURSE - seat.spice];
  });
}

it.each([
  ['emperor', [2, 3, 3, 6]],
  ['guild', [2, 2, 3, null]],
  ['fremen', [0]],
] as const)('the page shows the %s the price that the rules take, for every way of shipping', (faction, expected) => {
  expect(prices(faction).sort((a, b) => (a[1] ?? PURSE) - (b[1] ?? PURSE))).toEqual(
    expected.map((price) => [price, price]),
  );
});
