import { scenario, type Scenario, type Setting } from '../../testing';

const ATOMICS = 'family-atomics';

const holding = (setting: Setting = {}) =>
  scenario(setting)
    .faction('emperor', { hand: [ATOMICS] })
    .faction('guild')
    .orders('emperor', 'storm', 'play');

/** Both sides dial, and the storm moves twice that far. */
function stormMoves(position: Scenario, dial = 1) {
  const table = position.at('storm');
  for (const faction of table.public.dialers) table.seats[faction].dials(dial);
  return table;
}

describe('Family Atomics: who may play it', () => {
  it.each([
    { place: 'shield-wall:8', storm: 1, able: true, why: 'on the Wall' },
    { place: 'gara-kulon:8', storm: 1, able: true, why: 'touching it' },
    { place: 'pasty-mesa:5', storm: 1, able: true, why: 'in a field that touches it' },
    { place: 'pasty-mesa:5', storm: 7, able: false, why: 'cut off by the storm' },
    { place: 'pasty-mesa:5', storm: 8, able: false, why: 'while the touching location is in storm' },
    { place: 'pasty-mesa:6', storm: 6, able: false, why: 'in storm and not touching' },
    { place: 'pasty-mesa:8', storm: 8, able: true, why: 'touching, though in storm' },
    { place: 'shield-wall:9', storm: 9, able: true, why: 'on the Wall, though in storm' },
    { place: 'arrakeen:10', storm: 1, able: false, why: 'two territories away' },
  ])('CARD-11 a force $why: $able', ({ place, storm, able }) => {
    const table = stormMoves(holding({ storm }).forces(place, { emperor: 1 }));

    expect(table.seats.emperor.hand).toEqual(able ? [] : [ATOMICS]);
  });

  it('CARD-11 not on turn 1', () => {
    expect(stormMoves(holding({ turn: 1 }).forces('shield-wall', { emperor: 1 })).seats.emperor.hand).toEqual([
      ATOMICS,
    ]);
  });

  it('CARD-11 BG-11 not with advisors', () => {
    const position = scenario({ mode: 'advanced' })
      .faction('bene-gesserit', { hand: [ATOMICS] })
      .forces('shield-wall', { guild: 1 })
      .advisors('shield-wall', 1)
      .orders('bene-gesserit', 'storm', 'play');

    expect(stormMoves(position).seats.beneGesserit.hand).toEqual([ATOMICS]);
  });
});

describe('Family Atomics: what it does', () => {
  const SHELTERED = ['imperial-basin:9', 'arrakeen:10', 'carthag:11'];
  const behindTheWall = (position: Scenario) => SHELTERED.reduce((next, id) => next.forces(id, { guild: 2 }), position);

  it("CARD-12 BG-12 all forces on the Wall die, the player's own and advisors too, and the card leaves the game", () => {
    const table = stormMoves(
      holding({ mode: 'advanced' })
        .forces('shield-wall:8', { emperor: 2 })
        .forces('shield-wall:9', { guild: 3 })
        .advisors('shield-wall:9', 1),
    );

    expect(table.forcesIn('shield-wall')).toEqual({});
    expect(table.public.order.map((faction) => table.tanks(faction).forces).sort()).toEqual([1, 2, 3]);
    expect(table.public.treachery).toMatchObject({ discards: 0, removed: [ATOMICS] });
  });

  it("CARD-12 this turn's storm already kills in Arrakeen, Carthag and the Imperial Basin, and not in rock", () => {
    const position = behindTheWall(holding({ storm: 8 }))
      .forces('rim-wall-west', { guild: 1 })
      .forces('sietch-tabr', { guild: 1 });

    expect(stormMoves(position, 3).tanks('guild').forces).toBe(0);
    expect(
      Object.keys(stormMoves(position.forces('gara-kulon', { emperor: 1 }), 3).seats.guild.standing.forces),
    ).toEqual(['rim-wall-west:9', 'sietch-tabr:14']);
  });

  it('CARD-12 so do later storms, from which the Wall itself still shelters', () => {
    const table = stormMoves(
      behindTheWall(holding({ storm: 3 }))
        .forces('gara-kulon', { emperor: 1 })
        .faction('guild', { spice: 2 }),
    );
    const { guild } = table.seats;
    table.playUntil(() => guild.asked === 'shipment.ship');
    guild.ships(1, 'shield-wall:9');

    table.playUntil('storm.dial');
    for (const seat of [table.seats.emperor, guild]) seat.dials(3);

    expect([table.public.storm, Object.keys(guild.standing.forces)]).toEqual([11, ['shield-wall:9']]);
  });
});
