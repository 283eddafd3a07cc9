import { scenario } from '../../testing';

const INSIDE = 'hidden-mobile-stronghold:0';
const route = 'polar-sink:0>arsunt:11';

const arsunt = (setting = {}, skilled = 'ctair-pilru') =>
  scenario({ factions: ['ixians', 'emperor'], modules: ['leader-skills'], ...setting })
    .faction('ixians', { spice: 10, hand: ['karama'] })
    .skill('sandmaster', skilled)
    .forces(INSIDE, { ixians: [3, 3] })
    .spice('arsunt:11', 12)
    .spice('arsunt:12', 5);

const headFor = (table, to = 'arsunt:11') => table.seats.ixians.chooses('ixians.relocation', 'relocate', { to });
const collects = (seat, piles, way = route) =>
  seat.chooses('ixians.route', 'relocate', { route: way, collect: 'yes', ...piles });

describe('Sandmaster and the Hidden Mobile Stronghold', () => {
  it.each([
    ['arsunt:11', 22, { 'arsunt:12': 5 }],
    ['arsunt:12', 23, { 'arsunt:12': 4 }],
    ['none', 22, { 'arsunt:12': 5 }],
  ])('SAND-23 SAND-24 SAND-27 picking %s leaves the Ixians with %i', (pile, spice, left) => {
    const table = arsunt().at('storm');
    expect(collects(headFor(table), { 'pile:arsunt': pile }).spice).toBe(spice);
    expect(table.public.spice).toEqual(left);
    expect(table.logged('spice.collected')[0].data.amount).toBe(pile === 'arsunt:11' ? 11 : 12);
  });

  it('SAND-22 it takes 1 in each territory entered, whatever the sectors of the route', () => {
    const table = arsunt().spice('polar-sink', 1).spice('hagga-basin:13', 4).at('storm');
    const way = `${route}>hagga-basin:12`;
    collects(headFor(table, 'hagga-basin:12'), { 'pile:arsunt': 'arsunt:12', 'pile:hagga-basin': 'take' }, way);
    expect(table.public.spice).toEqual({ 'arsunt:12': 4, 'hagga-basin:13': 3 });
    expect(table.logged('sandmaster.collected')).toHaveLength(2);
  });

  it('SAND-22 another faction inside collects nothing', () => {
    const table = arsunt({}, 'caid').forces(INSIDE, { emperor: 1 }).at('storm');
    expect(collects(headFor(table), {}).spice).toBe(22);
    expect(table.seats.emperor.spice).toBe(0);
  });

  it('SAND-24 declining to collect declines both', () => {
    const table = arsunt().at('storm');
    expect(headFor(table).chooses('ixians.route', 'relocate', { route, collect: 'no' }).spice).toBe(10);
    expect(table.public.spice).toEqual({ 'arsunt:11': 12, 'arsunt:12': 5 });
  });

  it('SAND-25 a single pile is taken by default', () => {
    const ixians = headFor(arsunt().spice('hagga-basin:13', 4).at('storm'), 'hagga-basin:13');
    expect(
      ixians.field('ixians.route', 'pile:hagga-basin', 'relocate', 'polar-sink:0>hagga-basin:13', 'yes').default,
    ).toBe('take');
  });

  it('SAND-22 SAND-25 with several piles and none named, not even a special Karama is spent', () => {
    const { ixians } = arsunt({ mode: 'advanced' }).at('shipment').seats;
    ixians.answers('ixians.special', { card: 'karama', to: 'arsunt:11' });
    expect(() => collects(ixians, {})).toThrow();
    expect([ixians.hand, ixians.spice]).toEqual([['karama'], 10]);
    collects(ixians, { 'pile:arsunt': 'arsunt:12' });
    expect([ixians.hand, ixians.spice]).toEqual([[], 23]);
  });

  it('SAND-26 Karama stops both kinds of collection', () => {
    const table = arsunt()
      .faction('emperor', { hand: ['karama'] })
      .orders('emperor', 'ixians.relocation', 'play')
      .at('storm');
    expect(collects(headFor(table), { 'pile:arsunt': 'arsunt:12' }).spice).toBe(10);
    expect(table.public).toMatchObject({
      enclaves: { [INSIDE]: ['polar-sink:0'] },
      spice: { 'arsunt:11': 12, 'arsunt:12': 5 },
    });
  });

  it("SAND-28 walking out enters the anchor's territory", () => {
    const { ixians } = arsunt().anchor('arsunt:11').at('shipment').seats;
    ixians.skipsShipment().moves({ [INSIDE]: 1 }, 'arsunt:11');
    ixians.chooses('journey.details', 'go', { route: `${INSIDE}>arsunt:11`, 'pile:arsunt': 'arsunt:12' });
    expect(ixians.spice).toBe(11);
  });
});
