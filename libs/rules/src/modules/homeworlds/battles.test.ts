import { occupierOf } from '../../table/homeworlds';
import { scenario } from '../../testing';

const withWorlds = (setting = {}) => scenario({ modules: ['homeworlds'], ...setting });
const invasion = (emperor = {}, atreides = {}) =>
  withWorlds()
    .faction('emperor', emperor)
    .faction('atreides', atreides)
    .forces('caladan', { emperor: 8 })
    .population('caladan', 6);
const PLANS = { emperor: { leader: 'bashar' }, atreides: { leader: 'duncan-idaho' } };

describe('Homeworlds: battles', () => {
  it.each([
    [4, { atreides: 3 }, null],
    [5, { emperor: 3 }, 'emperor'],
  ])('HOME-15 HOME-16 HOME-19 an invader dials %i against 3 and a free 2', (dial, left, occupier) => {
    const table = invasion()
      .at('battle')
      .fights({ emperor: { ...PLANS.emperor, dial }, atreides: { ...PLANS.atreides, dial: 3 } });
    expect(table.finishBattle().totals).toEqual({ emperor: dial + 2, atreides: 3 + 2 + 2 });
    expect(table.forcesIn('caladan')).toEqual(left);
    expect(occupierOf(table.public, 'caladan')).toBe(occupier);
  });

  it.each([
    [5, 2],
    [4, 3],
  ])('HOME-16 Kaitain with %i forces adds %i', (home, value) => {
    const table = withWorlds()
      .population('kaitain', home)
      .forces('kaitain', { atreides: 1 })
      .at('battle')
      .fights(PLANS);
    expect(table.finishBattle().totals).toEqual({ emperor: 2 + value, atreides: 2 });
  });

  it("HOME-15 leaves the Emperor's other world out of a defeat", () => {
    const table = withWorlds({ mode: 'advanced' }).faction('emperor').forces('kaitain', { atreides: 1 }).at('battle');
    table.fights({ ...PLANS, atreides: { leader: 'thufir-hawat' } }).finishBattle();
    expect([table.forcesIn('kaitain'), table.forcesIn('salusa-secundus')]).toEqual([{ atreides: 1 }, { emperor: 5 }]);
  });

  it('HOME-17 lets the native alone call a traitor', () => {
    const table = invasion({ traitors: ['duncan-idaho'] }, { traitors: ['bashar'] })
      .at('battle')
      .playUntil('battle.plan');
    const { emperor, atreides } = table.seats;
    emperor.plans(PLANS.emperor);
    atreides.plans(PLANS.atreides);
    expect(emperor.asked).toBeUndefined();
    atreides.callsTraitor();
    expect(table.finishBattle()).toMatchObject({ by: 'traitor', winner: 'atreides' });
  });

  it("HOME-17 does not ask the native's Harkonnen ally", () => {
    const table = invasion()
      .faction('harkonnen', { traitors: ['bashar'] })
      .allies('harkonnen', 'atreides')
      .at('battle')
      .playUntil('battle.plan');
    table.seats.emperor.plans(PLANS.emperor);
    table.seats.atreides.plans(PLANS.atreides);
    expect(table.public.waitingFor).toEqual(['atreides']);
  });

  it('HOME-16 HOME-17 gives two invaders no bonus, no traitor and no Face Dancer', () => {
    const table = withWorlds()
      .faction('emperor', { traitors: ['duncan-idaho'] })
      .faction('atreides')
      .faction('tleilaxu', { traitors: ['bashar'], tanks: 20 })
      .forces('tleilax', { emperor: 2, atreides: 2 })
      .at('battle')
      .playUntil('battle.plan');
    table.seats.emperor.plans(PLANS.emperor);
    table.seats.atreides.plans(PLANS.atreides);
    expect(table.public.lastBattle.outcome).toMatchObject({ winner: 'emperor', totals: { emperor: 2, atreides: 2 } });
  });

  it('HOME-17 lets the native Tleilaxu reveal a Face Dancer, and replace from Arrakis', () => {
    const table = withWorlds()
      .faction('emperor')
      .faction('tleilaxu', { traitors: ['bashar'] })
      .forces('tleilax', { emperor: 9 })
      .forces('carthag', { tleilaxu: 3 })
      .at('battle')
      .fights({ emperor: { leader: 'bashar', dial: 6 }, tleilaxu: { leader: 'blin' } });
    const { tleilaxu } = table.seats;
    tleilaxu.chooses('tleilaxu.faceDancer', 'reveal');
    tleilaxu.chooses('tleilaxu.replace', 'place', { to: 'tleilax:0', forces: { 'carthag:11/normal': 2 } });
    expect([table.forcesIn('tleilax'), occupierOf(table.public, 'tleilax')]).toEqual([{ tleilaxu: 2 }, null]);
    expect(table.logged('face-dancer.placed')[0].text).toBe('The Tleilaxu unmasked 2 forces on Tleilax.');
  });

  const BLAST = {
    emperor: { ...PLANS.emperor, weapon: 'lasgun' },
    atreides: { ...PLANS.atreides, defense: 'shield', dial: 1 },
  };

  it('HOME-18 an explosion kills all invaders, both leaders and 2 natives', () => {
    const table = invasion({ hand: ['lasgun'] }, { hand: ['shield'] })
      .forces('caladan', { guild: 1 })
      .at('battle');
    table.seats.emperor.answers('battle.choose', { battle: 'caladan:0/atreides' });
    expect(table.fights(BLAST).finishBattle()).toMatchObject({ winner: null, fallen: ['emperor', 'atreides'] });
    expect(table.forcesIn('caladan')).toEqual({ atreides: 4 });
  });

  it('HOME-18 lets the native choose them', () => {
    const table = withWorlds({ mode: 'advanced' })
      .faction('emperor', { hand: ['lasgun'] })
      .faction('atreides', { hand: ['shield'] })
      .population('kaitain', 0)
      .population('salusa-secundus', [4, 2])
      .forces('salusa-secundus', { atreides: 2 })
      .at('battle')
      .fights(BLAST);
    table.seats.emperor.answers('forces.losses', { forces: { 'salusa-secundus:0/normal': 3 } });
    expect(table.seats.emperor.standing.reserves).toEqual({ normal: 1, elite: 2 });
  });
});
