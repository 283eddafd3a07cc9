import { scenario } from '../testing';

const harvest = (storm = 1) =>
  scenario({ storm, factions: ['emperor', 'guild', 'fremen'] })
    .spice('south-mesa:5', 10)
    .forces('south-mesa:5', { emperor: 3 })
    .forces('south-mesa:4', { emperor: 4 });

describe('Collection', () => {
  it('COLLECT-1 the example: 3 forces on the spice take 6, those in the next sector none, and the rest stays', () => {
    const table = harvest().at('collection');

    expect(table.seats.emperor.spice).toBe(6);
    expect(table.public.spice).toEqual({ 'south-mesa:5': 4 });
    expect(table.seats.guild.log[0]?.text).toBe('The Emperor collected 6 spice in South Mesa (sector 5).');
  });

  it('COLLECT-1 every location yields, but no more than lies there', () => {
    const table = harvest().spice('red-chasm', 3).forces('red-chasm', { emperor: 5 }).at('collection');

    expect(table.seats.emperor.spice).toBe(6 + 3);
    expect(table.public.spice).toEqual({ 'south-mesa:5': 4 });
  });

  it.each([
    ['carthag', 9],
    ['arrakeen', 9],
    ['tueks-sietch', 6],
  ])('COLLECT-2 the example: occupying %s, they take %i', (city, spice) => {
    expect(harvest().forces(city, { emperor: 1 }).at('collection').seats.emperor.spice).toBe(spice);
  });

  it('COLLECT-2 a city counts even shared and in storm', () => {
    expect(harvest(11).forces('carthag', { emperor: 1, guild: 1 }).at('collection').seats.emperor.spice).toBe(9);
  });

  it("COLLECT-2 an ally's city does not count", () => {
    const table = harvest().allies('emperor', 'guild').forces('carthag', { guild: 1 }).at('collection');

    expect(table.seats.emperor.spice).toBe(6);
  });

  it('COLLECT-2 nor does a city that was lost in battle this turn', () => {
    const table = harvest().forces('carthag', { emperor: 1, guild: 1 }).at('battle');

    table.fights({ emperor: { leader: 'bashar' }, guild: { leader: 'staban-tuek' } });

    expect(table.seats.emperor.spice).toBe(6);
  });
});
