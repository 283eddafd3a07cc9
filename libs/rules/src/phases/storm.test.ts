import { CLASSIC_FACTIONS, Refusal } from '@sietch/contracts';
import { scenario, type Scenario, type Setting } from '../testing';

const position = (setting: Setting = {}) =>
  scenario({ factions: ['emperor', 'guild'], ...setting }).spiceDeck('habbanya-erg');

function dialed(board: Scenario, byEmperor: number, byGuild: number) {
  const table = board.at('storm');
  table.seats.emperor.dials(byEmperor);
  table.seats.guild.dials(byGuild);
  return table;
}

describe('Storm: the first', () => {
  it('STORM-1 the factions on the lowest and the highest circle each dial 0 to 20', () => {
    const table = scenario({ factions: CLASSIC_FACTIONS.slice(0, 5) })
      .at('setup')
      .playUntil('storm');
    const dialers = table.public.waitingFor.map((faction) => table.seats[faction]);

    expect(dialers.map(({ standing }) => standing.circle)).toEqual([2, 14]);
    for (const seat of dialers) expect(seat.bounds('storm.dial', 'dial')).toEqual([0, 20]);
  });

  it.each([
    [19, 20, 4],
    [0, 0, 1],
    [17, 0, 18],
    [9, 9, 1],
  ])('STORM-1 dials of %i and %i put it in sector %i', (one, other, sector) => {
    expect(dialed(position({ turn: 1 }), one, other).public.storm).toBe(sector);
  });

  it('STORM-1 SECRET-1 a dial is secret until both are revealed together', () => {
    const afterDial = (dial: number) => {
      const table = position({ turn: 1 }).at('storm');
      table.seats.emperor.dials(dial);
      return table;
    };
    const table = afterDial(3);

    expect(table.seats.guild.sees).toEqual(afterDial(17).seats.guild.sees);
    expect(table.public.waitingFor).toEqual(['guild']);

    table.seats.guild.dials(5);
    expect(table.seats.guild.log[0]?.text).toBe('The Emperor dialed 3 and the Guild dialed 5.');
  });

  it('STORM-2 it strikes only the sector where it lands', () => {
    const board = position({ turn: 1 })
      .forces('cielago-north:3', { guild: 1 })
      .forces('harg-pass:4', { guild: 2 })
      .forces('red-chasm:7', { guild: 4 });

    const table = dialed(board, 19, 20);

    expect(table.tanks('guild').forces).toBe(2);
    expect(table.forcesIn('harg-pass')).toEqual({});
  });

  it('STORM-2 placed in sector 1, it strikes sector 1', () => {
    expect(dialed(position({ turn: 1 }).forces('meridian:1', { guild: 2 }), 0, 0).tanks('guild').forces).toBe(2);
  });
});

describe('Storm: the distance', () => {
  it('STORM-3 later dials are 1 to 3, and their total is the distance', () => {
    const { emperor } = position().at('storm').seats;

    expect(() => emperor.dials(0)).toThrow(Refusal);
    expect(() => emperor.dials(4)).toThrow(Refusal);
    expect(dialed(position({ storm: 6 }), 3, 1).public.storm).toBe(10);
  });

  it('STORM-3 with no battle yet, the turn-1 dialers dial again, though the order has changed', () => {
    const table = position({ factions: ['emperor', 'harkonnen', 'guild'], turn: 1 }).at('storm');
    table.seats.emperor.dials(2);
    table.seats.guild.dials(2);

    table.playUntil(() => table.public.turn === 2);

    expect(table.public.order).toEqual(['harkonnen', 'guild', 'emperor']);
    expect(table.public.waitingFor).toEqual(['emperor', 'guild']);
  });

  it('STORM-3 the two sides of the latest battle dial, until there is another', () => {
    const table = scenario({ factions: ['emperor', 'harkonnen', 'fremen', 'guild'] })
      .forces('carthag', { emperor: 1, guild: 1 })
      .forces('sietch-tabr', { harkonnen: 1, fremen: 1 })
      .at('battle');

    for (const turn of [3, 4]) {
      table.playUntil(() => table.public.turn === turn);
      expect(table.public.waitingFor).toEqual(['harkonnen', 'fremen']);
    }
  });
});

describe('Storm: the cards', () => {
  const armed = (turn: number) => {
    const table = position({ turn })
      .faction('emperor', { hand: ['weather-control'] })
      .faction('guild', { hand: ['family-atomics'] })
      .forces('shield-wall:8', { guild: 1 })
      .at('storm');
    table.seats.emperor.orders('storm', 'ask').dials(2);
    table.seats.guild.orders('storm', 'ask').dials(2);
    return table;
  };

  it('STORM-4 they are offered once the distance is public, before the storm moves', () => {
    const table = armed(2);

    expect(table.public.storm).toBe(1);
    expect(table.seats.emperor.prompt('window').title).toBe('The storm is about to move 4 sectors, to sector 5.');
    expect(table.seats.emperor.options('window')).toEqual(['pass', 'weather-control']);
    expect(table.seats.guild.options('window')).toEqual(['pass', 'family-atomics']);
  });

  it('STORM-4 neither can be played on turn 1', () => {
    expect(armed(1).public).toMatchObject({ storm: 5, phase: 'bidding' });
  });

  it('STORM-4 Family Atomics may answer Weather Control', () => {
    const table = armed(2);
    const { emperor, guild } = table.seats;

    guild.reacts('pass');
    emperor.reacts('weather-control').answers('weather-control.distance', { distance: 10 });
    guild.reacts('family-atomics');

    expect(table.public).toMatchObject({ storm: 11, treachery: { removed: ['family-atomics'] } });
  });

  it('STORM-4 Weather Control may answer Family Atomics', () => {
    const table = armed(2);
    const { emperor, guild } = table.seats;

    emperor.reacts('pass');
    guild.reacts('family-atomics');
    emperor.reacts('weather-control').answers('weather-control.distance', { distance: 0 });

    expect(table.public).toMatchObject({ storm: 1, treachery: { removed: ['family-atomics'] } });
  });
});

describe('Storm: strikes', () => {
  it('STORM-5 it strikes each sector that it enters, round past 18, but not the one that it leaves', () => {
    const board = position({ storm: 17 })
      .forces('wind-pass:17', { guild: 1 })
      .forces('cielago-west:18', { guild: 1 })
      .forces('meridian:1', { guild: 1 })
      .forces('cielago-south:2', { guild: 1 })
      .forces('cielago-east:3', { guild: 1 });

    const table = dialed(board, 1, 2);

    expect(table.public.storm).toBe(2);
    expect(Object.keys(table.seats.guild.standing.forces)).toEqual(['wind-pass:17', 'cielago-east:3']);
  });

  it("STORM-6 a strike takes all forces and spice in the sector's sand, and none in the territory's other sectors", () => {
    const board = position({ storm: 3 })
      .forces('south-mesa:5', { guild: 3, emperor: 2 })
      .forces('south-mesa:6', { guild: 4 })
      .spice('south-mesa:5', 10)
      .spice('south-mesa:6', 3);

    const table = dialed(board, 1, 1);

    expect(table.forcesIn('south-mesa')).toEqual({ guild: 4 });
    expect([table.tanks('guild').forces, table.tanks('emperor').forces]).toEqual([3, 2]);
    expect(table.public.spice).toEqual({ 'south-mesa:6': 3, 'habbanya-erg:16': 8 });
  });

  it.each(['rim-wall-west:9', 'arrakeen:10', 'carthag:11', 'sietch-tabr:14', 'polar-sink:0', 'imperial-basin:10'])(
    'STORM-7 forces in %s survive',
    (place) => {
      expect(dialed(position({ storm: 8 }).forces(place, { guild: 3 }), 3, 3).forcesIn(place)).toEqual({ guild: 3 });
    },
  );

  it('STORM-7 sheltered forces in storm cannot be joined, move or battle', () => {
    const table = position({ storm: 11 })
      .faction('guild', { spice: 5 })
      .forces('carthag', { guild: 3, emperor: 2 })
      .at('shipment');
    const { guild } = table.seats;

    table.seats.emperor.endsTurn();
    expect(() => guild.ships(1, 'carthag:11')).toThrow(Refusal);
    expect(guild.skipsShipment().options('move.group')).toEqual(['skip']);

    guild.endsTurn();
    expect(table.public.turn).toBe(3);
    expect(table.forcesIn('carthag')).toEqual({ guild: 3, emperor: 2 });
  });
});
