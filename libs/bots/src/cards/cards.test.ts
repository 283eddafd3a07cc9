import { decisionFor } from '@sietch/rules';
import { scenario } from '@sietch/rules/testing';
import { decide } from '..';
import { botAnswers, botPlays } from '../testing/play';

describe('Standing orders', () => {
  it('steer the storm short of its own forces, and onto an enemy', () => {
    const table = scenario({ factions: ['atreides', 'guild'], storm: 1 })
      .faction('atreides', { hand: ['weather-control'] })
      .forces('cielago-north:2', { guild: 2 })
      .forces('cielago-east:3', { atreides: 6 })
      .at('storm');
    botAnswers(table, 'atreides');
    table.seats.guild.dials(3);
    botPlays(table, 'atreides');
    expect([table.tanks('atreides').forces, table.tanks('guild').forces]).toEqual([0, 2]);
  });

  it.each([
    ['guild', ['family-atomics']],
    ['atreides', []],
  ] as const)('open the cities to the storm only to kill enemies: %s in Arrakeen', (victim, removed) => {
    const table = scenario({ factions: ['atreides', 'guild'], storm: 8 })
      .faction('atreides', { hand: ['family-atomics'] })
      .forces('pasty-mesa:8', { atreides: 1 })
      .forces('arrakeen', { [victim]: 8 })
      .at('storm');
    botAnswers(table, 'atreides');
    table.seats.guild.dials(1);
    expect(table.public.treachery.removed).toEqual(removed);
  });

  it('cancel the Voice in the battle that it picks, and are taken back with the card gone', () => {
    const table = scenario({ factions: ['emperor', 'bene-gesserit'] })
      .faction('emperor', { spice: 4, hand: ['karama', 'stunner'] })
      .forces('carthag', { emperor: 12, 'bene-gesserit': 3 })
      .at('shipment');
    table.seats.emperor.skipsShipment();
    botPlays(table, 'emperor');
    table.seats.beneGesserit.endsTurn().chooses('bene-gesserit.voice', 'must-not', { cards: 'projectile-weapon' });
    expect(table.logged('advantage.cancelled')).toHaveLength(1);
    expect(botAnswers(table, 'emperor').orders).toMatchObject({ 'bene-gesserit.voice': { do: 'pass' } });
  });

  it("replace a person's pauses, whatever it holds", () => {
    const table = scenario({ factions: ['atreides', 'guild'], people: true }).at('storm');
    table.seats.atreides.orders('guild.income', 'ask');
    const { orders } = decide('medium', decisionFor(table.game, 'atreides'), 'seed');
    expect(orders).toMatchObject({ storm: { do: 'pass' }, 'guild.income': { do: 'pass' } });
  });
});

describe('Karama', () => {
  it('a worthless card buys the Bene Gesserit a card', () => {
    const table = scenario({ mode: 'advanced', factions: ['bene-gesserit', 'guild'] })
      .faction('bene-gesserit', { hand: ['kulon'] })
      .at('bidding');
    expect(botAnswers(table, 'bene-gesserit').answer).toEqual({ action: 'karama', card: 'kulon' });
  });

  it('the Emperor revives with his special power', () => {
    const table = scenario({ mode: 'advanced', factions: ['emperor', 'guild'] })
      .faction('emperor', { hand: ['karama'], tanks: [6, 2] })
      .at('revival');
    expect(botAnswers(table, 'emperor').answer).toEqual({
      action: 'special-forces',
      forces: { 'tanks/elite': 1, 'tanks/normal': 2 },
    });
  });

  it("the Harkonnen swap worthless cards for an enemy's weapons", () => {
    const table = scenario({ mode: 'advanced', factions: ['harkonnen', 'guild'] })
      .faction('harkonnen', { hand: ['karama', 'kulon', 'baliset'] })
      .faction('guild', { hand: ['stunner', 'shield'] })
      .at('bidding');
    botAnswers(table, 'harkonnen');
    botAnswers(table, 'harkonnen');
    expect(table.seats.guild.hand.toSorted()).toEqual(['baliset', 'kulon']);
  });

  it('the Fremen call a worm on an enemy in the open', () => {
    const table = scenario({ mode: 'advanced', factions: ['fremen', 'guild'], turn: 2 })
      .faction('fremen', { hand: ['karama'] })
      .forces('red-chasm', { guild: 6 })
      .forces('sietch-tabr', { fremen: 1 })
      .at('shipment');
    botPlays(
      table.playUntil(() => !!table.seats.fremen.asked),
      'fremen',
    ).playUntil('fremen.special');
    botAnswers(table, 'fremen');
    expect(table.tanks('guild').forces).toBe(6);
  });

  it('the Guild stops a large shipment', () => {
    const table = scenario({ mode: 'advanced', factions: ['emperor', 'guild'] })
      .faction('emperor', { spice: 10 })
      .faction('guild', { hand: ['karama'] })
      .at('shipment');
    botAnswers(table, 'guild');
    table.seats.emperor.ships(10, 'carthag:11');
    expect(table.forcesIn('carthag')).toEqual({});
  });
});

describe('Advisors', () => {
  it.each([
    [1, 9, 'flip'],
    [9, 1, 'stay'],
  ])('%i fighters who meet %i intruders %s', (fighters, intruders, action) => {
    const table = scenario({ mode: 'advanced', factions: ['emperor', 'bene-gesserit'] })
      .faction('emperor', { spice: 10 })
      .forces('carthag', { 'bene-gesserit': fighters })
      .at('shipment');
    table.seats.emperor.ships(intruders, 'carthag:11');
    expect(botAnswers(table, 'bene-gesserit').answer).toEqual({ action });
  });
});

describe('An optional play', () => {
  it('is not taken for the answer to the required prompt when orders are set', () => {
    const table = scenario({ factions: ['richese', 'emperor'] })
      .faction('emperor', { spice: 5, hand: ['distrans', 'baliset', 'karama'] })
      .at('shipment');
    table.playUntil(() => table.seats.emperor.asked === 'shipment.ship');
    expect(botAnswers(table, 'emperor').answer).toMatchObject({ gift: 'baliset', to: 'richese' });
  });
});
