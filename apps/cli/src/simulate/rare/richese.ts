import type { Scenario, TestTable } from '@sietch/rules/testing';
import { lastTurn, type Positions } from '../positions';

/** The Emperor is the first player and the ally of the Richese, and the Harkonnen ask about one advantage. */
function watched(trigger: string): Scenario {
  return lastTurn('emperor', 'richese', 'harkonnen')
    .faction('emperor', { spice: 5 })
    .faction('richese', { spice: 5, hand: ['karama', 'stone-burner'] })
    .faction('harkonnen', { spice: 5, hand: ['karama'] })
    .allies('emperor', 'richese')
    .noField('carthag', 0)
    .orders('harkonnen', trigger, 'ask');
}

function onTheMarket(): TestTable {
  const offer = { card: 'stone-burner', method: 'silent', pitch: 'none' };
  return watched('richese.blackMarket').at('bidding').seats.richese.chooses('richese.blackMarket', 'offer', offer)
    .table;
}

function announced(): TestTable {
  const { richese } = watched('richese.cacheAuction').at('bidding').seats;
  return richese.chooses('richese.blackMarket', 'skip').chooses('richese.cacheTiming', 'last').table;
}

function lent(): TestTable {
  const { richese, emperor } = watched('richese.noField').at('shipment').seats;
  richese.chooses('richese.lendToken', 'lend', { token: '5' });
  return emperor.shipsToken('arrakeen:10').table;
}

export const positions: Positions = {
  'a card offered on the Black Market': onTheMarket,
  'a Silent auction on the Black Market': () => onTheMarket().playUntil('bidding.silent'),
  'a card sold on the Black Market': () => {
    const table = onTheMarket().playUntil('bidding.silent');
    table.seats.emperor.chooses('bidding.silent', 'bid', { amount: 1 });
    return table.playUntil('richese.cacheTiming');
  },
  'a cache auction announced': announced,
  'a cache card that nobody wants': () => announced().playUntil('richese.unsold'),
  'an unsold Black Market card': () => onTheMarket().playUntil('richese.cacheTiming'),
  'a No-Field token to lend': () => watched('richese.noField').at('shipment'),
  'a No-Field token that is lent and not used': () => {
    const table = watched('richese.noField').at('shipment');
    table.seats.richese.chooses('richese.lendToken', 'lend', { token: '3' });
    return table.seats.emperor.skipsShipment().table;
  },
  "an ally's No-Field shipment": lent,
  'the forces behind a lent token': () => lent().playUntil('richese.tokenForces'),
  'a No-Field shipment stopped by Karama': () => {
    const { emperor, richese, harkonnen } = watched('richese.noField').at('shipment').playUntil('shipment.ship').seats;
    emperor.endsTurn();
    richese.shipsToken('arrakeen:10', 5);
    harkonnen.reacts('karama');
    return richese.skipsShipment().table;
  },
  'a Richese card given': () =>
    watched('richese.gift').at('shipment').seats.richese.answers('richese.gift', { card: 'stone-burner' }).table,
  'a No-Field token in battle': () =>
    watched('richese.noField').forces('carthag', { harkonnen: 2 }).at('battle').playUntil('battle.traitor'),
};
