import type { SpiceCardId } from '@sietch/contracts';
import { scenario, type Setting } from '../../testing';

const RIDE = 'fremen.wormRide';
const SPARE = 'fremen.spareAlly';
const riders = (count: number, to: string) => ({ to, forces: { 'south-mesa:5/normal': count } });

/** Worms come to South Mesa, where 4 Fremen stand on 10 spice. */
const wormComing = (setting: Setting = {}, worms = 1) =>
  scenario({ factions: ['fremen', 'atreides', 'harkonnen'], ...setting })
    .faction('harkonnen', { hand: ['karama'] })
    .forces('south-mesa:5', { fremen: 4 })
    .spice('south-mesa:5', 10)
    .lastBlows('south-mesa')
    .spiceDeck(...Array<SpiceCardId>(worms).fill('shai-hulud'), 'red-chasm', 'shai-hulud', 'oh-gap');

describe('Fremen: worms', () => {
  it('FRE-4 a worm devours the spice and everyone but the Fremen', () => {
    const table = wormComing().forces('south-mesa:4', { atreides: 2 }).at('spice-blow');

    expect(table.forcesIn('south-mesa')).toEqual({ fremen: 4 });
    expect(table.public.spice['south-mesa:5']).toBeUndefined();
  });

  it('KARAMA-14 KARAMA-6 with a Karama this worm devours them, and the next does not', () => {
    const table = wormComing()
      .forces('red-chasm', { fremen: 3 })
      .orders('harkonnen', 'fremen.wormSafety', 'play')
      .at('spice-blow');

    expect(table.tanks('fremen').forces).toBe(4);
    table.playUntil(() => table.logged('worm.appeared').length === 2);

    expect(table.forcesIn('red-chasm')).toEqual({ fremen: 3 });
  });
});

describe('Fremen: rides', () => {
  it('FRE-5 after the Nexus any of them ride anywhere, devour nothing and keep their move', () => {
    const table = wormComing().forces('the-great-flat', { atreides: 2 }).spice('the-great-flat', 6).at('spice-blow');
    const { fremen } = table.seats;

    expect(fremen.asked).toBe('nexus.negotiate');
    table.playUntil(RIDE);
    fremen.chooses(RIDE, 'ride', riders(3, 'the-great-flat:15'));

    expect(table.forcesIn('the-great-flat')).toEqual({ fremen: 3, atreides: 2 });
    expect(table.public.spice['the-great-flat:15']).toBe(6);
    table.playUntil('move.group');
    fremen.moves({ 'the-great-flat:15': 3 }, 'sietch-tabr:14');
    expect(table.forcesIn('sietch-tabr')).toEqual({ fremen: 3 });
  });

  it('FRE-5 each worm gives one ride', () => {
    const table = wormComing({}, 2).at('spice-blow').playUntil(RIDE);

    table.seats.fremen.chooses(RIDE, 'ride', riders(1, 'carthag:11')).chooses(RIDE, 'ride', riders(1, 'arrakeen:10'));

    expect([table.forcesIn('south-mesa'), table.public.phase]).toEqual([{ fremen: 2 }, 'bidding']);
  });

  it('FRE-5 FRE-12 not from or into the storm, nor to a full stronghold, their ally or the same territory', () => {
    const { fremen } = wormComing({
      mode: 'advanced',
      storm: 4,
      factions: ['fremen', 'atreides', 'harkonnen', 'guild'],
    })
      .allies('fremen', 'atreides')
      .forces('south-mesa:4', { fremen: 2 })
      .forces('carthag', { harkonnen: 1, guild: 1 })
      .forces('arrakeen', { atreides: 1 })
      .at('spice-blow')
      .playUntil(RIDE).seats;
    const places = fremen.options(RIDE, 'to', 'ride');

    expect(fremen.bounds(RIDE, 'forces', 'ride')).toEqual([1, 4]);
    expect(places).toContain('harg-pass:5');
    for (const barred of ['harg-pass:4', 'carthag:11', 'arrakeen:10', 'south-mesa:6'])
      expect(places).not.toContain(barred);
  });
});

describe('Fremen: sparing their ally', () => {
  const withAlly = () =>
    wormComing()
      .allies('fremen', 'atreides')
      .forces('south-mesa:4', { atreides: 2 })
      .forces('south-mesa:6', { atreides: 1 });

  it.each([
    { choice: 'spare', left: { fremen: 4, atreides: 3 } },
    { choice: 'skip', left: { fremen: 4 } },
  ])('FRE-7 the Fremen choose for all of them, and none of them rides: $choice', ({ choice, left }) => {
    const table = withAlly().at('spice-blow');

    table.seats.fremen.chooses(SPARE, choice);

    expect(table.forcesIn('south-mesa')).toEqual(left);
    expect(table.playUntil(RIDE).seats.fremen.bounds(RIDE, 'forces', 'ride')).toEqual([1, 4]);
  });

  it('FRE-7 they need no force of their own there', () => {
    const table = wormComing().allies('fremen', 'atreides').forces('red-chasm', { atreides: 2 }).at('spice-blow');

    table.playUntil(SPARE).seats.fremen.chooses(SPARE, 'spare');

    expect(table.forcesIn('red-chasm')).toEqual({ atreides: 2 });
  });

  it('KARAMA-14 with a Karama this worm devours the ally, and still not the Fremen', () => {
    const table = withAlly().orders('harkonnen', SPARE, 'play').at('spice-blow');

    table.seats.fremen.chooses(SPARE, 'spare');

    expect(table.forcesIn('south-mesa')).toEqual({ fremen: 4 });
  });
});
