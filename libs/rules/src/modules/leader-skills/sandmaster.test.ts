import { scenario } from '../../testing';

const DETAILS = 'journey.details';

const position = (setting = {}) => scenario({ modules: ['leader-skills'], storm: 1, ...setting });

/** The Emperor has ornithopters, and three forces in Red Chasm. */
const flying = (holdings = {}) =>
  position()
    .faction('emperor', { spice: 10, ...holdings })
    .faction('harkonnen')
    .skill('sandmaster', 'caid')
    .forces('arrakeen', { emperor: 1 })
    .forces('red-chasm', { emperor: 3 });

const mesas = (holdings) =>
  flying(holdings).spice('south-mesa:4', 4).spice('south-mesa:5', 2).spice('cielago-east:3', 4);

function moving(built, to, from = { 'red-chasm:7': 3 }, faction = 'emperor') {
  const table = built.at('shipment');
  return { table, seat: table.seats[faction].skipsShipment().moves(from, to) };
}

const routes = (seat) => seat.options(DETAILS, 'route', 'go');

function goes(seat, piles, route = routes(seat)[0]) {
  const named = Object.entries(piles).map(([id, pile]) => [`pile:${id}`, pile]);
  return seat.chooses(DETAILS, 'go', { route, ...Object.fromEntries(named) });
}

describe('Sandmaster: ground movement', () => {
  it('SAND-1 SAND-13 SAND-14 SAND-15 collects along the declared route, though a shorter one exists', () => {
    const { table, seat } = moving(
      flying({ spice: 5 }).spice('south-mesa:5', 3).spice('pasty-mesa:6', 2),
      'pasty-mesa:6',
    );
    const [long, short] = routes(seat);

    expect(short).not.toContain('south-mesa');
    goes(seat, { 'south-mesa': 'take', 'pasty-mesa': 'take' });

    expect(seat.spice).toBe(7);
    expect(table.public.spice).toEqual({ 'south-mesa:5': 2, 'pasty-mesa:6': 1 });
    expect(table.logged('forces.relocated')[0].data.routes).toEqual([long.split('>')]);
  });

  it('SAND-5 SAND-16 the owner picks the pile, and the others are untouched', () => {
    const { table, seat } = moving(mesas(), 'cielago-east:3');

    goes(seat, { 'south-mesa': 'south-mesa:5', 'cielago-east': 'take' });

    expect(seat.spice).toBe(12);
    expect(table.public.spice).toEqual({ 'south-mesa:4': 4, 'south-mesa:5': 1, 'cielago-east:3': 3 });
  });

  it('SAND-6 SAND-33 one pile is preselected and shown before and after, and each territory can be declined', () => {
    const { table, seat } = moving(mesas(), 'cielago-east:3');
    const field = seat.field(DETAILS, 'pile:south-mesa', 'go', routes(seat)[0]);

    expect(field.default).toBe('south-mesa:4');
    expect(field.options.map(({ label }) => label)).toEqual(['Sector 4: 4 → 3', 'Sector 5: 2 → 1', 'Leave it']);
    goes(seat, { 'south-mesa': 'none', 'cielago-east': 'take' });

    expect(seat.spice).toBe(11);
    expect(table.public.spice).toEqual({ 'south-mesa:4': 4, 'south-mesa:5': 2, 'cielago-east:3': 3 });
  });

  it.each([
    ['no pile', { 'cielago-east': 'take' }],
    ['no particular pile', { 'south-mesa': 'take', 'cielago-east': 'take' }],
    ['an empty sector', { 'south-mesa': 'south-mesa:6', 'cielago-east': 'take' }],
    ['two piles', { 'south-mesa': ['south-mesa:4', 'south-mesa:5'], 'cielago-east': 'take' }],
    ['a territory off the route', { 'south-mesa': 'none', 'cielago-east': 'take', arsunt: 'take' }],
  ])('SAND-7 SAND-8 a declaration that names %s is refused whole', (_name, piles) => {
    const { table, seat } = moving(mesas().spice('arsunt', 2), 'cielago-east:3');

    expect(() => goes(seat, piles)).toThrow();
    expect(table.forcesIn('red-chasm')).toEqual({ emperor: 3 });
    expect(seat.chooses(DETAILS, 'back').asked).toBe('move.group');
  });

  it('SAND-2 SAND-6 a captive collects for nobody, and the move is an ordinary one', () => {
    const { table, seat } = moving(
      mesas().edit((game) => (game.public.leaders.caid.heldBy = 'harkonnen')),
      'cielago-east:3',
    );

    expect(table.forcesIn('cielago-east')).toEqual({ emperor: 3 });
    expect(seat.spice).toBe(10);
  });

  it('SAND-3 SAND-12 forces from two sectors take 1 in all, and an emptied pile is gone', () => {
    const built = position()
      .faction('emperor')
      .faction('harkonnen')
      .skill('sandmaster', 'caid')
      .forces('pasty-mesa:6', { emperor: 2 })
      .forces('pasty-mesa:7', { emperor: 2 })
      .spice('red-chasm', 1)
      .spice('pasty-mesa:6', 5);
    const { table, seat } = moving(built, 'red-chasm:7', { 'pasty-mesa:6': 2, 'pasty-mesa:7': 2 });

    goes(seat, { 'red-chasm': 'take' });

    expect(seat.spice).toBe(1);
    expect(table.public.spice).toEqual({ 'pasty-mesa:6': 5 });
  });

  it('SAND-4 the start yields only to a route that leaves it and comes back', () => {
    const { table, seat } = moving(flying().spice('red-chasm', 4), 'pasty-mesa:7');

    expect(() => goes(seat, { 'red-chasm': 'take' }, routes(seat)[1])).toThrow();
    goes(seat, { 'red-chasm': 'take' });

    expect(table.public.spice).toEqual({ 'red-chasm:7': 3 });
  });

  it('SAND-9 the spice moves once, before a Bene Gesserit flip is asked for', () => {
    const built = position({ mode: 'advanced' })
      .faction('emperor')
      .skill('sandmaster', 'caid')
      .forces('pasty-mesa:7', { emperor: 2 })
      .forces('red-chasm', { 'bene-gesserit': 1 })
      .spice('red-chasm', 4);
    const { table, seat } = moving(built, 'red-chasm:7', { 'pasty-mesa:7': 2 });

    goes(seat, { 'red-chasm': 'take' });

    expect(table.seats.beneGesserit.asked).toMatch(/^bene-gesserit/);
    expect(seat.spice).toBe(1);
    table.playUntil('shipment.ship');
    expect(table.logged('sandmaster.collected')).toHaveLength(1);
  });

  it('SAND-11 a Hajr move collects again', () => {
    const table = flying({ hand: ['hajr'] })
      .spice('south-mesa:5', 3)
      .at('shipment');
    const { emperor } = table.seats;

    emperor.skipsShipment().chooses('move.group', 'hajr');
    for (let move = 0; move < 2; move++)
      goes(emperor.moves({ 'red-chasm:7': 1 }, 'south-mesa:5'), { 'south-mesa': 'take' });

    expect(emperor.spice).toBe(12);
  });

  it("SAND-30 each of the Ornithopter card's two groups collects, and so does a move lengthened by Kulon", () => {
    const { richese } = position()
      .faction('richese', { hand: ['ornithopter'] })
      .faction('harkonnen')
      .skill('sandmaster', 'ein-calimar')
      .forces('red-chasm', { richese: 2 })
      .spice('south-mesa:5', 3)
      .at('shipment')
      .playUntil('move.group').seats;
    const { choam } = position()
      .faction('choam', { hand: ['kulon'] })
      .faction('harkonnen')
      .skill('sandmaster', 'viscount-tull')
      .forces('red-chasm', { choam: 1 })
      .spice('south-mesa:5', 3)
      .at('shipment')
      .playUntil('move.group').seats;

    richese.chooses('move.group', 'ornithopter-two');
    for (let move = 0; move < 2; move++)
      goes(richese.moves({ 'red-chasm:7': 1 }, 'south-mesa:5'), { 'south-mesa': 'take' });
    goes(choam.chooses('move.group', 'kulon').moves({ 'red-chasm:7': 1 }, 'cielago-east:3'), { 'south-mesa': 'take' });

    expect([richese.spice, choam.spice]).toEqual([2, 1]);
  });

  it('SAND-31 a shipment collects nothing', () => {
    const table = mesas().at('shipment');

    expect(table.seats.emperor.ships(1, 'cielago-east:3').asked).toBe('move.group');
    expect(table.public.spice['cielago-east:3']).toBe(4);
  });

  it('SAND-29 a No-Field token collects, and stays face down', () => {
    const table = position()
      .faction('richese', { spice: 5 })
      .faction('harkonnen')
      .skill('sandmaster', 'ein-calimar')
      .spice('red-chasm', 2)
      .at('shipment');
    const { richese } = table.seats;
    table.game.public.factions.richese.forces['pasty-mesa:7'] = { normal: 0, elite: 0, token: 1 };
    table.game.private.richese.token = 0;

    richese.skipsShipment().chooses('move.group', 'move', { from: 'pasty-mesa', forces: { 'pasty-mesa:7/token': 1 } });
    goes(richese.chooses('move.destination', 'move', { to: 'red-chasm:7' }), { 'red-chasm': 'take' });

    expect(richese.spice).toBe(6);
    expect(richese.standing.forces['red-chasm:7'].token).toBe(1);
  });
});

describe('Sandmaster: the Fremen', () => {
  function longWayRound() {
    const built = position()
      .faction('fremen')
      .faction('harkonnen', { hand: ['karama'] })
      .orders('harkonnen', 'fremen.range', 'ask')
      .skill('sandmaster', 'otheym')
      .forces('red-chasm', { fremen: 3 })
      .spice('south-mesa:5', 3);
    const { table, seat } = moving(built, 'pasty-mesa:7', undefined, 'fremen');
    goes(seat, { 'south-mesa': 'take' });
    return table;
  }

  it('SAND-10 SAND-14 Karama stops a route of two territories to a neighbour, and nothing is collected', () => {
    const table = longWayRound();

    table.seats.harkonnen.reacts('karama');

    expect(table.forcesIn('red-chasm')).toEqual({ fremen: 3 });
    expect(table.public.spice).toEqual({ 'south-mesa:5': 3 });
  });

  it('SAND-14 unstopped, it collects as declared', () => {
    expect(longWayRound().seats.harkonnen.reacts('pass').table.seats.fremen.spice).toBe(1);
  });

  it('SAND-10 a move whose pile has changed is withdrawn', () => {
    const table = longWayRound();
    table.game.public.spice['south-mesa:5'] = 6;

    table.seats.harkonnen.reacts('pass');

    expect(table.forcesIn('red-chasm')).toEqual({ fremen: 3 });
    expect(table.seats.fremen.asked).toBe('move.group');
  });

  it('SAND-17 SAND-18 a ride takes 1 in its destination, from any pile', () => {
    const table = position()
      .faction('fremen', { spice: 5 })
      .faction('harkonnen')
      .skill('sandmaster', 'otheym')
      .forces('the-great-flat', { fremen: 4 })
      .spice('pasty-mesa:5', 2)
      .spice('pasty-mesa:6', 3)
      .lastBlows('the-great-flat')
      .spiceDeck('shai-hulud', 'red-chasm')
      .only('spice-blow')
      .playUntil('fremen.wormRide');
    const { fremen } = table.seats;

    fremen.chooses('fremen.wormRide', 'ride', { to: 'pasty-mesa:5', forces: { 'the-great-flat:15/normal': 4 } });
    fremen.chooses(DETAILS, 'go', { 'pile:pasty-mesa': 'pasty-mesa:6' });

    expect(fremen.spice).toBe(6);
    expect(table.public.spice).toMatchObject({ 'pasty-mesa:5': 2, 'pasty-mesa:6': 2 });
  });
});

describe('Sandmaster: in battle', () => {
  it.each([
    [{}, {}],
    [{ 'arsunt:11': 1 }, { 'arsunt:11': 4 }],
    [
      { 'arsunt:11': 1, 'arsunt:12': 2 },
      { 'arsunt:11': 1, 'arsunt:12': 5 },
    ],
  ])('SAND-32 a win with no forces left turns %j into %j', (before, after) => {
    const built = position().skill('sandmaster', 'caid').forces('arsunt', { emperor: 2, guild: 1 });
    for (const [id, amount] of Object.entries(before)) built.spice(id, amount);
    const table = built.only('battle');
    const { emperor } = table.seats;

    emperor.chooses('skill.stance', 'behind');
    table.fights({ emperor: { leader: 'caid', dial: 2 }, guild: { leader: 'guild-rep' } });
    if (emperor.asked) emperor.answers('skill.sandmaster', { pile: 'arsunt:12' });

    expect(table.public.spice).toEqual(after);
  });
});
