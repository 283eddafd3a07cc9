import { MOBILE_STRONGHOLD } from '@sietch/catalog';
import { scenario, type TestTable } from '@sietch/rules/testing';
import { lastTurn, type Positions } from '../positions';

const INSIDE = MOBILE_STRONGHOLD.id;
const route = 'polar-sink:0>arsunt:11';

const cyborgLost = (): TestTable =>
  lastTurn('ixians', 'emperor')
    .faction('emperor', { hand: ['karama'] })
    .orders('emperor', 'ixians.exchange', 'ask')
    .forces('red-chasm', { ixians: [1, 1], emperor: 1 })
    .at('battle')
    .fights({ ixians: { leader: 'ctair-pilru', dial: 1 }, emperor: { leader: 'bashar' } });

function allyBought(): TestTable {
  const table = lastTurn('emperor', 'ixians', 'guild')
    .faction('emperor', { spice: 1 })
    .faction('guild', { hand: ['karama'] })
    .allies('emperor', 'ixians')
    .orders('guild', 'ixians.allyReplacement', 'ask')
    .at('bidding');
  return table.playUntil('bidding.bid').seats.emperor.bids(1).table.playUntil('ixians.allyReplacement');
}

const karamaAboard = (): TestTable =>
  lastTurn('ixians', 'emperor')
    .faction('ixians', { hand: ['karama'] })
    .orders('ixians', 'ixians.special', 'ask')
    .forces(INSIDE, { ixians: 2 })
    .at('shipment');

export const positions: Positions = {
  'suboids that could save a cyborg': cyborgLost,
  'an exchange that a Karama could stop': () =>
    cyborgLost().seats.ixians.chooses('ixians.exchange', 'exchange', { forces: { 'red-chasm:7/normal': 1 } }).table,
  'a cyborg on the march': () => {
    const table = lastTurn('ixians', 'emperor')
      .faction('emperor', { hand: ['karama'] })
      .orders('emperor', 'ixians.range', 'ask')
      .forces('polar-sink', { ixians: [0, 1] })
      .at('shipment');
    return table.seats.ixians.skipsShipment().moves({ 'polar-sink:0': [0, 1] }, 'carthag:11').table;
  },
  "the Ixians' ally with a card to replace": allyBought,
  'a replacement that a Karama could stop': () =>
    allyBought().seats.emperor.chooses('ixians.allyReplacement', 'replace').table,
  'Technology that a Karama could stop': () => {
    const table = lastTurn('ixians', 'emperor')
      .faction('ixians', { hand: ['kulon'] })
      .faction('emperor', { hand: ['karama'] })
      .orders('emperor', 'ixians.technology', 'ask')
      .at('bidding');
    return table.playUntil('ixians.technology').seats.ixians.chooses('ixians.technology', 'swap', { card: 'kulon' })
      .table;
  },
  'an Ixian special Karama': karamaAboard,
  'an Ixian special Karama after the move': () =>
    karamaAboard()
      .seats.ixians.skipsShipment()
      .moves({ [INSIDE]: 1 }, 'polar-sink:0').table,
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
