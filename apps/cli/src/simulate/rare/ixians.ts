import { MOBILE_STRONGHOLD } from '@sietch/catalog';
import { scenario } from '@sietch/rules/testing';
import { lastTurn, type Positions } from '../positions';

const INSIDE = MOBILE_STRONGHOLD.id;
const route = 'polar-sink:0>arsunt:11';

export const positions: Positions = {
  'suboids that could save a cyborg': () => {
    const table = lastTurn('ixians', 'emperor')
      .faction('emperor', { hand: ['karama'] })
      .orders('emperor', 'ixians.exchange', 'ask')
      .forces('red-chasm', { ixians: [1, 1], emperor: 1 })
      .at('battle');
    table.fights({ ixians: { leader: 'ctair-pilru', dial: 1 }, emperor: { leader: 'bashar' } });
    return table.seats.ixians.chooses('ixians.exchange', 'exchange', { forces: { 'red-chasm:7/normal': 1 } }).table;
  },
  'a cyborg on the march': () => {
    const table = lastTurn('ixians', 'emperor')
      .faction('emperor', { hand: ['karama'] })
      .orders('emperor', 'ixians.range', 'ask')
      .forces('polar-sink', { ixians: [0, 1] })
      .at('shipment');
    return table.seats.ixians.skipsShipment().moves({ 'polar-sink:0': [0, 1] }, 'carthag:11').table;
  },
  "the Ixians' ally with a card to replace": () => {
    const table = lastTurn('emperor', 'ixians', 'guild')
      .faction('emperor', { spice: 1 })
      .faction('guild', { hand: ['karama'] })
      .allies('emperor', 'ixians')
      .orders('guild', 'ixians.allyReplacement', 'ask')
      .at('bidding');
    table.playUntil('bidding.bid').seats.emperor.bids(1);
    return table.playUntil('ixians.allyReplacement').seats.emperor.chooses('ixians.allyReplacement', 'replace').table;
  },
  'an Ixian special Karama after the move': () => {
    const table = lastTurn('ixians', 'emperor')
      .faction('ixians', { hand: ['karama'] })
      .orders('ixians', 'ixians.special', 'ask')
      .forces(INSIDE, { ixians: 2 })
      .at('shipment');
    const { ixians } = table.seats;
    ixians.answers('ixians.special', { card: 'karama', to: 'arsunt:11' }).chooses('ixians.route', 'back');
    return ixians.skipsShipment().moves({ [INSIDE]: 1 }, 'polar-sink:0').table;
  },
  'a Sandmaster in the mobile stronghold': () => {
    const table = scenario({ turn: 10, modules: ['leader-skills'] })
      .forces(INSIDE, { ixians: 1 })
      .faction('guild', { hand: ['karama'] })
      .orders('guild', 'ixians.relocation', 'ask')
      .skill('sandmaster', 'ctair-pilru')
      .spice('arsunt:11', 2)
      .at('storm');
    const { ixians, guild } = table.seats;
    ixians.chooses('ixians.relocation', 'relocate', { to: 'arsunt:11' });
    ixians.chooses('ixians.route', 'relocate', { route, collect: 'yes', 'pile:arsunt': 'take' });
    return guild.reacts('pass').table;
  },
};
