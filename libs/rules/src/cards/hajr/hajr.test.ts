import { scenario } from '../../testing';

const MOVE = 'move.group';

const holding = () =>
  scenario()
    .faction('emperor', { spice: 5, hand: ['hajr'] })
    .faction('guild')
    .faction('harkonnen')
    .forces('tsimpo:11', { emperor: 4 });

describe('Hajr', () => {
  it('CARD-10 after the shipment it gives exactly one extra move, which other forces may make', () => {
    const table = holding().at('shipment');
    const { emperor, guild } = table.seats;

    expect(emperor.options('shipment.ship')).not.toContain('hajr');
    emperor.ships(1, 'red-chasm:7').chooses(MOVE, 'hajr');
    emperor.moves({ 'tsimpo:11': 4 }, 'oh-gap:11').moves({ 'red-chasm:7': 1 }, 'south-mesa:6');

    expect(Object.keys(emperor.standing.forces)).toEqual(['oh-gap:11', 'south-mesa:6']);
    expect([emperor.hand, table.public.treachery.top, guild.asked]).toEqual([[], 'hajr', 'shipment.ship']);
  });

  it("CARD-10 it may be played after the first move, and never in another's turn", () => {
    const table = holding().forces('red-chasm', { guild: 1 }).orders('emperor', 'hajr', 'ask').at('shipment');
    const { emperor, guild, harkonnen } = table.seats;

    emperor.skipsShipment().moves({ 'tsimpo:11': 4 }, 'oh-gap:11').reacts('pass');
    guild.skipsShipment().moves({ 'red-chasm:7': 1 }, 'south-mesa:6');
    expect(harkonnen.asked).toBe('shipment.ship');

    table.playUntil(() => emperor.asked === MOVE);
    const [at = ''] = Object.keys(emperor.standing.forces);
    emperor.moves({ [at]: 4 }, 'arrakeen:10').reacts('hajr');
    expect(emperor.asked).toBe(MOVE);
  });

  it('CARD-10 range is worked out afresh: taking a city gives ornithopters, and leaving it loses them', () => {
    const taking = holding().at('shipment').seats.emperor.skipsShipment().chooses(MOVE, 'hajr');
    expect(taking.destinations({ 'tsimpo:11': 4 })).not.toContain('arrakeen:10');
    expect(taking.moves({ 'tsimpo:11': 4 }, 'carthag:11').destinations({ 'carthag:11': 4 })).toContain('arrakeen:10');

    const leaving = holding().at('shipment').seats.emperor.ships(1, 'carthag:11').chooses(MOVE, 'hajr');
    expect(leaving.moves({ 'carthag:11': 1 }, 'sietch-tabr:14').destinations({ 'tsimpo:11': 4 })).not.toContain(
      'arrakeen:10',
    );
  });

  it('CARD-10 forces shipped in with an ally may leave on the second move', () => {
    const table = holding().allies('emperor', 'harkonnen').forces('red-chasm', { harkonnen: 1 }).at('shipment');

    table.seats.emperor
      .ships(2, 'red-chasm:7')
      .chooses(MOVE, 'hajr')
      .moves({ 'red-chasm:7': 1 }, 'pasty-mesa:7')
      .moves({ 'red-chasm:7': 1 }, 'south-mesa:6');

    expect([table.tanks('emperor').forces, table.forcesIn('red-chasm')]).toEqual([0, { harkonnen: 1 }]);
  });
});
