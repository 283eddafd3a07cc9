import type { FactionId } from '@sietch/contracts';
import { scenario, type Holdings, type Scenario, type TestTable } from '@sietch/rules/testing';
import type { Positions } from '../positions';

/** The holder sits last, after the others. */
function holding(holder: FactionId, nexusCard: FactionId, others: FactionId[], holdings: Holdings = {}): Scenario {
  return scenario({ mode: 'advanced', turn: 10, modules: ['nexus-cards'], factions: [...others, holder] }).faction(
    holder,
    {
      nexusCard,
      spice: 6,
      ...holdings,
    },
  );
}

function asked(holder: FactionId, card: FactionId, window: string, others: FactionId[], holdings?: Holdings): Scenario {
  return holding(holder, card, others, holdings).orders(holder, `nexus-card.${card}.${window}`, 'ask');
}

const against = (position: Scenario, faction: FactionId): TestTable =>
  position.forces('arsunt', { guild: 3, [faction]: faction === 'emperor' ? [2, 1] : 3 }).at('battle');

/** The Guild could answer a Cunning with Karama. */
const watched = (position: Scenario, card: FactionId): Scenario =>
  position
    .faction('guild', { hand: ['karama'], spice: 4, tanks: 1 })
    .orders('guild', `nexus-card.${card}.cunning`, 'ask');

const played = (table: TestTable, faction: FactionId): TestTable =>
  table.playUntil('window').seats[faction].reacts('nexus-card').table;

function answered(): TestTable {
  const table = against(watched(asked('atreides', 'atreides', 'second', ['guild']), 'atreides'), 'atreides');
  return table.seats.atreides.chooses('atreides.prescience', 'dial').table.playUntil('window');
}

function advising(): TestTable {
  const table = watched(asked('bene-gesserit', 'bene-gesserit', 'moved', ['guild']), 'bene-gesserit')
    .forces('carthag', { guild: 1 })
    .advisors('carthag', 2)
    .forces('polar-sink', { 'bene-gesserit': 1 })
    .at('shipment');
  return table.playUntil(() => table.seats.beneGesserit.asked === 'move.group');
}

const risen = (): TestTable => advising().seats.beneGesserit.chooses('nexus-card.bene-gesserit.rise', 'play').table;

const powered = (power: string): Scenario =>
  watched(asked('choam', 'choam', power, ['guild'], { hand: ['shield'] }), 'choam').forces('polar-sink', { guild: 2 });

const trip = (): TestTable => played(powered('tripToGamont').at('mentat'), 'choam');

const sharing = (): Scenario =>
  asked('guild', 'ecaz', 'partNow', ['ecaz', 'emperor'])
    .allies('ecaz', 'emperor')
    .forces('carthag', { ecaz: 1, emperor: 2 })
    .forces('arsunt', { ecaz: 1, emperor: 2 });

function entered(): TestTable {
  const table = asked('guild', 'moritani', 'defuseNow', ['moritani'])
    .terror('carthag', 'atomics')
    .terror('arrakeen', 'robbery')
    .at('shipment');
  return table.playUntil(() => table.seats.guild.asked === 'shipment.ship').seats.guild.ships(1, 'carthag:11').table;
}

const fought = (position: Scenario, dial: number): TestTable =>
  against(position, 'harkonnen').fights({
    guild: { leader: 'esmar-tuek', weapon: 'kulon', defense: 'shield' },
    harkonnen: { leader: 'umman-kudu', dial, support: dial },
  });

const armed = (card: FactionId, window: string): Scenario =>
  asked('guild', card, window, ['harkonnen'], { hand: ['kulon', 'shield'] }).faction('harkonnen', {
    hand: ['lasgun'],
    spice: 3,
  });

export const positions: Positions = {
  'Prescience to betray': () =>
    against(asked('guild', 'atreides', 'blind', ['atreides']), 'atreides').seats.atreides.chooses(
      'atreides.prescience',
      'dial',
    ).table,
  'a second question by Prescience': answered,
  'Karama against that question': () => played(answered(), 'atreides'),
  'Prescience by a Secret Ally': () => against(asked('guild', 'atreides', 'foresee', ['emperor']), 'emperor'),

  'a Voice to betray': () =>
    against(asked('guild', 'bene-gesserit', 'silence', ['bene-gesserit']), 'bene-gesserit').seats.beneGesserit.chooses(
      'bene-gesserit.voice',
      'must',
      { cards: 'shield' },
    ).table,
  'the Voice by a Secret Ally': () => against(asked('guild', 'bene-gesserit', 'speak', ['emperor']), 'emperor'),
  'advisors who could rise': advising,
  'advisors who could rise after the move': () =>
    advising().seats.beneGesserit.moves({ 'polar-sink:0': 1 }, 'arsunt:11').table,
  'Karama against their rising': risen,
  'where they rise': () => risen().seats.guild.reacts('pass').table,

  'a card that CHOAM could be made to lose': () =>
    holding('guild', 'choam', ['choam'])
      .faction('choam', { hand: ['shield'] })
      .at('shipment'),
  'any card as Baliset': () =>
    powered('baliset')
      .forces('arsunt:11', { choam: 1 })
      .at('shipment')
      .playUntil('move.group')
      .seats.guild.moves({ 'polar-sink:0': 2 }, 'arsunt:11').table,
  'any card as Jubba Cloak': () =>
    powered('jubbaCloak').forces('cielago-south:2', { choam: 1 }).at('storm').playUntil('window'),
  'any card as La, La, La': () => powered('laLaLa').at('revival').seats.guild.revives(1).table,
  'any card as Kull Wahad': () =>
    powered('kullWahad').at('bidding').seats.guild.chooses('bidding.bid', 'karama', { card: 'karama' }).table,
  'any card as Trip to Gamont': () => powered('tripToGamont').at('mentat'),
  'Karama against that power': trip,
  'the card to spend on it': () => trip().seats.guild.reacts('pass').table,
  'a worthless card to sell by a Secret Ally': () => armed('choam', 'sell').at('collection'),
  'an audit by a Secret Ally': () => fought(armed('choam', 'audit'), 0).playUntil('window'),

  'Ecaz and its ally to part': () => sharing().at('bidding'),
  'the last chance to part them': () => sharing().at('shipment'),
  'where to part them': () => played(sharing().at('shipment'), 'guild'),
  'Duke Vidal to claim': () => against(holding('ecaz', 'ecaz', ['guild']), 'ecaz'),
  'traitors to check for': () => against(holding('guild', 'ecaz', ['emperor']), 'emperor'),

  'a price to shift to the Emperor': () =>
    asked('guild', 'emperor', 'bill', ['fremen', 'emperor'])
      .allies('fremen', 'emperor')
      .faction('fremen', { spice: 3 })
      .at('bidding')
      .seats.fremen.bids(2)
      .table.playUntil('window'),
  'a price to waive': () => {
    const table = asked('guild', 'emperor', 'waive', ['fremen']).at('bidding');
    return table.seats.fremen.passes().table.seats.guild.bids(2).table.playUntil('window');
  },
  'Sardaukar to humble': () => against(asked('guild', 'emperor', 'humble', ['emperor']), 'emperor'),
  'forces that could fight as Sardaukar': () =>
    holding('emperor', 'emperor', ['guild']).forces('arsunt', { emperor: 6, guild: 3 }).at('battle'),
  'Karama against their promotion': () =>
    watched(holding('emperor', 'emperor', ['guild']), 'emperor')
      .forces('arsunt', { emperor: 6, guild: 3 })
      .at('battle')
      .seats.emperor.chooses('nexus-card.emperor.sardaukar', 'play').table,

  'Terror to defuse': () => holding('guild', 'moritani', ['moritani']).terror('carthag', 'atomics').at('shipment'),
  'Terror to defuse at an entry': entered,
  'where to defuse it': () => played(entered(), 'guild'),
  'Karama against Terror in the desert': () =>
    watched(holding('moritani', 'moritani', ['guild']), 'moritani')
      .edit(({ public: table }) => {
        table.turn = 9;
      })
      .at('mentat')
      .seats.moritani.chooses('terror.place', 'nexus-place', { token: 'atomics', to: 'arsunt' }).table,
  'a card to keep by a Secret Ally': () => fought(armed('moritani', 'keep'), 3),
  'which card to keep': () => played(fought(armed('moritani', 'keep'), 3), 'guild'),
};
