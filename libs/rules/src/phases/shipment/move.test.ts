import { Refusal, type LocationId } from '@sietch/contracts';
import { promptsFor } from '../..';
import { scenario, type Scenario } from '../../testing';

const board = (storm = 1) => scenario({ storm, factions: ['emperor', 'harkonnen', 'guild'] });

/** Plays up to the Emperor's move. */
function moving(position: Scenario) {
  const table = position.at('shipment');
  const { emperor } = table.seats;
  table.playUntil(() => emperor.asked === 'move.group');
  return { table, emperor };
}

const reach = (position: Scenario, from: LocationId) =>
  moving(position.forces(from, { emperor: 1 })).emperor.destinations({ [from]: 1 });

describe('Movement', () => {
  it('MOVE-2 each destination names the route that the move then takes', () => {
    const { table, emperor } = moving(
      board(11).forces('arrakeen', { emperor: 1 }).forces('polar-sink', { emperor: 1 }),
    );
    emperor.answers('move.group', { action: 'move', from: 'polar-sink', forces: { 'polar-sink:0/normal': 1 } });
    const [{ options }] = promptsFor(table.game, 'emperor').find(({ required }) => required).form[0].options[0].fields;
    const { routes } = options.find(({ id }) => id === 'tueks-sietch:5');
    emperor.answers('move.destination', { action: 'move', to: 'tueks-sietch:5' });

    expect(routes).toEqual([expect.arrayContaining(['polar-sink:0', 'false-wall-south:5', 'tueks-sietch:5'])]);
    expect(table.events.findLast(({ kind }) => kind === 'forces.relocated').data.routes).toEqual(routes);
  });

  it('MOVE-1 any number of forces from several sectors of one territory move to one location, for free', () => {
    const { table, emperor } = moving(
      board()
        .faction('emperor', { spice: 3 })
        .forces('pasty-mesa:5', { emperor: 3 })
        .forces('pasty-mesa:8', { emperor: 2 }),
    );

    emperor.moves({ 'pasty-mesa:5': 1, 'pasty-mesa:8': 2 }, 'red-chasm:7');

    expect(table.forcesIn('red-chasm')).toEqual({ emperor: 3 });
    expect(table.forcesIn('pasty-mesa:5')).toEqual({ emperor: 2 });
    expect(emperor.spice).toBe(3);
  });

  it('MOVE-1 a group cannot come from two territories', () => {
    const { emperor } = moving(board().forces('pasty-mesa:5', { emperor: 1 }).forces('red-chasm', { emperor: 1 }));

    expect(() => emperor.lifts({ 'pasty-mesa:5': 1, 'red-chasm:7': 1 })).toThrow(Refusal);
  });

  it('MOVE-1 each sector of a group needs its own legal path', () => {
    const { emperor } = moving(board(6).forces('pasty-mesa:5', { emperor: 1 }).forces('pasty-mesa:8', { emperor: 1 }));

    expect(emperor.destinations({ 'pasty-mesa:8': 1 })).toContain('red-chasm:7');
    expect(emperor.destinations({ 'pasty-mesa:5': 1, 'pasty-mesa:8': 1 })).toEqual([]);
  });

  it('MOVE-1 forces that have just ridden a worm may move', () => {
    const table = scenario({ factions: ['fremen', 'guild'] })
      .forces('red-chasm', { fremen: 2 })
      .lastBlows('red-chasm')
      .spiceDeck('shai-hulud', 'oh-gap')
      .at('spice-blow');
    const { fremen } = table.seats;

    fremen.chooses('fremen.wormRide', 'ride', { to: 'tsimpo:11', forces: { 'red-chasm:7/normal': 2 } });
    table.playUntil('move.group');
    fremen.moves({ 'tsimpo:11': 2 }, 'carthag:11');

    expect(table.forcesIn('carthag')).toEqual({ fremen: 2 });
  });

  it('MOVE-2 the range is one border, and changing sector on either side of it is free', () => {
    const neighbours = ['pasty-mesa:5', 'pasty-mesa:6', 'pasty-mesa:7', 'pasty-mesa:8'];

    expect(reach(board(), 'red-chasm:7')).toEqual([...neighbours, 'south-mesa:4', 'south-mesa:5', 'south-mesa:6']);
    expect(reach(board(), 'pasty-mesa:8')).toContain('tueks-sietch:5');
  });
});

describe('Movement: ornithopters', () => {
  // From Tuek's Sietch, the Shield Wall is two borders away, the Imperial Basin three and Arrakeen four.
  const flies = (position: Scenario) => reach(position, 'tueks-sietch:5').includes('imperial-basin:9');

  it.each(['arrakeen', 'carthag'])('MOVE-3 %s gives every group a range of exactly three', (city) => {
    const places = reach(board().forces(city, { emperor: 1 }), 'tueks-sietch:5');

    expect(places).toEqual(expect.arrayContaining(['pasty-mesa:5', 'shield-wall:8', 'imperial-basin:10']));
    expect(places).not.toContain('arrakeen:10');
  });

  it('MOVE-3 the city may be shared, or in storm', () => {
    expect(flies(board().forces('carthag', { emperor: 1, guild: 4 }))).toBe(true);
    expect(flies(board(11).forces('carthag', { emperor: 1 }))).toBe(true);
  });

  it('MOVE-3 it may be just shipped into, and the last force may fly out of it', () => {
    const table = board().faction('emperor', { spice: 1 }).at('shipment');

    table.seats.emperor.ships(1, 'carthag:11').moves({ 'carthag:11': 1 }, 'sietch-tabr:14');

    expect(table.forcesIn('sietch-tabr')).toEqual({ emperor: 1 });
  });

  it("MOVE-3 an ally's city does not count, nor does another stronghold", () => {
    expect(flies(board().allies('emperor', 'guild').forces('carthag', { guild: 1 }))).toBe(false);
    expect(flies(board().forces('sietch-tabr', { emperor: 1 }))).toBe(false);
  });
});

describe('Movement: obstacles', () => {
  it('MOVE-4 a path cannot end in the storm or pass through it', () => {
    expect(reach(board(6), 'red-chasm:7')).toEqual(['pasty-mesa:7', 'pasty-mesa:8']);
  });

  it('MOVE-4 nor start in it', () => {
    const { emperor } = moving(board(6).forces('pasty-mesa:6', { emperor: 1 }).forces('pasty-mesa:7', { emperor: 1 }));

    expect(() => emperor.lifts({ 'pasty-mesa:6': 1 })).toThrow(Refusal);
    expect(emperor.destinations({ 'pasty-mesa:7': 1 })).toContain('red-chasm:7');
  });

  it('MOVE-4 ornithopters may go round it, by the Polar Sink', () => {
    const places = reach(board(7).forces('carthag', { emperor: 1 }), 'false-wall-east:6');

    expect(places).toContain('false-wall-east:8');
    expect(places.filter((id) => id.endsWith(':7'))).toEqual([]);
  });

  it('MOVE-5 SHIP-4 a move cannot enter a full stronghold', () => {
    expect(reach(board().forces('carthag', { harkonnen: 1 }), 'tsimpo:11')).toContain('carthag:11');
    expect(reach(board().forces('carthag', { harkonnen: 1, guild: 1 }), 'tsimpo:11')).not.toContain('carthag:11');
  });

  it('MOVE-5 nor cross one', () => {
    // There is always a way round, so only the route shows it.
    const route = (holders: object) => {
      const { table, emperor } = moving(
        board().forces('arrakeen', { emperor: 1 }).forces('carthag', holders).forces('tsimpo:11', { emperor: 1 }),
      );
      emperor.moves({ 'tsimpo:11': 1 }, 'arsunt:11');
      return table.logged('forces.relocated')[0]?.data?.routes;
    };

    expect(route({ harkonnen: 1 })).toEqual([['tsimpo:11', 'carthag:11', 'arsunt:11']]);
    expect(route({ harkonnen: 1, guild: 1 })).toEqual([expect.not.arrayContaining(['carthag:11'])]);
  });

  it("MOVE-5 otherwise other factions' forces never block a path", () => {
    const crowded = board()
      .forces('carthag', { emperor: 1 })
      .forces('habbanya-ridge-flat:17', { harkonnen: 9, guild: 9 })
      .forces('habbanya-ridge-flat:18', { harkonnen: 9, guild: 9 });

    expect(reach(crowded, 'habbanya-sietch:17')).toEqual(
      expect.arrayContaining(['habbanya-ridge-flat:17', 'the-greater-flat:16']),
    );
  });

  it('MOVE-6 changing sector within a territory is a move, and uses it up', () => {
    const { table, emperor } = moving(board().forces('pasty-mesa:5', { emperor: 2 }));

    emperor.moves({ 'pasty-mesa:5': 2 }, 'pasty-mesa:8');

    expect(table.forcesIn('pasty-mesa:8')).toEqual({ emperor: 2 });
    expect(table.public.waitingFor).toEqual(['harkonnen']);
    expect(emperor.log.at(-1)?.text).toBe(
      'The Emperor moved 2 forces from Pasty Mesa (sector 5) to Pasty Mesa (sector 8).',
    );
  });
});
