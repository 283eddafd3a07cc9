import type { FactionId } from '@sietch/contracts';
import { scenario, type Scenario, type TestTable } from '@sietch/rules/testing';
import type { Positions } from '../positions';

const DANCERS = ['caid', 'burseg', 'bashar'];

/** A holder that is asked in one of its card's windows, among other factions. */
function holding(holder: FactionId, card: FactionId, window: string | null, ...others: FactionId[]): Scenario {
  const position = scenario({ mode: 'advanced', turn: 10, modules: ['nexus-cards'], factions: [holder, ...others] });
  position.faction(holder, { spice: 9, nexusCard: card });
  return window ? position.orders(holder, `nexus-card.${card}.${window}`, 'ask') : position;
}

const wormInTheFlat = (position: Scenario): TestTable =>
  position.lastBlows('the-great-flat').spiceDeck('shai-hulud', 'red-chasm', 'oh-gap').at('spice-blow');

const emptyWorm = (): Scenario =>
  holding('fremen', 'fremen', 'emptyWorm', 'emperor')
    .faction('emperor', { hand: ['karama'] })
    .forces('south-mesa:4', { fremen: [3, 1] })
    .forces('hagga-basin:12', { fremen: 2 });

const remoteRide = (): TestTable => wormInTheFlat(emptyWorm()).seats.fremen.reacts('nexus-card').table;

const dealing = (): TestTable =>
  wormInTheFlat(holding('atreides', 'ecaz', null, 'guild', 'emperor').allies('guild', 'emperor'));

function cacheWonBy(winner: FactionId, window: string): TestTable {
  const table = holding('guild', 'richese', window, 'richese').faction('richese', { spice: 9 }).at('bidding');
  table
    .playUntil('richese.cacheCard')
    .seats.richese.answers('richese.cacheCard', { card: 'distrans', method: 'silent' });
  return table.seats[winner].chooses('bidding.silent', 'bid', { amount: 3 }).table.playUntil('window');
}

const tokenPaid = (): Scenario =>
  holding('richese', 'richese', 'secondToken', 'emperor').faction('emperor', { hand: ['karama'] });

const secondToken = (position: Scenario): TestTable =>
  position.at('shipment').seats.richese.shipsToken('carthag:11', 3).reacts('nexus-card').table;

const extraRevival = (): TestTable =>
  holding('emperor', 'tleilaxu', 'revival', 'guild')
    .faction('emperor', { spice: 9, tanks: 6, dead: ['caid'] })
    .at('revival')
    .playUntil('window');

const traitorsOffered = (): TestTable => holding('guild', 'harkonnen', 'mentat', 'emperor').at('mentat');

export const positions: Positions = {
  'a Nexus card to draw': () => dealing().playUntil('nexus-card.draw'),
  'a Nexus card just drawn': () =>
    dealing().playUntil('nexus-card.draw').seats.atreides.chooses('nexus-card.draw', 'draw').table,
  'a Nexus card lost to an alliance': () => {
    const { atreides, guild } = wormInTheFlat(holding('atreides', 'ecaz', null, 'guild', 'emperor')).seats;
    atreides.offersAllianceTo('guild');
    return guild.accepts('atreides').table;
  },
  'a worm in an empty territory': () => wormInTheFlat(emptyWorm()),
  'a Karama against the remote ride': () =>
    wormInTheFlat(emptyWorm().orders('emperor', 'nexus-card.fremen.cunning', 'ask')).seats.fremen.reacts('nexus-card')
      .table,
  'a remote ride': remoteRide,
  'the riders of a remote ride': () =>
    remoteRide().seats.fremen.chooses('nexus-card.remoteRide', 'ride', { from: 'south-mesa' }).table,
  'a ride to forbid': () =>
    wormInTheFlat(holding('guild', 'fremen', 'ride', 'fremen').forces('the-great-flat', { fremen: 2 })),
  'a long move to forbid': () =>
    holding('guild', 'fremen', 'range', 'fremen')
      .forces('the-great-flat', { fremen: 2 })
      .at('shipment')
      .playUntil('move.group')
      .seats.fremen.moves({ 'the-great-flat:15': 2 }, 'bight-of-the-cliff:14').table,
  'a worm to survive': () => wormInTheFlat(holding('richese', 'fremen', 'worm', 'guild').noField('the-great-flat', 3)),
  'a fare to take': () =>
    holding('emperor', 'guild', 'fare', 'guild')
      .faction('guild', { spice: 9 })
      .at('shipment')
      .playUntil('shipment.ship')
      .seats.guild.ships(3, 'carthag:11').table,
  'a second shipment': () => holding('guild', 'guild', 'secondShipment', 'emperor').at('shipment').playUntil('window'),
  "the Guild's terms": () =>
    holding('emperor', 'guild', null, 'fremen').forces('carthag', { emperor: 3 }).at('shipment'),
  'a traitor call to undo': () =>
    holding('emperor', 'harkonnen', 'traitor', 'harkonnen')
      .faction('harkonnen', { traitors: ['caid'] })
      .forces('carthag', { emperor: 3, harkonnen: 1 })
      .at('battle')
      .fights({ emperor: { leader: 'caid' }, harkonnen: { leader: 'umman-kudu' } }, 'harkonnen'),
  'the Harkonnen Cunning': () => holding('harkonnen', 'harkonnen', null, 'guild').at('bidding'),
  'traitors to draw': traitorsOffered,
  'traitors to give up': () => traitorsOffered().seats.guild.reacts('nexus-card').table,
  'a look at the row to stop': () => holding('guild', 'ixians', 'rowSight', 'ixians').at('bidding'),
  'a Technology swap to stop': () =>
    holding('guild', 'ixians', 'technology', 'ixians')
      .faction('ixians', { hand: ['baliset'] })
      .at('bidding')
      .playUntil('ixians.technology')
      .seats.ixians.chooses('ixians.technology', 'swap', { card: 'baliset' }).table,
  'the Ixian Cunning': () =>
    holding('ixians', 'ixians', null, 'guild').forces('carthag', { ixians: 3, guild: 2 }).at('battle'),
  'a purchase to replace': () =>
    holding('guild', 'ixians', 'purchase', 'emperor').at('bidding').seats.guild.bids(1).table.playUntil('window'),
  'a cache card that the Richese win': () => cacheWonBy('richese', 'ownWin'),
  'a cache card that the Richese sell': () => cacheWonBy('guild', 'sale'),
  'a second token': () => tokenPaid().at('shipment').seats.richese.shipsToken('carthag:11', 3).table,
  'a Karama against a second token': () =>
    secondToken(tokenPaid().orders('emperor', 'nexus-card.richese.cunning', 'ask')),
  'two tokens to choose between': () => secondToken(tokenPaid()),
  'a Face Dancer to foil': () =>
    holding('emperor', 'tleilaxu', 'faceDancer', 'guild', 'tleilaxu')
      .faction('tleilaxu', { traitors: DANCERS })
      .forces('carthag', { emperor: 3, guild: 1 })
      .at('battle')
      .fights({ emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } })
      .seats.tleilaxu.chooses('tleilaxu.faceDancer', 'reveal').table,
  'the Tleilaxu Cunning': () =>
    holding('tleilaxu', 'tleilaxu', null, 'emperor')
      .faction('tleilaxu', { traitors: DANCERS })
      .edit(({ public: { factions } }) => factions.tleilaxu?.shownTraitors.push('caid'))
      .at('bidding'),
  'an extra revival': extraRevival,
  'an extra leader': () => extraRevival().seats.emperor.reacts('nexus-card').table,
  'extra forces': () => extraRevival().seats.emperor.reacts('nexus-card').table.playUntil('nexus-card.reviveForces'),
};
