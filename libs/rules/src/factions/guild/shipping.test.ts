import type { FactionId } from '@sietch/contracts';
import { scenario, type Setting, type TestSeat } from '../../testing';

const SHIP = 'shipment.ship';
const STRONGHOLD = 'carthag:11';
const ELSEWHERE = 'tsimpo:11';
const FIVE_ON_BOARD = { from: 'pasty-mesa', forces: { 'pasty-mesa:5/normal': 5 } };

/** Everyone has 20 spice. The shipper acts first, with 5 forces in Pasty Mesa; the Harkonnen hold a Karama. */
const firstToShip = (shipper: FactionId, setting: Setting = {}) =>
  scenario(setting)
    .faction(shipper, { spice: 20 })
    .faction('guild', { spice: 20 })
    .faction('atreides', { spice: 20 })
    .faction('harkonnen', { spice: 20, hand: ['karama'] })
    .allies('guild', shipper === 'fremen' ? 'fremen' : 'atreides')
    .forces('pasty-mesa:5', { [shipper]: 5 });

const crosses = (seat: TestSeat, to: string) =>
  seat.chooses(SHIP, 'across', FIVE_ON_BOARD).chooses('shipment.landing', 'ship', { to }).pays();
const returns = (seat: TestSeat, count = 5) =>
  seat.chooses(SHIP, 'home', { from: 'pasty-mesa', forces: { 'pasty-mesa:5/normal': count } }).pays();

describe('Guild: the prices of 5 forces', () => {
  it.each([
    { rule: 'GUILD-2', shipper: 'emperor', to: STRONGHOLD, price: 5, guild: 20 + 5 },
    { rule: 'GUILD-2', shipper: 'emperor', to: ELSEWHERE, price: 10, guild: 20 + 10 },
    { rule: 'GUILD-2 GUILD-3', shipper: 'guild', to: STRONGHOLD, price: 3, guild: 20 - 3 },
    { rule: 'GUILD-2 GUILD-3', shipper: 'guild', to: ELSEWHERE, price: 5, guild: 20 - 5 },
    { rule: 'GUILD-6', shipper: 'atreides', to: STRONGHOLD, price: 3, guild: 20 + 3 },
    { rule: 'GUILD-6', shipper: 'atreides', to: ELSEWHERE, price: 5, guild: 20 + 5 },
  ] as const)('$rule $shipper from reserves to $to: $price', ({ shipper, to, price, guild }) => {
    const { seats } = firstToShip(shipper).at('shipment');

    seats[shipper].ships(5, to);

    expect([seats[shipper].spice, seats.guild.spice]).toEqual([20 - price, guild]);
  });

  it.each([
    { rule: 'GUILD-4', shipper: 'guild', to: STRONGHOLD, price: 3, guild: 20 - 3 },
    { rule: 'GUILD-4', shipper: 'guild', to: ELSEWHERE, price: 5, guild: 20 - 5 },
    { rule: 'GUILD-6', shipper: 'atreides', to: STRONGHOLD, price: 3, guild: 20 + 3 },
    { rule: 'GUILD-6', shipper: 'atreides', to: ELSEWHERE, price: 5, guild: 20 + 5 },
  ] as const)('$rule $shipper from the board to $to, as its one shipment: $price', ({ shipper, to, price, guild }) => {
    const table = firstToShip(shipper).at('shipment');
    const seat = crosses(table.seats[shipper], to);

    expect([seat.spice, table.seats.guild.spice]).toEqual([20 - price, guild]);
    expect([table.forcesIn('pasty-mesa'), table.forcesIn(to), seat.asked]).toEqual([
      {},
      { [shipper]: 5 },
      'move.group',
    ]);
  });

  it.each([
    { count: 5, price: 3 },
    { count: 4, price: 2 },
    { count: 1, price: 1 },
  ])('GUILD-5 $count forces return to reserves for $price', ({ count, price }) => {
    const guild = returns(firstToShip('guild').at('shipment').seats.guild, count);

    expect([guild.spice, guild.standing.reserves.normal]).toEqual([20 - price, 15 + count]);
  });

  it.each([
    { rule: 'GUILD-4 GUILD-5', shipper: 'emperor', ways: [] },
    { rule: 'GUILD-6', shipper: 'atreides', ways: ['across'] },
    { rule: 'GUILD-4 GUILD-5', shipper: 'guild', ways: ['across', 'home'] },
  ] as const)('$rule from the board $shipper may ship $ways', ({ shipper, ways }) => {
    const offered = firstToShip(shipper).at('shipment').seats[shipper].options(SHIP);

    expect(offered).toEqual(['reserves/stronghold', 'reserves/elsewhere', ...ways, 'skip']);
  });
});

describe('Guild: who is paid', () => {
  it("GUILD-2 its own share of its ally's shipment goes to the bank, and it alone is told what it received", () => {
    const table = firstToShip('atreides').at('shipment');
    const { atreides, guild } = table.seats;

    guild.allows(2);
    atreides.ships(5, ELSEWHERE, { fromAlly: 2 });

    expect([atreides.spice, guild.spice]).toEqual([20 - 3, 20 - 2 + 3]);
    expect(table.logged('spice.received')).toMatchObject([
      { audience: ['guild'], text: expect.stringContaining('3 spice') },
    ]);
  });

  it("GUILD-2 its ally's share of its own shipment goes to the bank", () => {
    const { atreides, guild } = firstToShip('guild').at('shipment').seats;

    atreides.allows(5);
    guild.ships(5, ELSEWHERE, { fromAlly: 4 });

    expect([atreides.spice, guild.spice]).toEqual([20 - 4, 20 - 1]);
  });

  it('KARAMA-15 KARAMA-6 a Karama sends this one price to the bank', () => {
    const { emperor, guild, atreides } = firstToShip('emperor')
      .orders('harkonnen', 'guild.income', 'play')
      .at('shipment').seats;

    emperor.ships(5, STRONGHOLD).endsTurn();
    expect([emperor.spice, guild.spice]).toEqual([20 - 5, 20]);
    guild.endsTurn();
    atreides.ships(4, 'arrakeen:10');

    expect(guild.spice).toBe(20 + 2);
  });
});

describe('Guild: where a cross-shipment goes', () => {
  it('GUILD-4 GUILD-5 forces in storm cannot leave; the rest may, from several sectors at once', () => {
    const table = firstToShip('guild', { storm: 6 })
      .forces('pasty-mesa:6', { guild: 2 })
      .forces('pasty-mesa:7', { guild: 1 })
      .at('shipment');
    const { guild } = table.seats;
    table.playUntil(() => guild.asked === SHIP);

    expect(guild.bounds(SHIP, 'forces', 'home', 'pasty-mesa')).toEqual([1, 5 + 1]);
    guild.chooses(SHIP, 'across', {
      from: 'pasty-mesa',
      forces: { 'pasty-mesa:5/normal': 5, 'pasty-mesa:7/normal': 1 },
    });
    guild.chooses('shipment.landing', 'ship', { to: STRONGHOLD }).pays();

    expect([table.forcesIn('pasty-mesa'), table.forcesIn('carthag')]).toEqual([{ guild: 2 }, { guild: 6 }]);
  });

  it('GUILD-4 not into storm, a full stronghold or the same territory', () => {
    const { guild } = firstToShip('guild').forces('carthag', { atreides: 1, harkonnen: 1 }).at('shipment').seats;
    const places = guild.chooses(SHIP, 'across', FIVE_ON_BOARD).options('shipment.landing', 'to', 'ship');

    expect(places).toContain('meridian:2');
    for (const barred of ['meridian:1', STRONGHOLD, 'pasty-mesa:6']) expect(places).not.toContain(barred);
  });
});

describe('Guild: allied Fremen', () => {
  const BY_GUILD = { way: 'across-from-reserves' };

  it.each([
    { to: 'tueks-sietch:5', price: 3 },
    { to: 'red-chasm:7', price: 5 },
  ])('GUILD-7 5 forces go from their reserves to $to for $price, in place of the free shipment', ({ to, price }) => {
    const { fremen, guild } = firstToShip('fremen').faction('bene-gesserit').at('shipment').seats;

    fremen.ships(5, to, BY_GUILD);

    // The Bene Gesserit would now be asked if this were an off-planet shipment.
    expect([fremen.spice, guild.spice, fremen.asked]).toEqual([20 - price, 20 + price, 'move.group']);
  });

  it('GUILD-7 FRE-12 it cannot land in storm, though their free shipment still can', () => {
    const { fremen, guild } = firstToShip('fremen', { mode: 'advanced' }).at('shipment').seats;

    guild.chooses('guild.timing', 'wait');

    expect(fremen.options(SHIP, 'to', 'across-from-reserves/elsewhere')).not.toContain('cielago-west:1');
    expect(fremen.options(SHIP, 'to', 'desert/free')).toContain('cielago-west:1');
  });

  it('KARAMA-15 KARAMA-7 with the cross-shipment cancelled, only their free shipment is left', () => {
    const { fremen } = firstToShip('fremen').orders('harkonnen', 'guild.crossShipment', 'play').at('shipment').seats;

    fremen.ships(5, 'tueks-sietch:5', BY_GUILD);

    expect([fremen.spice, fremen.options(SHIP)]).toEqual([20, ['desert/free', 'skip']]);
  });
});

describe('Guild: cancelled shipments', () => {
  const against = (trigger: string, shipper: FactionId) =>
    firstToShip(shipper).orders('harkonnen', trigger, 'play').at('shipment');

  it.each(['guild', 'atreides'] as const)(
    'KARAMA-15 KARAMA-7 with half price cancelled, %s chooses again at the normal price',
    (shipper) => {
      const table = against('guild.halfPrice', shipper);
      const seat = table.seats[shipper];

      seat.ships(5, ELSEWHERE);
      expect([seat.spice, table.forcesIn(ELSEWHERE), seat.asked]).toEqual([20, {}, SHIP]);
      seat.ships(4, ELSEWHERE);

      expect([seat.spice, table.forcesIn(ELSEWHERE)]).toEqual([20 - 8, { [shipper]: 4 }]);
    },
  );

  it('KARAMA-15 it may then still cross-ship at the normal price, or return forces for 1 spice each', () => {
    const declared = () => against('guild.halfPrice', 'guild').seats.guild.ships(5, ELSEWHERE);

    expect(crosses(declared(), ELSEWHERE).spice).toBe(20 - 10);
    expect(returns(declared()).spice).toBe(20 - 5);
  });

  it.each([
    { trigger: 'guild.halfPrice', way: 'across' },
    { trigger: 'guild.crossShipment', way: 'home' },
  ])('KARAMA-15 KARAMA-6 $trigger is cancelled for this shipper and this turn alone', ({ trigger, way }) => {
    const table = firstToShip('guild')
      .forces('red-chasm', { atreides: 2 })
      .orders('harkonnen', trigger, 'play')
      .at('shipment');
    const { guild, atreides } = table.seats;

    (way === 'home' ? returns(guild) : crosses(guild, STRONGHOLD)).endsTurn();
    atreides
      .chooses(SHIP, 'across', { from: 'red-chasm', forces: { 'red-chasm:7/normal': 2 } })
      .chooses('shipment.landing', 'ship', { to: 'arrakeen:10' })
      .pays();
    expect([atreides.spice, guild.spice]).toEqual([20 - 1, 20 + 1]);

    table.playUntil(() => table.public.turn === 3 && guild.asked === SHIP);
    expect(returns(guild).spice).toBe(21 - 3);
  });

  it('KARAMA-15 KARAMA-7 with a cross-shipment cancelled it can neither cross nor return, but ships at half price', () => {
    const table = against('guild.crossShipment', 'guild');
    const guild = crosses(table.seats.guild, STRONGHOLD);

    expect([guild.spice, table.forcesIn('pasty-mesa')]).toEqual([20, { guild: 5 }]);
    expect(guild.options(SHIP)).toEqual(['reserves/stronghold', 'reserves/elsewhere', 'skip']);
    expect(guild.ships(5, STRONGHOLD).spice).toBe(20 - 3);
  });

  it("KARAMA-7 a withdrawn shipment frees the ally's share", () => {
    const { atreides, guild } = against('guild.halfPrice', 'atreides').seats;

    guild.allows(5);
    atreides.ships(5, ELSEWHERE, { fromAlly: 5 });

    expect([guild.spice, atreides.private.allowance.received]).toEqual([20, 5]);
    expect(guild.bounds('alliance.allowance', 'amount')).toEqual([0, 20]);
  });
});
