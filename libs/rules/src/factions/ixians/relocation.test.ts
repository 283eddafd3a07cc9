import { scenario } from '../../testing';

const INSIDE = 'hidden-mobile-stronghold:0';
const TO_ARSUNT = 'polar-sink:0>arsunt:11';

const aboard = (passengers, setting = {}) =>
  scenario({ factions: ['ixians', 'guild'], ...setting }).forces(INSIDE, { ixians: passengers });
const anchor = (table) => table.public.enclaves[INSIDE][0];
const headFor = (table, to) => table.seats.ixians.chooses('ixians.relocation', 'relocate', { to });
const routes = (seat) => seat.options('ixians.route', 'route', 'relocate');
const travel = (seat, route, rest = {}) => seat.chooses('ixians.route', 'relocate', { route, ...rest });

describe('Hidden Mobile Stronghold: relocation', () => {
  it('HMS-3 HMS-4 before the dials it goes up to three territories, across strongholds and forces but not into one', () => {
    const table = aboard(1)
      .forces(INSIDE, { guild: 2 })
      .forces('carthag', { guild: 5 })
      .anchor('arsunt:11')
      .at('storm');
    const { ixians, guild } = table.seats;
    expect(guild.asked).toBeUndefined();
    const places = ixians.options('ixians.relocation', 'to', 'relocate');
    expect(places).toEqual(expect.arrayContaining(['arsunt:12', 'broken-land:11', 'cielago-depression:2']));
    for (const barred of ['carthag:11', 'cielago-south:2', INSIDE]) expect(places).not.toContain(barred);
    travel(headFor(table, 'tsimpo:11'), 'arsunt:11>carthag:11>tsimpo:11');
    expect(anchor(table)).toBe('tsimpo:11');
    expect(table.forcesIn(INSIDE)).toEqual({ ixians: 1, guild: 2 });
    expect(guild.asked).toBe('storm.dial');
  });

  it('HMS-3 it needs an Ixian passenger', () => {
    expect(scenario().faction('ixians').forces(INSIDE, { guild: 2 }).at('storm').seats.ixians.asked).toBe('storm.dial');
  });

  it('HMS-5 no sector of the route is in storm, the first included', () => {
    expect(aboard(1, { storm: 11 }).anchor('arsunt:11').at('storm').seats.ixians.asked).toBe('storm.dial');
    const { ixians } = aboard(1, { storm: 11 }).anchor('oh-gap:10').at('storm').seats;
    const places = ixians.options('ixians.relocation', 'to', 'relocate');
    expect(places.filter((id) => id.endsWith(':11') || id === 'broken-land:12')).toEqual([]);
  });

  it.each([
    ['yes', 7, { 'arsunt:11': 6, 'arsunt:12': 5 }],
    ['no', 0, { 'polar-sink:0': 3, 'arsunt:11': 10, 'arsunt:12': 5 }],
  ])('HMS-6 collecting (%s) takes 2 a passenger from each sector of the route, and no other', (collect, gain, left) => {
    const table = aboard([1, 1]).spice('polar-sink', 3).spice('arsunt:11', 10).spice('arsunt:12', 5).at('storm');
    expect(travel(headFor(table, 'arsunt:11'), TO_ARSUNT, { collect }).spice).toBe(gain);
    expect(table.public.spice).toEqual(left);
  });

  it('HMS-6 staying put collects nothing', () => {
    const { ixians } = aboard(2).spice('polar-sink', 3).at('storm').seats;
    expect(ixians.chooses('ixians.relocation', 'stay').spice).toBe(0);
  });

  it('HMS-7 a sector gives again on each return, which takes leaving its territory', () => {
    const table = aboard(1).spice('arsunt:11', 20).at('storm');
    const ixians = headFor(table, 'arsunt:11');
    const [best, ...others] = routes(ixians);
    expect(others).toEqual([TO_ARSUNT]);
    expect(travel(ixians, best, { collect: 'yes' }).spice).toBe(4);
  });

  it('HMS-14 it is no entry', () => {
    const table = aboard(1, { mode: 'advanced', factions: ['ixians', 'bene-gesserit'] })
      .forces('arsunt:11', { 'bene-gesserit': 1 })
      .at('storm');
    travel(headFor(table, 'arsunt:11'), TO_ARSUNT);
    expect(table.seats.beneGesserit.asked).toBe('storm.dial');
  });

  it('HMS-15 Karama leaves the anchor and the spice, with no second try', () => {
    const table = aboard(1)
      .faction('guild', { hand: ['karama'] })
      .orders('guild', 'ixians.relocation', 'play')
      .spice('arsunt:11', 2)
      .at('storm');
    const ixians = travel(headFor(table, 'arsunt:11'), TO_ARSUNT, { collect: 'yes' });
    expect([anchor(table), ixians.spice, ixians.asked]).toEqual(['polar-sink:0', 0, 'storm.dial']);
  });
});

describe('Ixians: special Karama', () => {
  const position = (mode = 'advanced', passengers = 2) =>
    scenario({ mode })
      .faction('ixians', { hand: ['karama', 'karama'] })
      .faction('emperor')
      .forces(INSIDE, { ixians: passengers })
      .spice('arsunt:11', 4);

  it('IX-16 HMS-15 once a game it relocates two territories, and the turn goes on', () => {
    const table = position().at('shipment');
    const { ixians } = table.seats;
    const places = ixians.options('ixians.special', 'to');
    expect([places.includes('hagga-basin:12'), places.includes('broken-land:11')]).toEqual([true, false]);
    ixians.answers('ixians.special', { card: 'karama', to: 'hagga-basin:12' }).chooses('ixians.route', 'back');
    expect(ixians.hand).toHaveLength(2);
    travel(ixians.answers('ixians.special', { card: 'karama', to: 'arsunt:11' }), TO_ARSUNT, { collect: 'yes' });
    expect([anchor(table), ixians.spice, ixians.asked]).toEqual(['arsunt:11', 4, 'shipment.ship']);
    expect([ixians.hand, ixians.can('ixians.special')]).toEqual([['karama'], false]);
  });

  it('IX-16 RICHCARD-10 Semuta Drug can take the Karama as soon as the stronghold has travelled', () => {
    const table = position()
      .faction('richese', { hand: ['semuta-drug'] })
      .orders('richese', 'semuta-drug', 'play')
      .at('shipment');
    const { ixians, richese } = table.seats;

    travel(ixians.answers('ixians.special', { card: 'karama', to: 'arsunt:11' }), TO_ARSUNT, { collect: 'yes' });

    expect(richese.answers('semuta-drug.take', { card: 'karama' }).hand).toEqual(['karama']);
    expect(ixians.asked).toBe('shipment.ship');
  });

  it('IX-16 it may follow the move', () => {
    const table = position().orders('ixians', 'ixians.special', 'ask').at('shipment');
    const { ixians } = table.seats;
    ixians
      .skipsShipment()
      .moves({ [INSIDE]: 1 }, 'polar-sink:0')
      .reacts('karama');
    expect(travel(headFor(table, 'arsunt:11'), TO_ARSUNT, { collect: 'yes' }).spice).toBe(2);
  });

  it('IX-16 it needs the Advanced game, a passenger and their own turn', () => {
    expect(position('basic').at('shipment').seats.ixians.can('ixians.special')).toBe(false);
    expect(
      position('advanced', 0)
        .edit(({ public: table }) => (table.factions.ixians.forces = {}))
        .at('shipment')
        .seats.ixians.can('ixians.special'),
    ).toBe(false);
    expect(position().at('shipment').seats.ixians.endsTurn().can('ixians.special')).toBe(false);
  });
});
