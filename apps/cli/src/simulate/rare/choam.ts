import type { CardId } from '@sietch/contracts';
import { scenario, type Scenario, type TestTable } from '@sietch/rules/testing';
import type { Positions } from '../positions';

const holding = (...hand: CardId[]): Scenario =>
  scenario({ mode: 'advanced', turn: 10, storm: 14, modules: ['ix-cards'], factions: ['guild', 'emperor', 'choam'] })
    .faction('choam', { hand, spice: 6, tanks: 4 })
    .faction('guild', { hand: ['karama', 'shield'], spice: 6, tanks: 1 });

const asking = (position: Scenario, ...triggers: string[]): Scenario =>
  triggers.reduce((so, trigger) => so.orders('guild', `choam.${trigger}`, 'ask'), position);

const audit = (): TestTable =>
  asking(holding(), 'audit')
    .forces('arsunt', { guild: 1, choam: 1 })
    .at('battle')
    .fights({ choam: { leader: 'auditor' }, guild: { leader: 'staban-tuek' } });

const allyInBattle = (): Scenario =>
  asking(holding(), 'aid', 'share').allies('choam', 'guild').forces('arsunt', { guild: 8, emperor: 2 });

export const positions: Positions = {
  'Jubba Cloak, with two territories to choose from': () =>
    asking(holding('jubba-cloak'), 'worthless', 'income')
      .forces('the-great-flat', { choam: 4 })
      .forces('funeral-plain', { choam: 1 })
      .orders('choam', 'choam.jubbaCloak', 'play')
      .at('storm')
      .playUntil('choam.jubbaCloak'),

  'Baliset, against a move through two territories': () =>
    holding('baliset')
      .forces('arrakeen', { guild: 5 })
      .forces('imperial-basin:10', { choam: 1 })
      .forces('carthag', { choam: 1 })
      .orders('choam', 'choam.baliset', 'ask')
      .at('shipment')
      .playUntil('move.group')
      .seats.guild.moves({ 'arrakeen:10': 3 }, 'carthag:11')
      .table.seats.choam.reacts('baliset').table,

  'Trip to Gamont': () =>
    holding('trip-to-gamont')
      .forces('arrakeen', { guild: 1 })
      .orders('choam', 'choam.tripToGamont', 'ask')
      .at('mentat')
      .seats.choam.reacts('trip-to-gamont').table,

  'a Karama that Kull Wahad could stop': () =>
    holding('kull-wahad')
      .orders('choam', 'choam.kullWahad', 'ask')
      .orders('guild', 'choam.income', 'play')
      .at('charity'),

  'a free revival that La, La, La could stop': () =>
    holding('la-la-la').orders('choam', 'choam.laLaLa', 'ask').at('revival').seats.guild.revives(1).table,

  "CHOAM's revival": () => asking(holding(), 'revival').at('revival').seats.choam.revives(4).table,

  "CHOAM's special Karama": () => holding('karama', 'kulon').at('shipment'),

  'cards to mark for sale or for a swap': () => holding('kulon').allies('choam', 'guild').at('shipment'),

  'a swap, a discard for spice and Inflation': () => {
    const table = asking(holding('kulon', 'lasgun'), 'swap', 'sale', 'placeInflation')
      .allies('choam', 'guild')
      .orders('choam', 'choam.phaseEnd', 'ask')
      .at('battle');
    const { choam, guild } = table.seats;
    choam.answers('choam.sale', { cards: { kulon: 1 } }).answers('choam.swap', { card: 'lasgun' });
    choam.answers('choam.inflation', { face: 'double' }).reacts('trade').chooses('choam.trade', 'done');
    return guild.chooses('choam.swapAnswer', 'accept', { card: 'shield' }).table;
  },

  "an offer towards an ally's support": () => {
    const table = allyInBattle().at('battle').playUntil('choam.aid');
    table.seats.choam.answers('choam.aid', { amount: 4 });
    return table.fights({ guild: { leader: 'staban-tuek', dial: 6, support: 6, aid: 2 }, emperor: { leader: 'caid' } });
  },

  'the choice to audit': audit,
  'an audit that a Karama could stop': () => audit().seats.choam.chooses('choam.audit', 'audit').table,
  'an audit that can be bought off': () =>
    audit().seats.choam.chooses('choam.audit', 'audit').table.playUntil('choam.auditFee'),

  "the start of an ally's battle": () => allyInBattle().at('battle'),
  'the question of how much to offer': () => allyInBattle().at('battle').playUntil('choam.aid'),

  'a proposed swap': () =>
    holding('lasgun')
      .allies('choam', 'guild')
      .orders('choam', 'choam.phaseEnd', 'play')
      .at('battle')
      .seats.choam.chooses('choam.trade', 'swap', { card: 'lasgun' }).table,

  "a worthless card's power that a Karama could stop": () =>
    asking(holding('jubba-cloak'), 'worthless')
      .forces('the-great-flat', { choam: 4 })
      .orders('choam', 'choam.jubbaCloak', 'play')
      .at('storm')
      .playUntil('window'),
};
