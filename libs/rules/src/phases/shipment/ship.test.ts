import { Refusal, type FactionId } from '@sietch/contracts';
import { scenario, type Setting } from '../../testing';

/** The Emperor ships first, wherever the storm is. */
const shipping = (spice: number, setting: Setting = {}) =>
  scenario({ factions: ['emperor', 'harkonnen', 'atreides'], ...setting }).faction('emperor', { spice });

describe('Shipment: the turn', () => {
  it('SHIP-1 each faction in storm order ships once and then moves once, in public', () => {
    const table = shipping(10, { storm: 3 }).faction('harkonnen', { spice: 10 }).at('shipment');
    const { emperor, harkonnen, atreides } = table.seats;

    expect(table.public.waitingFor).toEqual(['harkonnen']);
    expect(harkonnen.ships(3, 'sietch-tabr:14').asked).toBe('move.group');
    harkonnen.moves({ 'sietch-tabr:14': 1 }, 'plastic-basin:14');

    expect(table.public.waitingFor).toEqual(['atreides']);
    expect(emperor.log.map(({ text }) => text)).toEqual([
      'The Harkonnen paid 3 spice to ship.',
      'The Harkonnen shipped 3 forces to Sietch Tabr.',
      'The Harkonnen moved 1 force from Sietch Tabr to Plastic Basin (sector 14).',
    ]);
    atreides.endsTurn();
    expect(table.public.waitingFor).toEqual(['emperor']);
  });

  it('SHIP-1 either may be skipped, and no shipment follows a move', () => {
    const table = shipping(10).forces('carthag', { emperor: 2, harkonnen: 1 }).at('shipment');
    const { emperor, harkonnen } = table.seats;

    emperor.skipsShipment().moves({ 'carthag:11': 2 }, 'tsimpo:11');
    expect(emperor.asked).toBeUndefined();

    harkonnen.skipsShipment().chooses('move.group', 'skip');
    expect(table.public.waitingFor).toEqual(['atreides']);
  });
});

describe('Shipment: going back', () => {
  it('SHIP-1 a shipment that is taken back before it is declared leaves no trace', () => {
    const table = shipping(10, { factions: ['emperor', 'guild', 'harkonnen'] })
      .allies('emperor', 'guild')
      .forces('polar-sink', { emperor: 2 })
      .at('shipment');
    const { emperor } = table.seats;
    const before = [table.public, emperor.private];
    const lift = () =>
      emperor.chooses('shipment.ship', 'across', { from: 'polar-sink', forces: { 'polar-sink:0/normal': 2 } });

    lift().chooses('shipment.landing', 'back');
    lift().chooses('shipment.landing', 'ship', { to: 'carthag:11' }).chooses('shipment.split', 'back');

    expect([table.public, emperor.private]).toEqual(before);
    expect(emperor.asked).toBe('shipment.ship');
  });
});

describe('Shipment: from reserves', () => {
  it.each([
    ['sietch-tabr:14', 3],
    ['red-chasm:7', 6],
    ['pasty-mesa:6', 6],
    ['polar-sink:0', 6],
  ])('SHIP-2 three forces to %s cost %i', (to, price) => {
    const table = shipping(10).at('shipment');
    const { emperor } = table.seats;

    emperor.ships(3, to);

    expect(emperor.spice).toBe(10 - price);
    expect(emperor.standing.reserves.normal).toBe(17);
    expect(table.forcesIn(to)).toEqual({ emperor: 3 });
  });

  it('SHIP-2 a shipment is of one force or more, within the purse and the reserves', () => {
    const bounds = (spice: number, where: string) =>
      shipping(spice)
        .forces('carthag', { emperor: 12 })
        .at('shipment')
        .seats.emperor.bounds('shipment.ship', 'forces', `reserves/${where}`);

    expect(bounds(5, 'stronghold')).toEqual([1, 5]);
    expect(bounds(5, 'elsewhere')).toEqual([1, 2]);
    expect(bounds(30, 'elsewhere')).toEqual([1, 8]);
    expect(shipping(0).at('shipment').seats.emperor.options('shipment.ship')).toEqual(['skip']);
  });

  it('SHIP-3 nothing lands in storm, even in shelter, but a clear sector of the same territory is legal', () => {
    const table = shipping(10, { storm: 17 }).at('shipment');
    const { emperor } = table.seats;

    for (const to of ['habbanya-sietch:17', 'false-wall-west:17', 'habbanya-ridge-flat:17']) {
      expect(() => emperor.ships(1, to)).toThrow(Refusal);
    }
    emperor.ships(1, 'habbanya-ridge-flat:18');
    expect(table.forcesIn('habbanya-ridge-flat')).toEqual({ emperor: 1 });
  });

  it('SHIP-4 a stronghold with two other factions is full, an ally counting as one', () => {
    const full = () => shipping(10).forces('carthag', { harkonnen: 1, atreides: 1 });

    for (const board of [full(), full().allies('emperor', 'atreides')]) {
      expect(() => board.at('shipment').seats.emperor.ships(1, 'carthag:11')).toThrow(Refusal);
    }
  });

  it.each<[string, string, Partial<Record<FactionId, number>>]>([
    ['a stronghold with one other faction', 'carthag:11', { harkonnen: 1 }],
    ['a stronghold where the shipper is one of the two', 'carthag:11', { harkonnen: 1, emperor: 1 }],
    ['any other territory', 'red-chasm:7', { harkonnen: 1, atreides: 1 }],
  ])('SHIP-4 there is room in %s', (_where, to, present) => {
    const table = shipping(10).forces(to, present).at('shipment');

    table.seats.emperor.ships(2, to);

    expect(table.forcesIn(to).emperor).toBe(2 + (present.emperor ?? 0));
  });

  it('SHIP-4 nobody rides a worm into a full stronghold', () => {
    const { fremen } = scenario()
      .forces('red-chasm', { fremen: 2 })
      .forces('carthag', { harkonnen: 1, emperor: 1 })
      .forces('arrakeen', { emperor: 1 })
      .lastBlows('red-chasm')
      .spiceDeck('shai-hulud')
      .at('spice-blow')
      .playUntil('fremen.wormRide').seats;
    const places = fremen.options('fremen.wormRide', 'to', 'ride');

    expect(places).toContain('arrakeen:10');
    expect(places).not.toContain('carthag:11');
  });

  it("SHIP-5 the Guild's special Karama, Karama, payment, arrival, intrusion, the free force, and then the move", () => {
    const table = shipping(10, { mode: 'advanced', factions: ['emperor', 'bene-gesserit', 'guild'] })
      .faction('guild', { hand: ['karama'] })
      .forces('carthag', { 'bene-gesserit': 1 })
      .orders('guild', 'guild.special', 'ask')
      .orders('guild', 'karama.shipment', 'ask')
      .at('shipment');
    const { emperor, guild, beneGesserit } = table.seats;
    guild.chooses('guild.timing', 'wait');

    emperor.ships(4, 'carthag:11');
    expect(table.public.frames.at(-1)).toMatchObject({ trigger: 'guild.special' });
    guild.reacts('pass');
    expect(table.public.frames.at(-1)).toMatchObject({ trigger: 'karama.shipment' });
    expect([emperor.spice, table.forcesIn('carthag').emperor]).toEqual([10, undefined]);
    guild.reacts('pass');
    expect([emperor.spice, table.forcesIn('carthag').emperor]).toEqual([6, 4]);
    beneGesserit.chooses('bene-gesserit.intrusion', 'stay').chooses('bene-gesserit.freeForce', 'skip');

    expect(emperor.asked).toBe('move.group');
  });

  it.each<[FactionId, string[]]>([
    ['guild', ['across', 'home']],
    ['emperor', ['across']],
    ['harkonnen', []],
  ])('SHIP-6 from the board, with the Emperor as its ally, the %s can ship %j', (faction, ways) => {
    const table = shipping(10, { factions: ['emperor', 'guild', 'harkonnen'] })
      .faction(faction, { spice: 10 })
      .allies('emperor', 'guild')
      .forces('polar-sink', { [faction]: 3 })
      .at('shipment');
    const seat = table.seats[faction];

    table.playUntil(() => seat.asked === 'shipment.ship');

    expect(seat.options('shipment.ship').filter((id) => !id.startsWith('reserves/'))).toEqual([...ways, 'skip']);
  });
});
