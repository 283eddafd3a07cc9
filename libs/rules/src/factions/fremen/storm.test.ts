import { scenario, type Forces, type Setting } from '../../testing';

const advanced = (setting: Setting = {}) =>
  scenario({ mode: 'advanced', ...setting })
    .faction('fremen')
    .faction('harkonnen', { hand: ['karama'] })
    .spiceDeck('red-chasm', 'oh-gap', 'sihaya-ridge', 'broken-land');

describe('Fremen: storm sight', () => {
  it('FRE-9 they alone see the card that will move the next storm', () => {
    const table = advanced().at('storm');
    const { fremen, harkonnen } = table.seats;
    const [from, foreseen = 0] = [table.public.storm, fremen.private.nextStorm];

    expect(harkonnen.private.nextStorm).toBeUndefined();
    expect(table.logged('storm.foreseen').map(({ audience }) => audience)).toEqual([['fremen']]);
    expect(table.playUntil(() => table.public.turn === 3).public.storm).toBe(from + foreseen);
  });

  it('KARAMA-14 KARAMA-6 a Karama hides this card, which still moves the storm, and not the next', () => {
    const seen = advanced().at('storm').seats.fremen.private.nextStorm ?? 0;
    const table = advanced().orders('harkonnen', 'fremen.stormSight', 'play').at('storm');
    const from = table.public.storm;

    expect([table.seats.fremen.private.nextStorm, table.logged('storm.foreseen')]).toEqual([undefined, []]);
    expect(table.playUntil(() => table.public.turn === 3).public.storm).toBe(from + seen);
    expect(table.seats.fremen.private.nextStorm).toBeDefined();
  });
});

describe('Fremen: storm losses', () => {
  /** The storm will strike sectors 2 and 3. */
  const inThePath = (setting?: Setting) =>
    advanced(setting)
      .stormCard(2)
      .forces('cielago-south:2', { fremen: 3 })
      .forces('cielago-south:3', { fremen: 1 })
      .forces('meridian:2', { fremen: 4, harkonnen: 4 });

  it('FRE-11 half die in each location, rounded up', () => {
    const table = inThePath().at('storm');

    expect(['cielago-south:2', 'cielago-south:3', 'meridian:2'].map((id) => table.forcesIn(id))).toEqual([
      { fremen: 1 },
      {},
      { fremen: 2 },
    ]);
  });

  it('FRE-11 of 4 ordinary forces and 1 Fedaykin three die, and they may keep the Fedaykin', () => {
    const { fremen } = advanced()
      .forces('meridian:2', { fremen: [4, 1] })
      .at('storm').seats;

    expect(fremen.bounds('forces.losses', 'forces')).toEqual([3, 3]);
    fremen.answers('forces.losses', { forces: { 'meridian:2/normal': 3 } });

    expect(fremen.standing.forces).toEqual({ 'meridian:2': { normal: 1, elite: 1 } });
  });

  it('FRE-11 in the Basic game all die', () => {
    expect(inThePath({ mode: 'basic' }).at('storm').playUntil('bidding').tanks('fremen').forces).toBe(8);
  });

  it('KARAMA-14 KARAMA-6 a Karama brings full losses from this whole move, and not from the next', () => {
    const table = inThePath()
      .forces('south-mesa:4', { fremen: 6 })
      .orders('harkonnen', 'fremen.halfLosses', 'play')
      .at('storm');

    expect(table.tanks('fremen').forces).toBe(8);
    table.playUntil(() => table.public.turn === 3);
    expect(table.forcesIn('south-mesa')).toEqual({ fremen: 3 });
  });
});

describe('Fremen: landing in storm', () => {
  const stormOverTabr = (setting: Setting = {}) => advanced({ storm: 14, ...setting });

  it.each([
    { forces: 5, to: 'rock-outcroppings:14', left: 2 },
    { forces: 4, to: 'sietch-tabr:14', left: 2 },
    { forces: 1, to: 'plastic-basin:14', left: undefined },
  ] as { forces: Forces; to: string; left?: number }[])(
    'FRE-12 of $forces that land in $to, half die, rounded up',
    ({ forces, to, left }) => {
      const table = stormOverTabr().at('shipment');

      table.seats.fremen.ships(forces, to);

      expect(table.forcesIn(to).fremen).toBe(left);
    },
  );

  it('FRE-12 they choose among the arrivals alone, and nobody can then move out of the storm', () => {
    const { fremen } = stormOverTabr().forces('sietch-tabr', { fremen: 6 }).at('shipment').seats;

    fremen.ships([1, 2], 'sietch-tabr:14');
    expect(() => fremen.answers('forces.losses', { forces: { 'sietch-tabr:14/normal': 2 } })).toThrow('0 to 1');
    fremen.answers('forces.losses', { forces: { 'sietch-tabr:14/elite': 2 } });

    expect(fremen.standing.forces).toEqual({ 'sietch-tabr:14': { normal: 7, elite: 0 } });
    expect(fremen.options('move.group')).toEqual(['skip']);
  });

  it('FRE-12 they still cannot move into or through the storm', () => {
    const { fremen } = stormOverTabr().forces('funeral-plain', { fremen: 1 }).at('shipment').seats;
    const places = fremen.skipsShipment().destinations({ 'funeral-plain:15': 1 });

    expect(places).toContain('wind-pass:15');
    expect(places).not.toContain('plastic-basin:14');
    expect(places).not.toContain('plastic-basin:13');
  });

  it('KARAMA-14 KARAMA-7 a Karama withdraws the landing, and they may land only in the clear this turn', () => {
    const table = stormOverTabr().orders('harkonnen', 'fremen.stormLanding', 'play').at('shipment');
    const { fremen } = table.seats;
    const inStorm = () =>
      fremen.options('shipment.ship', 'to', 'desert/free').filter((id) => id.endsWith(`:${table.public.storm}`));

    fremen.ships(4, 'sietch-tabr:14');
    expect([fremen.standing.forces, table.tanks('fremen').forces, inStorm()]).toEqual([{}, 0, []]);
    fremen.ships(4, 'plastic-basin:13');
    expect(table.forcesIn('plastic-basin')).toEqual({ fremen: 4 });

    table.playUntil(() => table.public.turn === 3 && fremen.asked === 'shipment.ship');
    expect(inStorm()).toContain('the-great-flat:15');
  });
});
