import { leadersOf } from '@sietch/catalog';
import { Refusal } from '@sietch/contracts';
import { scenario, type Holdings, type TestTable } from '../../testing';

const REVIVE = 'revival.revive';
const ALL = leadersOf('emperor');

const reviving = (emperor: Holdings, guild: Holdings = {}) =>
  scenario().faction('emperor', emperor).faction('guild', guild);
const revivable = ({ seats }: TestTable) => seats.emperor.options(REVIVE, 'leader', 'leader');

describe('Revival: forces', () => {
  it.each([
    [1, 0],
    [2, 2],
    [3, 4],
  ])('REVIVE-1 with one free revival, %i forces cost %i spice and go to reserves', (forces, price) => {
    const { emperor } = reviving({ spice: 10, tanks: 5 }).at('revival').seats;

    emperor.revives(forces);

    expect(emperor.spice).toBe(10 - price);
    expect(emperor.standing).toMatchObject({ reserves: { normal: 15 + forces }, tanks: { normal: 5 - forces } });
  });

  it.each([
    ['the limit', { spice: 20, tanks: 9 }, 3],
    ['the tanks', { spice: 20, tanks: 2 }, 2],
    ['its spice', { spice: 3, tanks: 9 }, 2],
    ['its free revivals, with no spice', { spice: 0, tanks: 9 }, 1],
  ])('REVIVE-1 a faction revives no more than %s', (_bound, holdings, max) => {
    const { emperor } = reviving(holdings).at('revival').seats;

    expect(emperor.field(REVIVE, 'forces', 'forces')).toMatchObject({ min: 1, max });
  });

  it('REVIVE-5 free revivals and the limit count across declarations, each paid by itself', () => {
    const table = reviving({ spice: 10, tanks: 5 }).at('revival');
    const { emperor } = table.seats;

    expect(emperor.revives(1).spice).toBe(10);
    expect(emperor.revives(1).spice).toBe(8);
    expect(() => emperor.revives(2)).toThrow(Refusal);
    expect(emperor.revives(1).spice).toBe(6);
    expect(table.public.phase).toBe('shipment');
  });

  it('REVIVE-5 all decide at once and in public, and the phase ends when all are done', () => {
    const table = reviving({ tanks: 5 }, { tanks: 5 }).at('revival');
    const { emperor, guild } = table.seats;

    guild.revives(1);
    expect(emperor.log.at(-1)?.text).toBe('The Guild revived 1 force for free.');
    expect(table.public.waitingFor).toEqual(['emperor', 'guild']);

    emperor.chooses(REVIVE, 'done');
    expect(table.public.waitingFor).toEqual(['guild']);
    guild.chooses(REVIVE, 'done');
    expect(table.public.phase).toBe('shipment');
  });
});

describe('Revival: leaders', () => {
  it('REVIVE-2 one leader a turn returns, for its strength', () => {
    const table = reviving({ spice: 20, tanks: 1, dead: ALL }).at('revival');
    const { emperor } = table.seats;

    emperor.revivesLeader('hasimir-fenring');

    expect(emperor.spice).toBe(20 - 6);
    expect(table.tanks('emperor').leaders).not.toContain('hasimir-fenring');
    expect(() => emperor.revivesLeader('bashar')).toThrow(Refusal);
  });

  it.each([
    ['guild', 0],
    ['tleilaxu', 1],
  ] as const)('REVIVE-2 the log names a leader ahead of time only if a faction can step in: %s', (other, times) => {
    const table = scenario().faction('emperor', { spice: 20, dead: ALL }).faction(other).at('revival');

    table.seats.emperor.revivesLeader('caid');

    expect(table.logged('revival.named')).toHaveLength(times);
    expect(table.logged('leader.revived')).toHaveLength(1);
  });

  it('REVIVE-2 a leader must be paid for in full', () => {
    expect(revivable(reviving({ spice: 3, dead: ALL }).at('revival'))).toEqual(['burseg', 'caid', 'bashar']);
  });

  it('REVIVE-2 it can fight this turn, and is still a traitor', () => {
    const table = reviving({ spice: 3, dead: ALL }, { traitors: ['caid'] })
      .forces('carthag', { emperor: 2, guild: 1 })
      .at('revival');

    table.seats.emperor.revivesLeader('caid');
    table.fights({ emperor: { leader: 'caid', dial: 2 }, guild: { leader: 'guild-rep' } }, 'guild');

    expect(table.forcesIn('carthag')).toEqual({ guild: 1 });
  });

  it('REVIVE-3 no leader returns while one of the five has never died', () => {
    const { emperor } = reviving({ spice: 20, tanks: 1, dead: ALL.slice(1) }).at('revival').seats;

    expect(emperor.options(REVIVE)).toEqual(['forces', 'done']);
  });

  it('REVIVE-3 revival stays open as the leaders return', () => {
    const table = reviving({ spice: 20, dead: ALL }).at('revival');

    table.seats.emperor.revivesLeader('caid');
    table.playUntil('storm').playUntil('revival');

    expect(revivable(table)).toEqual(['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar']);
  });

  it('REVIVE-3 a captive, who has never died, does not hold the others up', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('harkonnen')
      .faction('emperor', { spice: 20, dead: ALL.slice(1) })
      .forces('sietch-tabr', { harkonnen: 2, emperor: 1 })
      .at('battle');

    table.fights({ harkonnen: { leader: 'feyd-rautha' }, emperor: { leader: 'hasimir-fenring' } });
    table.seats.harkonnen.chooses('harkonnen.capture', 'capture').chooses('harkonnen.captive', 'keep');

    expect(revivable(table.playUntil('revival'))).toEqual(ALL.slice(1));
  });

  it.each([
    ['twice, until the others have too', [...ALL, ...ALL.slice(1)], ['hasimir-fenring']],
    ['twice, no longer once all have', [...ALL, ...ALL], ALL],
    ['three times, likewise', [...ALL, ...ALL, ...ALL.slice(2)], ALL.slice(0, 2)],
  ])('REVIVE-4 a leader waits that has died %s', (_when, dead, open) => {
    expect(revivable(reviving({ spice: 20, dead }).at('revival'))).toEqual(open);
  });

  it('REVIVE-1 REVIVE-2 REVIVE-4 the example: 3 forces for 4 spice and Caid for 3, who then dies again', () => {
    const table = reviving({ spice: 20, tanks: 3, dead: ALL }, { hand: ['stunner'] })
      .forces('carthag', { emperor: 1, guild: 1 })
      .at('revival');
    const { emperor } = table.seats;

    expect(emperor.revives(3).spice).toBe(20 - 4);
    expect(emperor.revivesLeader('caid').spice).toBe(20 - 4 - 3);

    table.fights({ emperor: { leader: 'caid' }, guild: { leader: 'guild-rep', weapon: 'stunner' } });
    expect(revivable(table.playUntil('revival'))).toEqual(['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar']);
  });
});
