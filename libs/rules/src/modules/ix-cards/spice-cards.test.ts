import { scenario } from '../../testing';

const WORM = 'shai-hulud';

/** The last blow was in Red Chasm, where the Emperor stands. The next gives 6 spice in O.H. Gap. */
function blow(card, setting = {}) {
  const position = scenario({ modules: ['ix-cards'], factions: ['guild', 'emperor', 'fremen'], ...setting })
    .faction('guild', { hand: card ? [card] : [] })
    .forces('red-chasm', { emperor: 3 });
  if (setting.turn !== 1) position.lastBlows('red-chasm');
  return card ? position.orders('guild', card, 'play') : position;
}

const finish = (table) => table.playUntil(() => table.game.agenda.length === 0);

describe('Harvester', () => {
  it('IXCARD-11 doubles the blow, and not the older spice', () => {
    const table = blow('harvester').spice('oh-gap:10', 5).spiceDeck('oh-gap').only('spice-blow');
    expect(table.public.spice).toEqual({ 'oh-gap:10': 17 });
    expect(table.public.treachery.top).toBe('harvester');
  });

  it('IXCARD-11 comes before the Nexus', () => {
    const table = blow('harvester').spiceDeck(WORM, 'oh-gap').only('spice-blow');
    expect([table.seats.guild.asked, table.public.spice['oh-gap:10']]).toEqual(['nexus.negotiate', 12]);
  });

  it('IXCARD-11 cannot be played on a blow lost to the storm', () => {
    const table = blow('harvester', { storm: 10 }).spiceDeck('oh-gap').only('spice-blow');
    expect([table.public.spice, table.seats.guild.hand]).toEqual([{}, ['harvester']]);
  });
});

describe('Thumper', () => {
  it('IXCARD-12 brings a worm and a Nexus, and uses no spice card', () => {
    const table = blow('thumper').spiceDeck('oh-gap').only('spice-blow');
    expect(table.forcesIn('red-chasm')).toEqual({});
    expect(table.public.spiceDeck.piles[0].cards).toEqual(['red-chasm', 'oh-gap']);
    expect([table.seats.guild.asked, table.seats.guild.hand]).toEqual(['nexus.negotiate', []]);
  });

  it("IXCARD-12 is pile A's first worm, so that the next is a further one, and leaves pile B alone", () => {
    const table = blow('thumper', { mode: 'advanced' }).spiceDeck(WORM, 'oh-gap', 'broken-land').only('spice-blow');
    expect(table.seats.fremen.asked).toBe('fremen.placeWorm');
    expect(
      finish(table)
        .logged('worm.appeared')
        .map(({ rule }) => rule),
    ).toEqual(['BLOW-4', 'BLOW-5']);
  });

  it('IXCARD-12 cannot be played on turn 1', () => {
    expect(blow('thumper', { turn: 1 }).spiceDeck('oh-gap').only('spice-blow').seats.guild.hand).toEqual(['thumper']);
  });
});

describe('Amal', () => {
  const amal = (phase) =>
    scenario({ modules: ['ix-cards'] })
      .faction('guild', { hand: ['amal'], spice: 5 })
      .faction('emperor', { spice: 1 })
      .faction('fremen', { spice: 8 })
      .orders('guild', `amal.${phase}`, 'play');
  const purses = ({ seats }) => [seats.guild.spice, seats.emperor.spice, seats.fremen.spice];

  it('IXCARD-13 5 becomes 2 and 1 becomes 0, and each loss is told to its loser alone', () => {
    const table = amal('collection').only('collection');
    expect(purses(table)).toEqual([2, 0, 4]);
    expect(table.logged('amal.lost').map(({ audience }) => audience)).toEqual([['guild'], ['emperor'], ['fremen']]);
    expect(table.public.treachery.top).toBe('amal');
  });

  it("IXCARD-13 comes before the phase's first step", () => {
    expect(purses(amal('charity').only('charity'))).toEqual([2, 2, 4]);
  });

  it('IXCARD-13 spice in front of a shield is safe', () => {
    const table = amal('collection')
      .edit((game) => (game.public.factions.fremen.heldSpice = 6))
      .only('collection');
    expect(table.seats.fremen.standing.heldSpice).toBe(6);
  });
});

describe('Sandtrout', () => {
  it('IXCARD-14 ends every alliance, is set aside, and drawing goes on', () => {
    const table = blow().allies('guild', 'emperor').spiceDeck('sandtrout', 'oh-gap').only('spice-blow');
    expect([table.seats.guild.standing.ally, table.seats.emperor.standing.ally]).toEqual([null, null]);
    expect(table.public.spiceDeck.setAside).toEqual(['sandtrout']);
    expect(table.public.spice).toEqual({ 'oh-gap:10': 6 });
  });

  it('IXCARD-15 IXCARD-16 stops the next worm, and doubles the blow that replaces it', () => {
    const table = blow().spiceDeck('sandtrout', WORM, 'oh-gap').only('spice-blow');
    expect([table.forcesIn('red-chasm'), table.logged('nexus.opened')]).toEqual([{ emperor: 3 }, []]);
    expect(table.public.spiceDeck).toMatchObject({
      setAside: [],
      piles: [{ cards: ['red-chasm', WORM, 'sandtrout', 'oh-gap'] }],
    });
    expect(table.public.spice).toEqual({ 'oh-gap:10': 12 });
  });

  it('IXCARD-15 waits for a worm on a later turn', () => {
    const table = blow().spiceDeck('sandtrout', 'oh-gap', WORM, 'broken-land').at('spice-blow');
    table.playUntil(() => table.logged('spice.blown').length === 2);
    expect([table.public.turn, table.logged('sandtrout.spent').length, table.logged('worm.appeared')]).toEqual([
      3,
      1,
      [],
    ]);
  });

  it('IXCARD-15 stops a Thumper', () => {
    const table = blow('thumper').setAside('sandtrout').spiceDeck('oh-gap').only('spice-blow');
    expect([table.forcesIn('red-chasm'), table.public.spice]).toEqual([{ emperor: 3 }, { 'oh-gap:10': 12 }]);
  });

  it('IXCARD-15 does not stop a worm that the Fremen call', () => {
    const table = blow(null, { mode: 'advanced' })
      .faction('fremen', { hand: ['karama'] })
      .orders('fremen', 'fremen.special', 'play')
      .setAside('sandtrout')
      .spiceDeck('oh-gap', 'broken-land')
      .only('spice-blow');
    table.seats.fremen.answers('fremen.special', { territory: 'red-chasm' });
    expect([table.forcesIn('red-chasm'), table.public.spiceDeck.setAside]).toEqual([{}, ['sandtrout']]);
  });

  it('IXCARD-16 Harvester doubles the doubled blow', () => {
    const table = blow('harvester').spiceDeck('sandtrout', WORM, 'oh-gap').only('spice-blow');
    expect(table.public.spice).toEqual({ 'oh-gap:10': 24 });
  });

  it('IXCARD-15 IXCARD-16 a worm that replaces it is the first, and nothing is doubled', () => {
    const table = blow().spiceDeck('sandtrout', WORM, WORM, 'oh-gap').only('spice-blow');
    expect([table.forcesIn('red-chasm'), table.public.spice]).toEqual([{}, { 'oh-gap:10': 6 }]);
  });

  it('IXCARD-17 on turn 1 it is shuffled back with the worms', () => {
    const table = blow(null, { turn: 1 }).spiceDeck('sandtrout', WORM, 'oh-gap').only('spice-blow');
    expect(table.public.spiceDeck).toMatchObject({ setAside: [], size: 21 });
    expect([table.public.spice, table.logged('sandtrout.turned')]).toEqual([{ 'oh-gap:10': 6 }, []]);
  });
});
