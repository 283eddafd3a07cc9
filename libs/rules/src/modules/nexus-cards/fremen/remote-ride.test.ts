import { scenario } from '../../../testing';

const WINDOW = 'nexus-card.fremen.emptyWorm';
const SOURCE = 'nexus-card.remoteRide';
const RIDERS = 'nexus-card.remoteRiders';
const FLAT = 'the-great-flat';

/** A worm is about to come to The Great Flat, far from the Fremen in South Mesa. */
function position({ modules = [], ...setting } = {}, deck = ['shai-hulud', 'red-chasm'], order = 'play') {
  return scenario({ modules: ['nexus-cards', ...modules], ...setting })
    .faction('fremen', { nexusCard: 'fremen', spice: 3 })
    .faction('emperor')
    .forces('south-mesa:4', { fremen: 3 })
    .lastBlows(FLAT)
    .spiceDeck(...deck)
    .orders('fremen', WINDOW, order);
}

const advanced = (deck, order) => position({ mode: 'advanced' }, deck, order);
const played = (table) => table.logged('nexus-card.played').length === 1;
const rides = (fremen, from, forces, to) =>
  fremen.chooses(SOURCE, 'ride', { from }).chooses(RIDERS, 'ride', { to, forces });
const finished = (table) => table.playUntil(() => table.public.waitingFor.length === 0);

describe('Fremen Nexus card: earning a remote ride', () => {
  it('NXFRE-3 NXFRE-9 a worm in an empty territory carries Fremen from elsewhere, at no cost', () => {
    const table = position().only('spice-blow');
    rides(table.seats.fremen, 'south-mesa', { 'south-mesa:4/normal': 2 }, 'carthag:11');

    expect(table.forcesIn('carthag')).toEqual({ fremen: 2 });
    expect(table.forcesIn('south-mesa')).toEqual({ fremen: 1 });
    expect(table.seats.fremen.spice).toBe(3);
    expect(table.public.waitingFor).toEqual([]);
  });

  it.each([
    ['a force that it devours', (at) => at.forces(FLAT, { emperor: 1 })],
    ['an elite force', (at) => at.forces(FLAT, { emperor: [0, 1] })],
    ['a Fremen force', (at) => at.forces(FLAT, { fremen: 1 })],
    ['an advisor', (at) => at.advisors(FLAT, 1)],
    ['a No-Field worth nothing', (at) => at.noField(FLAT, 0)],
  ])('NXFRE-3 NXFRE-4 %s spoils emptiness', (_what, place) => {
    const table = finished(place(advanced(['shai-hulud', 'red-chasm', 'oh-gap'])).only('spice-blow'));

    expect(table.logged('worm.appeared')).toHaveLength(1);
    expect(played(table)).toBe(false);
  });

  it('NXFRE-4 spice does not', () => {
    expect(played(position().spice(FLAT, 10).only('spice-blow'))).toBe(true);
  });

  it("NXFRE-5 judges the second pile's worm in its own territory", () => {
    const table = advanced(['shai-hulud', 'red-chasm', 'shai-hulud', 'hagga-basin'])
      .forces(FLAT, { emperor: 1 })
      .edit(({ public: { spiceDeck } }) => (spiceDeck.piles[1].lastTerritory = 'oh-gap'))
      .only('spice-blow');

    expect(table.logged('worm.appeared').map(({ data }) => data.territory)).toEqual([FLAT, 'oh-gap']);
    expect(table.seats.fremen.asked).toBe(SOURCE);
  });

  it('NXFRE-5 NXFRE-7 a placed worm is a chance of its own, whose ride comes in its turn, and once', () => {
    const table = advanced(['shai-hulud', 'shai-hulud', 'red-chasm', 'oh-gap'])
      .forces(FLAT, { fremen: 1 })
      .only('spice-blow');
    const { fremen } = table.seats;
    fremen.chooses('fremen.placeWorm', 'place', { territory: 'funeral-plain' });

    fremen.chooses('fremen.wormRide', 'skip').chooses(SOURCE, 'skip');
    expect(table.public.waitingFor).toEqual([]);
  });

  it('NXFRE-5 serves one appearance of two in the same territory', () => {
    const table = advanced(['shai-hulud', 'shai-hulud', 'red-chasm', 'oh-gap'], 'ask').only('spice-blow');
    const { fremen } = table.seats;
    fremen.reacts('pass').chooses('fremen.placeWorm', 'place', { territory: FLAT }).reacts('nexus-card');
    rides(fremen, 'south-mesa', { 'south-mesa:4/normal': 1 }, 'carthag:11');

    expect(table.public.waitingFor).toEqual([]);
  });

  it.each([
    ['stands', [], SOURCE],
    ['is cancelled', ['karama'], 'fremen.wormRide'],
  ])('NXFRE-7 NXFRE-11 Fremen who ride to the worm get one ride from it, if the Cunning %s', (_how, hand, asked) => {
    const table = advanced(['shai-hulud', 'shai-hulud', 'red-chasm', 'oh-gap'])
      .faction('emperor', { hand })
      .orders('emperor', 'nexus-card.fremen.cunning', 'play')
      .forces(FLAT, { fremen: 1 })
      .only('spice-blow');
    const { fremen } = table.seats;
    fremen.chooses('fremen.placeWorm', 'place', { territory: 'funeral-plain' });
    fremen.chooses('fremen.wormRide', 'ride', { to: 'funeral-plain:15', forces: { 'the-great-flat:15/normal': 1 } });
    expect(fremen.asked).toBe(asked);

    fremen.chooses(asked, 'skip');
    expect(table.public.waitingFor).toEqual([]);
  });

  it('NXFRE-5 a Thumper is a chance', () => {
    const table = position({ modules: ['ix-cards'] }, ['red-chasm'])
      .faction('emperor', { hand: ['thumper'] })
      .orders('emperor', 'thumper', 'play')
      .only('spice-blow');

    expect(table.seats.fremen.asked).toBe(SOURCE);
  });

  it('NXFRE-5 so is a worm that the Fremen summon, which brings its Nexus first', () => {
    const table = advanced(['red-chasm', 'oh-gap'])
      .faction('guild')
      .faction('fremen', { hand: ['karama'] })
      .orders('fremen', 'fremen.special', 'play')
      .only('spice-blow');
    table.seats.fremen.answers('fremen.special', { territory: 'funeral-plain' });

    expect(table.seats.fremen.asked).toBe('nexus.negotiate');
    expect(table.playUntil(SOURCE).public.waitingFor).toEqual(['fremen']);
  });

  it.each([
    ['ignored on the first turn', () => position({ turn: 1 })],
    ['suppressed by Sandtrout', () => position({ modules: ['ix-cards'] }).setAside('sandtrout')],
    [
      'that cannot be placed',
      () => position({}, ['shai-hulud', 'shai-hulud', 'red-chasm']).forces(FLAT, { emperor: 1 }),
    ],
    [
      'that is not placed',
      () => advanced(['shai-hulud', 'shai-hulud', 'red-chasm', 'oh-gap']).forces(FLAT, { emperor: 1 }),
    ],
    ['that is the Great Maker', () => position({ modules: ['discovery'] }, ['great-maker', 'red-chasm'])],
  ])('NXFRE-6 a worm %s gives no chance', (_which, at) => {
    expect(played(finished(at().only('spice-blow')))).toBe(false);
  });

  it('NXFRE-7 a card that is drawn after the Nexus cannot reach back', () => {
    const table = scenario({ modules: ['nexus-cards'] })
      .forces('south-mesa:4', { fremen: 3 })
      .allies('guild', 'emperor')
      .nexusDeck('fremen')
      .spiceDeck('shai-hulud', 'red-chasm')
      .orders('fremen', WINDOW, 'play')
      .only('spice-blow')
      .playUntil('nexus-card.draw');

    expect(table.seats.fremen.chooses('nexus-card.draw', 'draw').private.nexusCard).toBe('fremen');
    table.seats.fremen.chooses('nexus-card.orders', 'skip');
    expect(table.public.waitingFor).toEqual([]);
  });

  it('NXFRE-7 NXFRE-9 NXCARD-7 the ride stands when the Fremen ally, and cannot then end beside the ally', () => {
    const table = position().faction('guild').forces('carthag', { emperor: 1 }).only('spice-blow');
    const { fremen, emperor } = table.seats;
    fremen.offersAllianceTo('emperor');
    emperor.accepts('fremen').table.playUntil(SOURCE);
    fremen.chooses(SOURCE, 'ride', { from: 'south-mesa' });

    expect(fremen.options(RIDERS, 'to', 'ride')).toContain('arrakeen:10');
    expect(fremen.options(RIDERS, 'to', 'ride')).not.toContain('carthag:11');
  });

  it('NXFRE-11 NXCARD-9 Karama cancels that ride alone, and the card stays spent', () => {
    const table = advanced(['shai-hulud', 'shai-hulud', 'red-chasm', 'oh-gap'])
      .faction('guild', { hand: ['karama'] })
      .orders('guild', 'nexus-card.fremen.cunning', 'play')
      .only('spice-blow');
    const { fremen } = table.seats;
    fremen.chooses('fremen.placeWorm', 'place', { territory: 'south-mesa' });
    expect(fremen.asked).toBe('nexus.negotiate');

    table.playUntil(() => fremen.asked !== 'nexus.negotiate' && table.public.frames.at(-1)?.kind !== 'nexus');
    fremen.chooses('fremen.wormRide', 'skip');
    expect(table.public.waitingFor).toEqual([]);
    expect(table.public.nexusCards.discards).toEqual(['fremen']);
    expect(table.tanks('fremen').forces).toBe(0);
  });
});

describe('Fremen Nexus card: taking the ride', () => {
  const spread = () =>
    position({ mode: 'advanced', storm: 3 }, ['shai-hulud', 'red-chasm', 'oh-gap'])
      .forces('south-mesa:3', { fremen: 1 })
      .forces('south-mesa:5', { fremen: [1, 2] })
      .forces('cielago-east:3', { fremen: 1 })
      .forces('sietch-tabr', { fremen: 1 })
      .forces('false-wall-west:17', { fremen: 1 })
      .forces('polar-sink', { fremen: 1 })
      .forces('arrakeen', { emperor: 1, guild: 1 })
      .only('spice-blow')
      .playUntil(SOURCE);

  it('NXFRE-8 starts from sand alone, and takes chosen forces and Fedaykin from its clear sectors', () => {
    const table = spread();
    const { fremen } = table.seats;
    expect(fremen.options(SOURCE, 'from', 'ride')).toEqual(['south-mesa']);
    fremen.chooses(SOURCE, 'ride', { from: 'south-mesa' });
    const ride = (forces) => fremen.chooses(RIDERS, 'ride', { to: 'carthag:11', forces });

    expect(() => ride({ 'south-mesa:3/normal': 1 })).toThrow();
    ride({ 'south-mesa:4/normal': 2, 'south-mesa:5/elite': 1 });
    expect(fremen.standing.forces['carthag:11']).toEqual({ normal: 2, elite: 1 });
    expect(fremen.standing.forces['south-mesa:5']).toEqual({ normal: 1, elite: 1 });
  });

  it('NXFRE-8 can be taken back, and given up', () => {
    const table = spread();
    table.seats.fremen.chooses(SOURCE, 'ride', { from: 'south-mesa' }).chooses(RIDERS, 'back').chooses(SOURCE, 'skip');

    expect(table.logged('forces.relocated')).toEqual([]);
    expect(table.public.waitingFor).toEqual([]);
  });

  it('NXFRE-9 ends on any terrain, and not in storm, in a full stronghold or where it began', () => {
    const { fremen } = spread().seats;
    const places = fremen.chooses(SOURCE, 'ride', { from: 'south-mesa' }).options(RIDERS, 'to', 'ride');

    expect(places).toEqual(expect.arrayContaining(['sietch-tabr:14', 'false-wall-west:17', 'the-great-flat:15']));
    expect(places.filter((id) => /:3$|^arrakeen|^south-mesa/.test(id))).toEqual([]);
  });

  it('NXFRE-10 is an entry whose reactions come before the next ride, and devours nothing', () => {
    const table = advanced(['shai-hulud', 'shai-hulud', 'red-chasm', 'oh-gap'])
      .forces('hagga-basin:12', { 'bene-gesserit': 2 })
      .only('spice-blow');
    const { fremen, beneGesserit } = table.seats;
    fremen.chooses('fremen.placeWorm', 'place', { territory: 'south-mesa' }).table.playUntil(SOURCE);
    rides(fremen, 'south-mesa', { 'south-mesa:4/normal': 2 }, 'hagga-basin:12');
    expect(beneGesserit.asked).toBe('bene-gesserit.intrusion');

    finished(table.playUntil('fremen.wormRide'));
    expect(table.forcesIn('hagga-basin')).toEqual({ fremen: 2, 'bene-gesserit': 2 });
    expect(table.logged('nexus.opened')).toHaveLength(1);
  });
});
