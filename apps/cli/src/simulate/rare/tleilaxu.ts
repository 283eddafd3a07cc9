import { scenario, type Scenario, type TestTable } from '@sietch/rules/testing';
import { lastTurn, type Positions } from '../positions';

const REVIVE = 'revival.revive';
const DANCERS = ['caid', 'burseg', 'bashar'];

const fullTanks = (): Scenario =>
  lastTurn('tleilaxu', 'guild', 'emperor')
    .faction('tleilaxu', { spice: 20, hand: ['karama'], traitors: DANCERS, tanks: 8, dead: ['zoal', 'wykk'] })
    .faction('guild', { spice: 9, hand: ['tleilaxu-ghola'], tanks: 6, dead: ['staban-tuek', 'esmar-tuek'] })
    .faction('emperor', { hand: ['karama'] });

const watchedBy = (faction: 'emperor' | 'tleilaxu', trigger: string): TestTable =>
  fullTanks().orders(faction, trigger, 'ask').at('revival').playUntil(REVIVE);

function asked(): TestTable {
  const { guild } = fullTanks().at('revival').playUntil(REVIVE).seats;
  return guild.chooses(REVIVE, 'request', { leader: 'staban-tuek' }).table;
}

const caidWins = (): TestTable =>
  fullTanks()
    .forces('pasty-mesa:6', { emperor: 5, guild: 1 })
    .at('battle')
    .fights({ emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } });

function afterAnExecution(): TestTable {
  const table = scenario({ mode: 'advanced', turn: 9 })
    .faction('tleilaxu', { spice: 9, traitors: DANCERS, dead: ['blin'] })
    .forces('carthag', { harkonnen: 2, emperor: 1 })
    .faction('guild')
    .at('battle')
    .fights({ harkonnen: { leader: 'feyd-rautha' }, emperor: { leader: 'bashar' } });
  table.seats.harkonnen.chooses('harkonnen.capture', 'capture').chooses('harkonnen.captive', 'execute');
  return table
    .playUntil(REVIVE)
    .seats.emperor.chooses(REVIVE, 'request', { leader: table.tanks('emperor').leaders[0] ?? '' }).table;
}

export const positions: Positions = {
  'limits to raise': () => fullTanks().at('revival'),
  "an ally's price": () => fullTanks().allies('tleilaxu', 'guild').at('revival').playUntil('tleilaxu.allyPrice'),
  'a revival past the limit': () => watchedBy('emperor', 'tleilaxu.limits').seats.tleilaxu.revives(6).table,
  'a revival at half price': () => watchedBy('emperor', 'tleilaxu.halfPrice').seats.tleilaxu.revives(3).table,
  'a revival that pays the Tleilaxu': () => watchedBy('emperor', 'tleilaxu.income').seats.guild.revives(3).table,
  'a revival to stop': () => watchedBy('tleilaxu', 'tleilaxu.special').seats.guild.revives(3).table,
  'a ghola': () =>
    watchedBy('emperor', 'tleilaxu.earlyRevival').seats.tleilaxu.chooses(REVIVE, 'ghola', { leader: 'staban-tuek' })
      .table,
  'the Tleilaxu Ghola card': () =>
    fullTanks().at('revival').seats.guild.chooses('tleilaxu-ghola', 'ghola-leader', { leader: 'esmar-tuek' }).table,
  'a leader asked for': asked,
  'a price named': () => asked().seats.tleilaxu.chooses('tleilaxu.price', 'price', { price: 4 }).table,
  'an executed leader asked for': afterAnExecution,
  'a Face Dancer to reveal': caidWins,
  'forces to unmask': () => caidWins().seats.tleilaxu.chooses('tleilaxu.faceDancer', 'reveal').table,
  'a Face Dancer swapped': () =>
    scenario({ mode: 'advanced', turn: 9 })
      .faction('tleilaxu', { traitors: DANCERS })
      .faction('emperor', { hand: ['karama'] })
      .orders('emperor', 'tleilaxu.swap', 'ask')
      .at('mentat')
      .seats.tleilaxu.chooses('tleilaxu.swap', 'swap', { leader: 'caid' }).table,
};
