import { Refusal } from '@sietch/contracts';
import { scenario } from '../testing';

/** Stops at the Charity window, with every seat asked. */
function askedForCharity(guildSpice: number) {
  const table = scenario({ bribes: true })
    .faction('emperor', { spice: 5 })
    .faction('guild', { spice: guildSpice })
    .spiceDeck('red-chasm')
    .at('storm');
  for (const faction of table.public.order) table.seats[faction].orders('charity', 'ask');
  return table.playUntil('charity');
}

describe('CHOAM Charity', () => {
  it('CHARITY-1 a faction with less than 2 spice claims enough to have 2, in public', () => {
    const table = scenario()
      .faction('emperor', { spice: 0 })
      .faction('guild', { spice: 1 })
      .faction('fremen', { spice: 2 })
      .faction('harkonnen', { spice: 3 })
      .at('charity');

    expect(table.public.order.map((faction) => table.seats[faction].spice)).toEqual([2, 2, 2, 3]);
    expect(table.seats.fremen.log.filter(({ phase }) => phase === 'charity').map(({ text }) => text)).toEqual([
      'The Emperor took 2 spice of CHOAM Charity.',
      'The Guild took 1 spice of CHOAM Charity.',
    ]);
  });

  it('CHARITY-1 all decide at once, only the poor may claim, and they need not', () => {
    const table = askedForCharity(1);
    const { emperor, guild } = table.seats;

    expect(() => emperor.reacts('claim')).toThrow(Refusal);
    expect(guild.options('window')).toEqual(['pass', 'claim']);

    emperor.reacts('pass');
    expect(guild.reacts('pass').spice).toBe(1);
  });

  it('CHARITY-1 it is claimed once a turn', () => {
    const table = scenario({ bribes: true }).faction('emperor').faction('guild').at('charity');
    const { emperor } = table.seats;

    emperor.bribes('guild', 2);
    table.playUntil('storm');
    expect(emperor.spice).toBe(0);

    table.playUntil('bidding');
    expect(emperor.spice).toBe(2);
  });

  it('CHARITY-2 uncollected bribes do not count', () => {
    const { emperor, guild } = askedForCharity(0).seats;

    emperor.bribes('guild', 5).reacts('pass');
    guild.reacts('claim');

    expect([guild.spice, guild.standing.heldSpice]).toEqual([2, 5]);
  });

  it('CHARITY-2 SECRET-3 a faction that does not claim reveals nothing about its spice', () => {
    const [poor, rich] = [askedForCharity(0), askedForCharity(9)];
    expect(poor.seats.emperor.sees).toEqual(rich.seats.emperor.sees);

    expect(poor.playUntil('bidding').seats.emperor.sees).toEqual(rich.playUntil('bidding').seats.emperor.sees);
  });
});
