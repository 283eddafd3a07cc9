import type { FactionId } from '@sietch/contracts';
import { halved, withCrossings } from '../../factions/guild/shipping';
import { effect } from '../../kernel/effects';
import { frameOf } from '../../kernel/frames';
import { on, moment, type Plugin } from '../../kernel/plugins';
import { step } from '../../kernel/steps';
import { currentPrice, shipmentDeclared } from '../../phases/shipment/declared-shipment';
import { movement } from '../../phases/shipment/move';
import { chooseShipment, couldShip } from '../../phases/shipment/ship';
import { waysOf } from '../../phases/shipment/ways';
import { nexusWindow } from './moments';
import { shippingTerms } from './shipping-terms';
import { nexusUse } from './use';

const card = 'guild';
const betrayal = nexusUse({ card, role: 'betrayal', rule: 'NXCARD-29' });
const cunning = nexusUse({ card, role: 'cunning', rule: 'NXCARD-30' });
const secretAlly = nexusUse({ card, role: 'secret-ally', rule: 'NXCARD-31' });

const taker = effect<FactionId>('nexus-card.fare', 'shipment');
const takeFare = step<FactionId>('nexus-card.takeFare', ({ public: table }, faction) =>
  taker.add(table, card, faction),
);

const beforePayment = nexusWindow(betrayal, {
  id: 'nexus-card.guild.fare',
  label: 'A shipment is about to be paid for',
  purpose: 'receive the whole price of this shipment',
  stake: 'spice in the price',
  then: (_table, faction) => [takeFare(faction)],
});

/** Apart from the card's other uses, as it must have the last word on who is paid, after Karama's. */
export const guildBetrayal: Plugin = betrayal.plugin({
  ...beforePayment.parts,
  modifiers: {
    recipient: (usual, table, { purpose }) =>
      purpose === 'shipment' ? (taker.values(table, card)[0] ?? usual) : usual,
  },
  triggers: [
    on('shipment.declared', 'nexus-card.guild.fare', ({ public: table }) => {
      const stake = currentPrice(table);
      return [stake > 0 && beforePayment.open({ text: `${shipmentDeclared(table)}, for ${stake} spice.`, stake })];
    }),
  ],
});

/** A Guild with nothing on the board was never asked for its move, and so still has it. */
const forgoMove = step('nexus-card.guild.forgoMove', ({ public: table }) => {
  frameOf(table, 'faction-turn').movesLeft = 0;
});

const afterMove = nexusWindow(cunning, {
  id: 'nexus-card.guild.secondShipment',
  label: 'You have made your move, or passed it up',
  purpose: 'make a second shipment',
  able: (game, faction) => couldShip(game, faction, waysOf(game.public, faction)),
  // No move is left, unless Hajr now adds one.
  then: (_table, faction) => [
    forgoMove(),
    chooseShipment({ faction }),
    moment('shipment.over'),
    moment('move.last', { faction }),
    movement({ faction }),
  ],
});

export const guildCard: Plugin[] = [
  cunning.plugin({
    ...afterMove.parts,
    triggers: [
      on('move.over', 'nexus-card.guild.secondShipment', (_game, { faction }) => [
        faction === card && afterMove.open({ text: 'The Guild finished moving.' }),
      ]),
    ],
  }),
  shippingTerms(secretAlly, 'ship at half price, also across the planet or back to reserves', (usual) =>
    halved(withCrossings(usual, true)),
  ),
];
