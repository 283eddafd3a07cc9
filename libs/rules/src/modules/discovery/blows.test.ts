import { DISCOVERY_CARDS, SPICE_DECK } from '@sietch/catalog';
import { scenario, type Setting } from '../../testing';

const position = (setting: Setting = {}) =>
  scenario({
    factions: ['fremen', 'guild', 'emperor'],
    ...setting,
    modules: ['discovery', ...(setting.modules ?? [])],
  });

describe('Discovery: spice cards and tokens', () => {
  it('DISC-1 seven cards join the whole spice deck, and the supplies are shuffled out of sight', () => {
    const games = [1, 2, 3, 4].map((seed) => position({ seed, modules: ['ix-cards'] }).at('setup').game);

    expect(games[0].sealed.spiceDeck.toSorted()).toEqual(
      [...SPICE_DECK, ...Object.keys(DISCOVERY_CARDS), 'great-maker', 'sandtrout'].sort(),
    );
    expect(new Set(games.map(({ sealed }) => JSON.stringify(sealed.discoveries))).size).toBe(4);
    expect(JSON.stringify([games[0].public, games[0].private])).not.toMatch(/cistern|stash/);
  });

  it.each([
    ['hagga-basin:13', 'hiereg', 'gara-kulon:8'],
    ['rock-outcroppings:14', 'hiereg', 'meridian:1'],
    ['sihaya-ridge:9', 'hiereg', 'cielago-east:3'],
    ['wind-pass-north:17', 'smuggler', 'plastic-basin:13'],
    ['funeral-plain:15', 'smuggler', 'pasty-mesa:7'],
    ['oh-gap:10', 'smuggler', 'false-wall-west:17'],
  ])('DISC-3 DISC-4 DISC-14 on turn 1 too, 6 spice land in %s and a %s token in %s', (blow, type, at) => {
    const table = position({ turn: 1 })
      .spiceDeck(`discovery-${blow.split(':')[0]}`)
      .only('spice-blow');

    expect(table.public.spice).toEqual({ [blow]: 6 });
    expect(table.public.discoveries).toEqual([{ id: `${type}-1`, type, at, face: null }]);
  });

  it('DISC-2 the blow kills everyone in every sector, and the old spice is lost', () => {
    const table = position({ mode: 'advanced', factions: ['fremen', 'guild', 'bene-gesserit', 'richese'] })
      .allies('fremen', 'guild')
      .forces('hagga-basin:12', { fremen: 3 })
      .forces('hagga-basin:13', { guild: 2 })
      .advisors('hagga-basin:12', 1)
      .noField('hagga-basin:13', 5)
      .spice('hagga-basin:13', 4)
      .spiceDeck('discovery-hagga-basin', 'red-chasm')
      .only('spice-blow');

    expect(table.forcesIn('hagga-basin')).toEqual({});
    expect(['fremen', 'guild', 'bene-gesserit', 'richese'].map((id) => table.tanks(id).forces)).toEqual([3, 2, 1, 5]);
    expect(table.public.spice['hagga-basin:13']).toBe(6);
  });

  it('DISC-3 DISC-4 in storm no spice lands, and the deaths and the token still happen', () => {
    const table = position({ storm: 13 })
      .forces('hagga-basin:13', { guild: 2 })
      .spiceDeck('discovery-hagga-basin')
      .only('spice-blow');

    expect([table.public.spice, table.tanks('guild').forces, table.public.discoveries.length]).toEqual([{}, 2, 1]);
    expect(
      position({ storm: 8 }).spiceDeck('discovery-hagga-basin').only('spice-blow').public.discoveries,
    ).toHaveLength(1);
  });

  it('DISC-3 Sandtrout and Harvester double it, and the next worm comes to its territory', () => {
    const table = position({ modules: ['ix-cards'] })
      .faction('guild', { hand: ['harvester'] })
      .orders('guild', 'harvester', 'play')
      .setAside('sandtrout')
      .spiceDeck('shai-hulud', 'discovery-oh-gap', 'shai-hulud', 'red-chasm')
      .at('spice-blow');
    expect(table.public.spice).toEqual({ 'oh-gap:10': 24 });

    table.playUntil('nexus.negotiate');

    expect(table.logged('worm.appeared').map(({ data }) => data.territory)).toEqual(['oh-gap']);
  });

  it('DISC-4 DISC-15 if the token in Gara Kulon is the Shrine, only the Fremen know, and not their ally', () => {
    const blown = (face) =>
      position().allies('fremen', 'emperor').nextToken(face).spiceDeck('discovery-hagga-basin').only('spice-blow')
        .seats;
    const [shrine, cistern] = [blown('shrine'), blown('cistern')];

    expect(shrine.fremen.private.seenDiscoveries).toEqual({ 'hiereg-1': 'shrine' });
    expect(shrine.emperor.sees).toEqual(cistern.emperor.sees);
    expect(shrine.guild.sees).toEqual(cistern.guild.sees);
  });

  it('DISC-15 the Guild sees a smuggler token, and has no right to reveal it', () => {
    const table = position().nextToken('spice-stash').spiceDeck('discovery-oh-gap').at('spice-blow');
    table.playUntil(() => table.public.turn === 3);

    expect(table.seats.guild.private.seenDiscoveries).toEqual({ 'smuggler-1': 'spice-stash' });
    expect(table.seats.fremen.private.seenDiscoveries).toBeUndefined();
    expect(table.logged('discovery.left')).toEqual([]);
  });

  it('DISC-5 with an empty supply the blow comes with no token', () => {
    const table = position()
      .token('shrine')
      .token('cistern')
      .token('jacurutu-sietch')
      .token('ecological-testing-station')
      .spiceDeck('discovery-sihaya-ridge')
      .only('spice-blow');

    expect([table.public.spice, table.public.discoveries.length]).toEqual([{ 'sihaya-ridge:9': 6 }, 4]);
  });

  it('DISC-6 the cards are reshuffled, and a second token joins the first', () => {
    const table = position()
      .lastBlows('red-chasm')
      .token('shrine')
      .spiceDeck('discovery-hagga-basin', 'oh-gap')
      .spiceCardsLeft(1)
      .at('spice-blow');
    expect(table.public.discoveries.map(({ id, at }) => [id, at])).toEqual([
      ['hiereg-1', 'gara-kulon:8'],
      ['hiereg-2', 'gara-kulon:8'],
    ]);

    table.playUntil(() => table.logged('spice.reshuffled').length > 0);

    expect([...table.game.sealed.spiceDeck, ...table.public.spiceDeck.piles[0].cards]).toEqual(
      expect.arrayContaining([...Object.keys(DISCOVERY_CARDS), 'great-maker']),
    );
  });

  it('DISC-14 the storm and a worm leave a token where it is, and it is no force', () => {
    const table = position({ storm: 17 })
      .token('shrine', 'meridian:1')
      .edit((game) => (game.public.spiceDeck.piles[0].lastTerritory = 'meridian'))
      .spiceDeck('shai-hulud', 'red-chasm')
      .at('storm')
      .playUntil('nexus.negotiate');

    expect(table.public.storm).toBe(1);
    expect(table.public.discoveries).toEqual([{ id: 'hiereg-1', type: 'hiereg', at: 'meridian:1', face: null }]);
    expect(table.public.frames[0].worms).toEqual([
      { card: 'shai-hulud', territory: 'meridian', devours: true, wasEmpty: true },
    ]);
  });
});
