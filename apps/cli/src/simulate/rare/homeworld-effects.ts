import { DUKE_VIDAL } from '@sietch/catalog';
import type { CardId, FactionId } from '@sietch/contracts';
import { withWorlds, type Scenario, type TestTable } from '@sietch/rules/testing';
import type { Positions } from '../positions';

const lastTurn = (...factions: FactionId[]): Scenario => withWorlds(factions, { mode: 'advanced', turn: 10 });

const FIVE_CARDS: CardId[] = ['shield', 'shield', 'snooper', 'lasgun', 'baliset'];

const seizedEcaz = (): Scenario =>
  lastTurn('emperor', 'ecaz', 'atreides').population('ecaz', 0).occupied('ecaz', 'emperor');

const crowdedTupile = (): Scenario =>
  lastTurn('emperor', 'choam', 'atreides')
    .occupied('tupile', 'atreides')
    .allies('atreides', 'emperor')
    .faction('emperor', { hand: FIVE_CARDS });

function bonusCard(): TestTable {
  const table = lastTurn('harkonnen', 'emperor', 'atreides')
    .faction('harkonnen', { spice: 5 })
    .occupied('giedi-prime', 'emperor')
    .occupied('caladan', 'harkonnen')
    .occupied('kaitain', 'harkonnen')
    .allies('emperor', 'atreides')
    .at('bidding');
  return table.seats.harkonnen.bids(5).table.playUntil('giedi-prime.bonusCard');
}

/** The Emperor leaves his ally at a Nexus. */
function parting(built: Scenario): TestTable {
  const table = built.spiceDeck('shai-hulud').at('spice-blow');
  return table.seats.emperor.chooses('nexus.negotiate', 'leave').table;
}

export const positions: Positions = {
  "Caladan's force for the victors": () =>
    lastTurn('atreides', 'emperor')
      .forces('carthag', { atreides: 3, emperor: 1 })
      .at('battle')
      .fights({ atreides: { leader: 'thufir-hawat' }, emperor: { leader: 'bashar' } })
      .playUntil('caladan.reinforce'),
  'the bonus card of an occupied Giedi Prime': bonusCard,
  'Collection on Giedi Prime, the Southern Hemisphere and Grumman': () =>
    lastTurn('harkonnen', 'fremen', 'moritani')
      .occupied('southern-hemisphere', 'harkonnen')
      .forces('red-chasm', { harkonnen: 1 })
      .spice('red-chasm', 8)
      .forces('carthag', { fremen: 1 })
      .terror('carthag', 'robbery')
      .at('collection'),
  'a revived Fedaykin to place': () =>
    lastTurn('fremen', 'emperor')
      .faction('fremen', { tanks: [0, 1] })
      .forces('carthag', { fremen: 1 })
      .at('revival')
      .seats.fremen.revives([0, 1]).table,
  'discards on Kaitain': () =>
    lastTurn('emperor', 'ecaz')
      .faction('emperor', { spice: 4, hand: ['chaumas', 'baliset'] })
      .at('bidding')
      .playUntil('kaitain.discard'),
  'the row, seen by the occupier of Ix': () => lastTurn('emperor', 'ixians').occupied('ix', 'emperor').at('bidding'),
  'free revivals sent from Tleilax': () =>
    lastTurn('tleilaxu', 'emperor')
      .faction('tleilaxu', { tanks: 2 })
      .at('revival')
      .playUntil('revival.revive')
      .seats.tleilaxu.revives(2).table,
  'Revival with Tleilax low': () => lastTurn('tleilaxu', 'emperor').population('tleilax', 1).at('revival'),
  'a faction questioned from Tupile': () =>
    lastTurn('choam', 'emperor')
      .forces('tupile', { emperor: 1 })
      .population('tupile', 3)
      .at('battle')
      .playUntil('battle.plan'),
  'Tupile freed': () =>
    crowdedTupile()
      .at('battle')
      .fights({ choam: { leader: 'frankos-aru', dial: 5 }, atreides: { leader: 'dr-wellington-yueh' } })
      .playUntil('hand.discard'),
  "the ally of Tupile's occupier leaves it": () => parting(crowdedTupile()),
  'a cache card picked by the occupier': () =>
    lastTurn('richese', 'emperor')
      .occupied('richese', 'emperor')
      .at('bidding')
      .seats.richese.chooses('richese.cacheTiming', 'first')
      .answers('richese.cacheCard', { method: 'silent' }).table,
  'Ecaz occupied': () =>
    lastTurn('emperor', 'ecaz')
      .faction('emperor', { spice: 1 })
      .population('ecaz', 0)
      .at('shipment')
      .seats.emperor.ships(1, 'ecaz:0').table,
  'Duke Vidal for the occupier or its ally': () => seizedEcaz().allies('emperor', 'atreides').at('battle'),
  'Duke Vidal when the alliance ends': () => parting(seizedEcaz().allies('emperor', 'atreides')),
  'Duke Vidal released by his captor': () =>
    lastTurn('harkonnen', 'emperor', 'ecaz')
      .population('ecaz', 0)
      .occupied('ecaz', 'emperor')
      .forces('carthag', { harkonnen: 1, emperor: 1 })
      .edit(({ public: table }) => {
        table.leaders[DUKE_VIDAL] = { alive: true, deaths: 0, heldBy: 'harkonnen', serves: 'emperor', foughtIn: null };
      })
      .at('battle')
      .fights({ harkonnen: { leader: DUKE_VIDAL }, emperor: { leader: 'bashar' } }),
  'Duke Vidal revived by the occupier': () =>
    seizedEcaz()
      .faction('emperor', { spice: 5, dead: [DUKE_VIDAL] })
      .at('revival')
      .seats.emperor.revivesLeader(DUKE_VIDAL).table,
};
