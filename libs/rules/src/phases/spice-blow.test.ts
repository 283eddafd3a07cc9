import { scenario, type Setting } from '../testing';

const position = (setting: Setting = {}) => scenario({ factions: ['emperor', 'guild', 'harkonnen'], ...setting });

describe('Spice Blow', () => {
  it('BLOW-1 a territory card adds its amount to the spice there, is discarded, and ends the drawing', () => {
    const table = position({ turn: 1 }).spice('red-chasm', 3).spiceDeck('red-chasm', 'south-mesa').at('spice-blow');

    expect(table.public.spice).toEqual({ 'red-chasm:7': 3 + 8 });
    expect(table.public.spiceDeck).toMatchObject({ size: 20, piles: [{ cards: ['red-chasm'] }] });
  });

  it('BLOW-2 no spice is placed in storm, but the card ends the drawing and draws the next worm', () => {
    const table = position({ storm: 5 })
      .forces('south-mesa:4', { guild: 2 })
      .spiceDeck('south-mesa', 'shai-hulud', 'broken-land')
      .at('spice-blow');

    expect(table.public.spice).toEqual({});
    expect(table.logged('worm.appeared')).toEqual([]);

    table.playUntil('nexus.negotiate');
    expect(table.public.turn).toBe(3);
    expect(table.tanks('guild').forces).toBe(2);
  });

  it('BLOW-2 the storm in another sector of the territory does not matter', () => {
    expect(position({ storm: 4 }).spiceDeck('south-mesa').at('spice-blow').public.spice).toEqual({
      'south-mesa:5': 10,
    });
  });

  it('BLOW-3 NEXUS-1 on turn 1 worms are set aside, bring no Nexus, and are shuffled back', () => {
    const table = position({ turn: 1 }).spiceDeck('shai-hulud', 'shai-hulud', 'red-chasm').at('spice-blow');
    const { spiceDeck } = table.game.sealed;

    expect(table.public).toMatchObject({ phase: 'bidding', spice: { 'red-chasm:7': 8 } });
    expect(table.public.spiceDeck).toMatchObject({ size: 20, setAside: [], piles: [{ cards: ['red-chasm'] }] });
    expect(spiceDeck.filter((card) => card === 'shai-hulud')).toHaveLength(6);
    expect(spiceDeck.slice(-2)).not.toEqual(['shai-hulud', 'shai-hulud']);
  });

  it('BLOW-4 a worm devours every sector of the last territory, in storm or not, and the drawing goes on', () => {
    const table = position({ storm: 4 })
      .lastBlows('south-mesa')
      .forces('south-mesa:4', { guild: 2 })
      .forces('south-mesa:6', { guild: 1, emperor: 4 })
      .forces('red-chasm', { emperor: 1 })
      .spice('south-mesa:5', 10)
      .spiceDeck('shai-hulud', 'red-chasm')
      .at('spice-blow');

    expect(table.forcesIn('south-mesa')).toEqual({});
    expect([table.tanks('guild').forces, table.tanks('emperor').forces]).toEqual([3, 4]);
    expect(table.public.spice).toEqual({ 'red-chasm:7': 8 });
  });

  it('BLOW-5 a further worm appears in the same territory, and gives the Fremen one more ride', () => {
    const table = position({ factions: ['fremen', 'guild'] })
      .lastBlows('red-chasm')
      .forces('red-chasm', { fremen: 5 })
      .forces('south-mesa:5', { guild: 1 })
      .spiceDeck('shai-hulud', 'shai-hulud', 'south-mesa')
      .at('spice-blow');
    const ride = (to: string) =>
      table.seats.fremen.chooses('fremen.wormRide', 'ride', { to, forces: { 'red-chasm:7/normal': 2 } });

    ride('carthag:11');
    ride('arrakeen:10');

    expect(table.logged('worm.appeared').map(({ data }) => data?.territory)).toEqual(['red-chasm', 'red-chasm']);
    expect(table.forcesIn('red-chasm')).toEqual({ fremen: 1 });
    expect(table.forcesIn('south-mesa')).toEqual({ guild: 1 });
    expect(table.public.phase).toBe('bidding');
  });

  it('BLOW-5 a further worm devours nothing more, not even those whom the first spared', () => {
    const table = position({ factions: ['fremen', 'guild', 'emperor'] })
      .allies('fremen', 'guild')
      .lastBlows('red-chasm')
      .forces('red-chasm', { guild: 3 })
      .spiceDeck('shai-hulud', 'shai-hulud', 'south-mesa')
      .at('spice-blow');

    table.seats.fremen.chooses('fremen.spareAlly', 'spare');
    table.playUntil('bidding');

    expect(table.forcesIn('red-chasm')).toEqual({ guild: 3 });
  });

  it('BLOW-6 an empty deck is remade from the discards, and a worm still finds the last territory', () => {
    const tables = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
      position({ seed }).lastBlows('red-chasm').forces('red-chasm', { guild: 2 }).spiceCardsLeft(0).at('spice-blow'),
    );
    const withWorm = tables.filter((table) => table.logged('worm.appeared').length > 0);

    for (const { public: table } of tables) {
      expect(table.spiceDeck.piles[0]?.cards.filter((card) => card !== 'shai-hulud')).toHaveLength(1);
      expect(table.spiceDeck.piles[0]?.cards).toHaveLength(21 - table.spiceDeck.size);
    }
    expect(withWorm.length).toBeGreaterThan(0);
    for (const table of withWorm) expect(table.tanks('guild').forces).toBe(2);
  });

  it('BLOW-6 the deck is remade when a card must be drawn or looked at, and not before', () => {
    const table = position({ factions: ['atreides', 'guild'] })
      .lastBlows('red-chasm')
      .spiceDeck('south-mesa')
      .spiceCardsLeft(1)
      .at('spice-blow');
    expect(table.public.spiceDeck.size).toBe(0);

    table.playUntil('shipment');
    expect(table.public.spiceDeck).toMatchObject({ size: 21, piles: [{ cards: [], lastTerritory: 'south-mesa' }] });
  });
});
