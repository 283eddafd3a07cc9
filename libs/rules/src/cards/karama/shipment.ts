import { extended } from '../../kernel/copies';
import { effect } from '../../kernel/effects';
import { frameOf } from '../../kernel/frames';
import { certain, type Game, type Table } from '../../kernel/game';
import { on, type Plugin } from '../../kernel/plugins';
import { release, reserve } from '../../kernel/reservations';
import { step, type Next } from '../../kernel/steps';
import { openWindow, reactAgain, type WindowKind } from '../../kernel/windows';
import { currentPrice, dropShipment, shipmentDeclared } from '../../phases/shipment/declared-shipment';
import { the, uncapitalised } from '../../table/words';
import { mayPlayKarama } from './declare';
import { karamaCards, playKarama, withKarama } from './play';

const RATE = 0.5;

const priced = effect('karama.shipment', 'shipment');

/** Whether a Karama has set the price of the declared shipment, and sent it to the bank. */
export function isKaramaPriced(table: Table): boolean {
  return priced.has(table, frameOf(table, 'shipment').faction);
}

const setPrice = step('karama.setPrice', ({ public: table }) => priced.add(table, frameOf(table, 'shipment').faction));

const beforePayment: WindowKind = {
  id: 'karama.shipment',
  label: 'A shipment is about to be paid for',
  rule: 'KARAMA-1',
  default: 'pass',
  aimed: true,
  stake: 'spice in the price',
};

function offerPrice(game: Game): Next {
  const table = game.public;
  const { faction, card } = frameOf(table, 'shipment');
  if (card) {
    reserve(game, faction, 'shipment', { ...release(game, faction, 'shipment'), cards: [] });
    const how = { faction, card, rule: 'KARAMA-1', purpose: 'to ship at half price' };
    return [playKarama(how, [setPrice()], [dropShipment({ again: true })])];
  }
  const price = currentPrice(table);
  return [
    price > 0 &&
      openWindow(beforePayment, {
        text: `${shipmentDeclared(table)}, for ${price} spice.`,
        aimedAt: [faction],
        stake: price,
      }),
  ];
}

/** KARAMA-1 */
export const karamaShipment: Plugin = {
  inPlay: () => true,
  modifiers: {
    shipmentWays: (ways, table, { faction }) => [
      ...(priced.has(table, faction) ? ways.map((way) => ({ ...way, rate: Math.min(way.rate, RATE) })) : ways),
      ...ways
        .filter(({ rate }) => rate > RATE)
        .map((way) =>
          extended(way, {
            id: `${way.id}+karama`,
            label: `Play Karama: ${uncapitalised(way.label)}`,
            rate: RATE,
            cards: mayPlayKarama(table, faction) ? karamaCards(table, faction) : [],
          }),
        ),
    ],
    recipient: (recipient, table, { purpose }) =>
      purpose === 'shipment' && isKaramaPriced(table) ? 'bank' : recipient,
  },
  triggers: [on('shipment.declared', 'karama.shipment', offerPrice)],
  windows: [beforePayment],
  reactions: [
    {
      id: 'karama.shipment',
      label: 'it costs half the normal price, paid to the bank',
      fits: (kind) => kind === beforePayment,
      ...withKarama,
      eligible: (table, faction) => mayPlayKarama(table, faction) && !isKaramaPriced(table),
      play: ({ public: table }, faction, card) => {
        const purpose = `on the shipment of ${the(frameOf(table, 'shipment').faction)}: half price, paid to the bank`;
        const how = { faction, card: certain(card, 'card'), rule: 'KARAMA-1', purpose };
        return [playKarama(how, [setPrice()], [reactAgain(faction)])];
      },
    },
  ],
};
