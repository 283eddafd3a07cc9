import type { SpiceCardId } from '@sietch/contracts';
import { scenario, type Setting, type TestTable } from '../../testing';

const WORM = 'shai-hulud';
const PLACE = 'fremen.placeWorm';
const CALL = 'fremen.special';
const RIDE = 'fremen.wormRide';
const TARGET = { territory: 'the-great-flat' };

/** The Fremen and the Harkonnen share The Great Flat and its spice. */
const drawing = (cards: SpiceCardId[], setting: Setting = {}) =>
  scenario({ mode: 'advanced', ...setting })
    .faction('fremen', { hand: ['karama'] })
    .faction('harkonnen', { hand: ['karama'] })
    .faction('emperor')
    .forces('the-great-flat', { fremen: 2, harkonnen: 5 })
    .spice('the-great-flat', 10)
    .lastBlows('red-chasm')
    .spiceDeck(...cards);

const wormsSeen = (table: TestTable) => table.logged('worm.appeared').map(({ data }) => data?.territory);

describe('Fremen: placing further worms', () => {
  const twoWorms = (setting?: Setting) => drawing([WORM, WORM, 'oh-gap', 'south-mesa'], setting);

  it('FRE-10 the second worm of a drawing goes to any sand territory at once, devours and gives a ride', () => {
    const table = twoWorms().at('spice-blow');
    const { fremen } = table.seats;
    const places = fremen.options(PLACE, 'territory', 'place');

    expect(table.logged('spice.blown')).toEqual([]);
    expect(places).toContain('imperial-basin');
    for (const barred of ['pasty-mesa', 'carthag', 'polar-sink']) expect(places).not.toContain(barred);
    fremen.chooses(PLACE, 'place', TARGET);

    expect(table.forcesIn('the-great-flat')).toEqual({ fremen: 2 });
    expect(table.public.spice['the-great-flat:15']).toBeUndefined();
    expect(table.playUntil(RIDE).seats.fremen.prompt(RIDE).title).toContain('The Great Flat');
  });

  it('FRE-10 declined, it appears where the first did', () => {
    const table = twoWorms().at('spice-blow');

    table.seats.fremen.chooses(PLACE, 'skip');

    expect(wormsSeen(table)).toEqual(['red-chasm', 'red-chasm']);
  });

  it('FRE-10 not the first worm of either pile, and none in the Basic game', () => {
    const table = drawing([WORM, 'oh-gap', WORM, 'south-mesa']).at('spice-blow');

    table.playUntil(() => table.seats.fremen.can(PLACE) || table.public.phase === 'bidding');

    expect([wormsSeen(table).length, table.public.phase]).toEqual([2, 'bidding']);
    expect(twoWorms({ mode: 'basic' }).at('spice-blow').seats.fremen.asked).toBe('nexus.negotiate');
  });

  it('KARAMA-14 KARAMA-6 a Karama leaves this worm where the first appeared, and the next may be placed', () => {
    const table = drawing([WORM, WORM, WORM, 'oh-gap']).orders('harkonnen', PLACE, 'play').at('spice-blow');

    table.seats.fremen.chooses(PLACE, 'place', TARGET);
    expect(table.tanks('harkonnen').forces).toBe(0);
    table.seats.fremen.chooses(PLACE, 'place', TARGET);

    expect(wormsSeen(table)).toEqual(['red-chasm', 'red-chasm', 'the-great-flat']);
  });
});

describe('Fremen: special Karama', () => {
  const ready = (cards: SpiceCardId[], setting?: Setting) =>
    drawing(cards, setting).orders('fremen', CALL, 'ask').at('spice-blow');

  it.each([0, 1, 2])('FRE-15 after %i blows a called worm devours at once, and a Nexus and a ride follow', (blows) => {
    const table = ready(['oh-gap', 'south-mesa']);
    const { fremen } = table.seats;

    for (let passed = 0; passed < blows; passed++) fremen.reacts('pass');
    fremen.reacts('karama');
    expect(table.logged('spice.blown')).toHaveLength(blows);
    fremen.answers(CALL, TARGET);

    expect(table.forcesIn('the-great-flat')).toEqual({ fremen: 2 });
    expect(table.public.spice['the-great-flat:15']).toBeUndefined();
    expect(fremen.asked).toBe('nexus.negotiate');
    expect(table.playUntil(RIDE).public.turn).toBe(2);
  });

  it("FRE-15 it shares the Nexus of the pile's own worm, which still counts as the first", () => {
    const table = ready([WORM, 'oh-gap', 'south-mesa']);

    table.seats.fremen.reacts('karama').answers(CALL, TARGET);

    expect(table.seats.fremen.asked).toBe('nexus.negotiate');
    expect(wormsSeen(table)).toEqual(['the-great-flat', 'red-chasm']);
    expect(table.playUntil('bidding').logged('nexus.opened')).toHaveLength(1);
    expect(table.public.spiceDeck.piles[0]?.cards).toEqual(['red-chasm', WORM, 'oh-gap']);
  });

  it('FRE-15 not on turn 1', () => {
    expect(ready(['oh-gap', 'south-mesa'], { turn: 1 }).public.phase).toBe('bidding');
  });
});
