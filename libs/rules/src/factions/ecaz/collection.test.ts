import { gainOf, harvests } from '../../table/income';
import { scenario } from '../../testing';

const pair = (mode = 'basic') =>
  scenario({ mode })
    .allies('guild', 'ecaz')
    .faction('emperor', { hand: ['karama'] });
const purses = ({ seats }) => [seats.ecaz.spice, seats.guild.spice];
const lotOfFive = () => pair().forces('oh-gap:10', { ecaz: 1, guild: 2 }).spice('oh-gap:10', 5).only('collection');

describe('Ecaz: a shared lot', () => {
  it('ECAZ-13 a refused split of 5 gives Ecaz 2 and the ally 3', () => {
    const table = lotOfFive();
    expect(table.seats.ecaz.bounds('ecaz.split', 'share')).toEqual([0, 5]);

    table.seats.ecaz.answers('ecaz.split', { share: 5 });
    table.seats.guild.chooses('ecaz.splitAnswer', 'refuse');

    expect(purses(table)).toEqual([2, 3]);
    expect(table.public.spice).toEqual({});
  });

  it('ECAZ-13 an accepted split may give a member more than it could gather', () => {
    const table = lotOfFive();

    table.seats.ecaz.answers('ecaz.split', { share: 4 });
    table.seats.guild.chooses('ecaz.splitAnswer', 'accept');

    expect(purses(table)).toEqual([4, 1]);
    expect([gainOf(table.public, 'ecaz'), gainOf(table.public, 'guild')]).toEqual([4, 1]);
    expect(harvests(table.public).every(({ shared }) => shared)).toBe(true);
  });

  it('ECAZ-13 each pile yields to the forces on it, once, and the usual split needs no answer', () => {
    const table = pair()
      .forces('oh-gap:10', { ecaz: 1, guild: 1 })
      .forces('oh-gap:9', { guild: 1 })
      .spice('oh-gap:10', 9)
      .spice('oh-gap:9', 3)
      .spice('oh-gap:11', 3)
      .only('collection');

    table.seats.ecaz.answers('ecaz.split', { share: 3 });

    expect(purses(table)).toEqual([3, 3]);
    expect(table.public.spice).toEqual({ 'oh-gap:10': 5, 'oh-gap:9': 1, 'oh-gap:11': 3 });
  });

  it('ECAZ-13 a member whose sector has no spice shares nothing', () => {
    const table = pair().forces('oh-gap:10', { guild: 1 }).forces('oh-gap:9', { ecaz: 3 }).spice('oh-gap:10', 6);

    expect(purses(table.only('collection'))).toEqual([0, 2]);
  });
});

describe('Ecaz: shared income', () => {
  const cities = () =>
    pair('advanced')
      .forces('arrakeen', { ecaz: 1, guild: 1 })
      .forces('tueks-sietch', { ecaz: 1, guild: 1 })
      .forces('carthag', { ecaz: 1 });

  it('ECAZ-14 each member takes it in full', () => {
    expect(purses(cities().only('collection'))).toEqual([5, 3]);
  });

  it('ECAZ-22 Karama denies Ecaz only its income from shared strongholds', () => {
    const table = cities().orders('emperor', 'ecaz.income', 'play').only('collection');

    expect(purses(table)).toEqual([2, 3]);
    expect(table.seats.emperor.hand).toEqual([]);
  });
});
