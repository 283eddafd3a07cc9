import { scenario, type Scenario, type TestTable } from '@sietch/rules/testing';
import { lastTurn, type Positions } from '../positions';

const ATREIDES_LEADERS = ['lady-jessica', 'thufir-hawat', 'gurney-halleck', 'duncan-idaho', 'dr-wellington-yueh'];
const GUILD_LEADERS = ['staban-tuek', 'esmar-tuek', 'master-bewt', 'soo-soo-sook', 'guild-rep'];

const allyAtTheWorm = (): Scenario =>
  lastTurn('fremen', 'guild', 'emperor')
    .allies('fremen', 'guild')
    .faction('emperor', { hand: ['karama'] })
    .forces('red-chasm', { fremen: 3, guild: 2 })
    .lastBlows('red-chasm')
    .spiceDeck('shai-hulud', 'shai-hulud', 'oh-gap');

const fremenOnTheMove = (trigger: string): TestTable =>
  scenario({ mode: 'advanced', turn: 10, storm: 15, factions: ['fremen', 'emperor'] })
    .faction('emperor', { hand: ['karama'] })
    .orders('emperor', trigger, 'ask')
    .forces('polar-sink', { fremen: 3 })
    .at('shipment');

const harkonnenAtAuction = (): TestTable =>
  lastTurn('harkonnen', 'guild')
    .faction('harkonnen', { hand: ['karama', 'kulon'] })
    .faction('guild', { hand: ['lasgun', 'shield'] })
    .at('bidding');

function overbidOnAWorthlessCard(): TestTable {
  const table = lastTurn('bene-gesserit', 'guild')
    .faction('bene-gesserit', { hand: ['kulon', 'baliset'] })
    .faction('guild', { hand: ['karama'] })
    .orders('guild', 'bene-gesserit.worthlessKarama', 'ask')
    .at('bidding');
  table.seats.beneGesserit.chooses('bidding.bid', 'bid-karama', { amount: 5, card: 'kulon' });
  return table.seats.guild.passes().table;
}

export const positions: Positions = {
  'a Kwisatz Haderach revived in mid-battle': () =>
    lastTurn('atreides', 'guild')
      .kwisatzHaderach()
      .faction('atreides', { hand: ['tleilaxu-ghola'], dead: ['kwisatz-haderach'] })
      .forces('arsunt', { atreides: 1, guild: 1 })
      .at('battle')
      .seats.atreides.chooses('tleilaxu-ghola', 'ghola-leader', { leader: 'kwisatz-haderach' }).table,
  'a worthless card played as Karama': overbidOnAWorthlessCard,
  'a winning bid that cannot be paid': () => overbidOnAWorthlessCard().seats.guild.reacts('karama').table,
  'the Harkonnen special Karama': harkonnenAtAuction,
  'the cards that the Harkonnen give back': () =>
    harkonnenAtAuction().seats.harkonnen.answers('harkonnen.special', { card: 'karama', target: 'guild', count: 2 })
      .table,
  'the Atreides special Karama in the battle of others': () =>
    lastTurn('guild', 'emperor', 'atreides')
      .faction('atreides', { hand: ['karama'] })
      .orders('atreides', 'atreides.special', 'play')
      .forces('carthag', { guild: 2, emperor: 2 })
      .at('battle'),
  'the Kwisatz Haderach': () =>
    lastTurn('atreides', 'guild')
      .kwisatzHaderach()
      .faction('guild', { hand: ['karama'] })
      .orders('guild', 'atreides.kwisatzHaderach', 'ask')
      .forces('carthag', { atreides: 2, guild: 2 })
      .at('battle'),
  'an answer to Prescience that a Ghola overturns': () => {
    const table = lastTurn('atreides', 'guild')
      .faction('guild', { hand: ['tleilaxu-ghola'], dead: GUILD_LEADERS })
      .forces('carthag', { atreides: 2, guild: 2 })
      .at('battle');
    table.seats.atreides.chooses('atreides.prescience', 'leader');
    table.seats.guild.answers('atreides.prescienceAnswer', { answer: 'none' });
    return table.seats.guild.chooses('tleilaxu-ghola', 'ghola-leader', { leader: 'guild-rep' }).table;
  },
  'advisors that walk in on others': () =>
    lastTurn('bene-gesserit', 'emperor')
      .forces('arrakeen', { emperor: 1 })
      .forces('imperial-basin:10', { emperor: 1 })
      .advisors('arrakeen', 2)
      .at('shipment')
      .playUntil('move.group')
      .seats.beneGesserit.moves({ 'arrakeen:10': 2 }, 'imperial-basin:10').table,
  'a worm that the Fremen call': () =>
    lastTurn('fremen', 'guild')
      .faction('fremen', { hand: ['karama'] })
      .orders('fremen', 'fremen.special', 'play')
      .at('spice-blow'),
  'a worm among the Fremen': () => allyAtTheWorm().orders('emperor', 'fremen.wormSafety', 'ask').at('spice-blow'),
  'a worm at their ally': () => allyAtTheWorm().at('spice-blow'),
  'an ally spared from a worm': () =>
    allyAtTheWorm()
      .orders('emperor', 'fremen.spareAlly', 'ask')
      .at('spice-blow')
      .seats.fremen.chooses('fremen.spareAlly', 'spare').table,
  'a second worm sent elsewhere': () =>
    allyAtTheWorm()
      .orders('emperor', 'fremen.placeWorm', 'ask')
      .at('spice-blow')
      .playUntil('fremen.placeWorm')
      .seats.fremen.chooses('fremen.placeWorm', 'place', { territory: 'meridian' }).table,
  'a ride on a worm': () => allyAtTheWorm().at('spice-blow').playUntil('fremen.wormRide'),
  'an offer of alliance that may be withdrawn': () =>
    lastTurn('guild', 'emperor', 'atreides')
      .spiceDeck('shai-hulud')
      .at('spice-blow')
      .seats.guild.chooses('nexus.negotiate', 'offer', { to: 'emperor' }).table,
  'a landing in storm, announced': () =>
    fremenOnTheMove('fremen.stormLanding').seats.fremen.ships(4, 'the-great-flat:15').table,
  'a landing in storm': () => fremenOnTheMove('fremen.range').seats.fremen.ships(4, 'the-great-flat:15').table,
  'a Fremen move of two territories': () =>
    fremenOnTheMove('fremen.range').seats.fremen.skipsShipment().moves({ 'polar-sink:0': 3 }, 'carthag:11').table,
  "the Emperor's gift": () =>
    lastTurn('emperor', 'guild', 'atreides')
      .allies('emperor', 'guild')
      .faction('emperor', { spice: 5 })
      .faction('atreides', { hand: ['karama'] })
      .orders('atreides', 'emperor.gift', 'ask')
      .at('bidding')
      .seats.emperor.answers('emperor.gift', { amount: 2 }).table,
  "a traitor called for the Harkonnen's ally": () =>
    lastTurn('guild', 'emperor', 'harkonnen')
      .allies('guild', 'harkonnen')
      .faction('harkonnen', { traitors: ['caid'] })
      .faction('emperor', { hand: ['karama'] })
      .orders('emperor', 'harkonnen.allyTraitor', 'ask')
      .forces('carthag', { guild: 2, emperor: 2 })
      .at('battle')
      .fights({ guild: { leader: 'guild-rep' }, emperor: { leader: 'caid' } }, 'harkonnen'),
  'a captive that leads a battle and goes home': () => {
    const table = lastTurn('harkonnen', 'atreides', 'guild')
      .faction('atreides', { dead: ATREIDES_LEADERS.slice(1) })
      .forces('carthag', { harkonnen: 9, atreides: 1, guild: 1 })
      .at('battle');
    const { harkonnen } = table.seats;
    harkonnen.answers('battle.choose', { battle: 'carthag:11/atreides' });
    table.fights({ harkonnen: { leader: 'feyd-rautha' }, atreides: { leader: 'lady-jessica' } });
    harkonnen.chooses('harkonnen.capture', 'capture').chooses('harkonnen.captive', 'keep');
    return table.fights({ harkonnen: { leader: 'lady-jessica' }, guild: { leader: 'guild-rep' } });
  },
};
