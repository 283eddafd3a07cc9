import { CLASSIC_FACTIONS } from '@sietch/contracts';
import { scenario, type Setting } from '../../testing';

const position = (setting: Setting = {}) =>
  scenario({
    factions: ['fremen', 'guild', 'emperor'],
    ...setting,
    modules: ['discovery', ...(setting.modules ?? [])],
  });

const coming = (setting: Setting = {}, cards = ['great-maker']) =>
  position(setting)
    .lastBlows('oh-gap')
    .spiceDeck(...cards, 'red-chasm', 'south-mesa');

/** In storm order. */
function vote(table, ayes) {
  table.public.order.forEach((faction, place) => {
    expect(table.public.waitingFor).toEqual([faction]);
    table.seats[faction].chooses('discovery.vote', place < ayes ? 'yes' : 'no');
  });
  return table;
}

const nexuses = (table) => table.logged('nexus.opened').length;

describe('Discovery: the Great Maker', () => {
  it('DISC-7 it devours as a worm, spares the Fremen, and another card follows', () => {
    const table = coming().forces('oh-gap:10', { guild: 2, fremen: 3 }).spice('oh-gap:10', 6).only('spice-blow');

    expect([table.forcesIn('oh-gap'), table.public.spice]).toEqual([{ fremen: 3 }, { 'red-chasm:7': 8 }]);
    expect(nexuses(vote(table, 0))).toBe(0);
  });

  it.each([
    ['great-maker', 'shai-hulud'],
    ['shai-hulud', 'great-maker'],
  ])('DISC-7 after %s, the Fremen may place %s', (...cards) => {
    const table = coming({ mode: 'advanced' }, cards).forces('meridian:2', { guild: 2 }).only('spice-blow');

    table.seats.fremen.chooses('fremen.placeWorm', 'place', { territory: 'meridian' });

    expect(table.tanks('guild').forces).toBe(2);
    expect(table.seats.fremen.asked).toBe('discovery.vote');
  });

  it('DISC-8 on turn 1 it is shuffled back, with no vote and no ride', () => {
    const table = position({ turn: 1 }).spiceDeck('great-maker', 'red-chasm').only('spice-blow');

    expect([table.public.waitingFor, table.public.spiceDeck.setAside]).toEqual([[], []]);
    expect(table.game.sealed.spiceDeck).toContain('great-maker');
  });

  it('DISC-8 Sandtrout suppresses it', () => {
    const table = coming({ modules: ['ix-cards'] })
      .setAside('sandtrout')
      .forces('oh-gap:10', { guild: 2 })
      .only('spice-blow');

    expect([table.public.waitingFor, table.forcesIn('oh-gap'), table.public.spice]).toEqual([
      [],
      { guild: 2 },
      { 'red-chasm:7': 16 },
    ]);
  });

  it.each([
    [4, 1],
    [3, 0],
  ])('DISC-9 %i open votes of 6 hold %i Nexus', (ayes, held) => {
    const table = vote(coming({ factions: [...CLASSIC_FACTIONS] }).only('spice-blow'), ayes);

    expect(nexuses(table)).toBe(held);
    expect(table.seats.guild.log.filter(({ kind, data }) => kind === 'discovery.voted' && data.yes)).toHaveLength(ayes);
  });

  it.each([0, 3])('DISC-10 beside Shai-Hulud there is one Nexus, with %i votes', (ayes) => {
    const table = vote(coming({}, ['shai-hulud', 'great-maker']).only('spice-blow'), ayes).playUntil('discovery.ride');

    expect(nexuses(table)).toBe(1);
  });

  it('DISC-10 two players get no Nexus, and the ride still follows', () => {
    const table = vote(coming({ factions: ['fremen', 'guild'] }).only('spice-blow'), 2);

    expect([nexuses(table), table.seats.fremen.asked]).toEqual([0, 'discovery.ride']);
  });

  it.each([
    [{ factions: ['fremen', 'guild'] }, ['great-maker'], 2, 'Two factions hold no Nexus'],
    [{}, ['shai-hulud', 'great-maker'], 0, 'Another worm has brought a Nexus already'],
  ])('DISC-10 a vote that can change nothing says so, and so does its result: %j %j', (setting, cards, ayes, words) => {
    const table = coming(setting, cards).only('spice-blow');
    expect(table.seats.fremen.prompt('discovery.vote').title).toContain(words);

    expect(vote(table, ayes).logged('discovery.tallied')[0].text).toContain(words);
  });

  it('DISC-12 the Fremen who place it are told that they cannot ride it from there', () => {
    const { fremen } = coming({ mode: 'advanced' }, ['shai-hulud', 'great-maker']).only('spice-blow').seats;

    expect(fremen.prompt('fremen.placeWorm').title).toMatch(/^The Great Maker .* no ride from there/);
  });

  it('DISC-11 DISC-26 the Fremen ride from reserves, for nothing, to where a ride could go', () => {
    const table = coming({
      mode: 'advanced',
      storm: 5,
      factions: ['fremen', 'guild', 'emperor', 'atreides', 'bene-gesserit'],
    })
      .allies('fremen', 'atreides')
      .discovered('cistern')
      .forces('carthag', { guild: 1, emperor: 1 })
      .forces('arrakeen', { atreides: 1 })
      .forces('habbanya-sietch', { 'bene-gesserit': 1 })
      .only('spice-blow');
    const { fremen, beneGesserit } = vote(table, 0).seats;
    const places = fremen.options('discovery.ride', 'to', 'ride');
    expect(places).toEqual(expect.arrayContaining(['cistern:0', 'oh-gap:10', 'polar-sink:0']));
    expect(places.filter((id) => /carthag|arrakeen|:5$/.test(id))).toEqual([]);

    fremen.chooses('discovery.ride', 'ride', {
      to: 'habbanya-sietch:17',
      forces: { 'reserves/normal': 4, 'reserves/elite': 2 },
    });

    expect(fremen.standing.forces).toEqual({ 'habbanya-sietch:17': { normal: 4, elite: 2 } });
    // An entry, and no shipment: there is an intrusion, and no free advisor after it.
    beneGesserit.chooses('bene-gesserit.intrusion', 'flip');
    expect([fremen.spice, table.public.waitingFor]).toEqual([0, []]);
  });

  it.each([
    [
      ['great-maker', 'shai-hulud'],
      ['discovery.ride', 'fremen.wormRide'],
    ],
    [
      ['shai-hulud', 'great-maker'],
      ['fremen.wormRide', 'discovery.ride'],
    ],
    [['great-maker'], ['discovery.ride']],
  ])('DISC-11 DISC-12 after %j the rides are %j', (cards, rides) => {
    const table = vote(coming({}, cards).forces('oh-gap:10', { fremen: 3 }).only('spice-blow'), 0).playUntil(rides[0]);

    for (const ride of rides) table.seats.fremen.chooses(ride, 'skip');

    expect([table.public.waitingFor, table.forcesIn('oh-gap')]).toEqual([[], { fremen: 3 }]);
  });

  it('DISC-13 Karama kills the Fremen at the worm, and cannot touch the ride', () => {
    const table = coming()
      .faction('guild', { hand: ['karama', 'karama'] })
      .orders('guild', 'fremen.wormSafety', 'play')
      .forces('oh-gap:10', { fremen: 3 })
      .only('spice-blow');
    const { fremen, guild } = vote(table, 0).seats;

    fremen.chooses('discovery.ride', 'ride', { to: 'arrakeen:10', forces: { 'reserves/normal': 17 } });

    expect([table.tanks('fremen').forces, table.forcesIn('arrakeen'), guild.hand]).toEqual([
      3,
      { fremen: 17 },
      ['karama'],
    ]);
  });
});
