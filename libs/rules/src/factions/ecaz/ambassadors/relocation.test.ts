import { scenario } from '../../../testing';

const TRIGGER = 'ambassador.trigger';
const GROUP = 'ambassador.group';
const DESTINATION = 'ambassador.destination';
const INSIDE = 'hidden-mobile-stronghold:0';

/** The Harkonnen are about to ship into Arrakeen, where the Fremen Ambassador waits. */
const position = (setting = {}) =>
  scenario(setting)
    .faction('harkonnen', { spice: 10 })
    .faction('ecaz', { spice: 20 })
    .ambassadors({ arrakeen: 'fremen' });

const alliedTo = (ally, setting = {}) => position(setting).allies('ecaz', ally);

function entered(start) {
  const table = start.at('shipment').playUntil('shipment.ship');
  table.playUntil(() => table.seats.harkonnen.asked === 'shipment.ship');
  table.seats.harkonnen.ships(2, 'arrakeen:10');
  return table.playUntil(TRIGGER);
}

/** The beneficiary's seat: the ally of Ecaz, if it has one. */
function triggered(start) {
  const { seats } = entered(start);
  const { ally } = seats.ecaz.standing;
  seats.ecaz.chooses(TRIGGER, ally ? 'gift' : 'trigger');
  return seats[ally ?? 'ecaz'];
}

const lifts = (seat, forces) => seat.answers(GROUP, { from: Object.keys(forces)[0].split(':')[0], forces });
const relocates = (seat, forces, to) => lifts(seat, forces).chooses(DESTINATION, 'relocate', { to });

function targets(seat, forces) {
  const places = lifts(seat, forces).options(DESTINATION, 'to', 'relocate');
  seat.chooses(DESTINATION, 'back');
  return places;
}

describe('The Fremen Ambassador', () => {
  it('AMBFRE-1 takes forces from several sectors of one territory straight across the planet', () => {
    const ecaz = triggered(
      position().forces('pasty-mesa:5', { ecaz: 2 }).forces('pasty-mesa:7', { ecaz: 3 }).forces('carthag', { ecaz: 1 }),
    );
    expect(ecaz.options(GROUP, 'from')).toEqual(['carthag', 'pasty-mesa']);
    expect(() => lifts(ecaz, { 'pasty-mesa:5/normal': 1, 'carthag:11/normal': 1 })).toThrow();

    relocates(ecaz, { 'pasty-mesa:5/normal': 2, 'pasty-mesa:7/normal': 1 }, 'habbanya-sietch:17');

    expect(ecaz.table.forcesIn('habbanya-sietch')).toEqual({ ecaz: 3 });
    expect(ecaz.table.forcesIn('pasty-mesa')).toEqual({ ecaz: 2 });
    expect(ecaz.log.at(-1)).toMatchObject({
      rule: 'AMBFRE-1',
      text: 'Ecaz relocated 3 forces from Pasty Mesa to Habbanya Sietch.',
    });
  });

  it('AMBFRE-1 reaches no homeworld', () => {
    const ecaz = triggered(position({ modules: ['homeworlds'] }).forces('carthag', { ecaz: 1 }));

    expect(ecaz.options(GROUP, 'from')).toEqual(['carthag']);
    expect(targets(ecaz, { 'carthag:11/normal': 1 }).filter((id) => id.endsWith(':0'))).toEqual(['polar-sink:0']);
  });

  it('AMBFRE-2 neither leaves nor enters the storm, even with Fremen, and uses the clear sectors beside it', () => {
    const fremen = triggered(
      alliedTo('fremen', { mode: 'advanced', storm: 6 })
        .forces('pasty-mesa:6', { fremen: 2 })
        .forces('pasty-mesa:7', { fremen: 1 })
        .forces('the-minor-erg:6', { fremen: 1 }),
    );
    expect(fremen.options(GROUP, 'from')).toEqual(['pasty-mesa']);
    expect(fremen.bounds(GROUP, 'forces', 'pasty-mesa')).toEqual([1, 1]);

    const places = targets(fremen, { 'pasty-mesa:7/normal': 1 });
    expect(places.filter((id) => id.endsWith(':6'))).toEqual([]);
    expect(places).toEqual(expect.arrayContaining(['pasty-mesa:5', 'the-minor-erg:5', 'polar-sink:0']));
  });

  it('AMBFRE-3 ECAZ-4 stays out of a full stronghold, and may join the ally', () => {
    const ecaz = entered(
      alliedTo('emperor')
        .forces('pasty-mesa:5', { ecaz: 1 })
        .forces('carthag', { harkonnen: 1, atreides: 1 })
        .forces('sietch-tabr', { harkonnen: 1, emperor: 1 }),
    ).seats.ecaz.chooses(TRIGGER, 'trigger');

    const places = targets(ecaz, { 'pasty-mesa:5/normal': 1 });
    expect(places).not.toContain('carthag:11');
    expect(places).toEqual(expect.arrayContaining(['sietch-tabr:14', 'arrakeen:10']));
  });

  it('AMBFRE-2 AMBFRE-3 reaches Atomics Aftermath, and a discovered location under the storm', () => {
    const ecaz = triggered(
      position({ modules: ['discovery'], storm: 8 })
        .faction('moritani')
        .edit((game) => (game.public.terror.aftermath = 'carthag'))
        .discovered('cistern', { at: 'gara-kulon:8' })
        .forces('red-chasm', { ecaz: 1 }),
    );

    expect(targets(ecaz, { 'red-chasm:7/normal': 1 })).toEqual(expect.arrayContaining(['carthag:11', 'cistern:0']));
  });

  it('AMBFRE-4 gathers forces inside one territory, if any changes sector, and that is no entry', () => {
    const ecaz = triggered(
      position({ mode: 'advanced' })
        .forces('pasty-mesa:5', { ecaz: 2, 'bene-gesserit': 1 })
        .forces('pasty-mesa:7', { ecaz: 3 }),
    );
    expect(targets(ecaz, { 'pasty-mesa:5/normal': 2 })).not.toContain('pasty-mesa:5');

    relocates(ecaz, { 'pasty-mesa:5/normal': 2, 'pasty-mesa:7/normal': 3 }, 'pasty-mesa:5');

    expect(ecaz.standing.forces).toEqual({ 'pasty-mesa:5': { normal: 5, elite: 0 } });
    expect(ecaz.table.public.waitingFor).toEqual(['harkonnen']);
  });

  it('AMBFRE-5 cannot be declined, at first or by going back, and takes no empty group', () => {
    const ecaz = triggered(position().forces('carthag', { ecaz: 2 }));
    const first = ecaz.prompt(GROUP);
    expect(first.form.map(({ name }) => name)).toEqual(['from']);
    expect(() => ecaz.answers(GROUP, { from: 'carthag', forces: {} })).toThrow();

    expect(lifts(ecaz, { 'carthag:11/normal': 1 }).options(DESTINATION)).toEqual(['relocate', 'back']);
    ecaz.chooses(DESTINATION, 'back');

    expect(ecaz.prompt(GROUP).form).toEqual(first.form);
    expect(ecaz.prompt(GROUP).id).not.toBe(first.id);
  });

  it('AMBFRE-6 ends by itself, and is used, when every force is in storm', () => {
    const { table } = triggered(position({ storm: 11 }).forces('carthag', { ecaz: 2 }));

    expect(table.logged('ambassador.idle')[0].text).toBe(
      'The Fremen Ambassador came to nothing: Ecaz had no forces free to go.',
    );
    expect(table.public.ambassadors).toMatchObject({ placed: {}, setAside: ['fremen'] });
    expect(table.forcesIn('carthag')).toEqual({ ecaz: 2 });
    expect(table.seats.ecaz.can(GROUP)).toBe(false);
  });

  it('AMBFRE-7 asks the beneficiary alone, when copied too, and shows nobody its draft', () => {
    const { seats } = entered(
      alliedTo('emperor')
        .ambassadors({ arrakeen: 'bene-gesserit' }, ['atreides', 'choam', 'emperor', 'guild'])
        .forces('carthag', { emperor: 3, ecaz: 1 }),
    );
    seats.ecaz.chooses(TRIGGER, 'gift').answers('ambassador.copy', { token: 'fremen' });
    expect([seats.emperor.asked, seats.ecaz.asked, seats.harkonnen.asked]).toEqual([GROUP, undefined, undefined]);

    const before = seats.ecaz.sees;
    lifts(seats.emperor, { 'carthag:11/normal': 2 });
    expect(seats.ecaz.sees).toEqual(before);

    seats.emperor.chooses(DESTINATION, 'relocate', { to: 'sietch-tabr:14' });
    expect(seats.ecaz.table.forcesIn('sietch-tabr')).toEqual({ emperor: 2 });
  });

  it('AMBFRE-8 taking 4 of 3 ordinary and 2 elite forces means 1 or 2 elites, and keeps their kinds', () => {
    const seat = () => triggered(alliedTo('emperor', { mode: 'advanced' }).forces('carthag', { emperor: [3, 2] }));
    const arriving = (normal, elite) =>
      relocates(seat(), { 'carthag:11/normal': normal, 'carthag:11/elite': elite }, 'polar-sink:0').standing.forces[
        'polar-sink:0'
      ];

    expect(arriving(3, 1)).toEqual({ normal: 3, elite: 1 });
    expect(arriving(2, 2)).toEqual({ normal: 2, elite: 2 });
    expect(() => arriving(4, 0)).toThrow();
  });

  it("AMBFRE-9 ENTRY-5 is free, and leaves the entrant's move and the beneficiary's turn as they were", () => {
    const ecaz = triggered(position().forces('carthag', { ecaz: 2 }));
    const { table } = relocates(ecaz, { 'carthag:11/normal': 2 }, 'polar-sink:0');

    table.seats.harkonnen.moves({ 'arrakeen:10': 1 }, 'imperial-basin:10');
    expect(ecaz.spice).toBe(20);
    ecaz.ships(1, 'carthag:11').moves({ 'polar-sink:0': 2 }, 'imperial-basin:10');

    expect(table.forcesIn('imperial-basin')).toEqual({ harkonnen: 1, ecaz: 2 });
    expect(table.logged('ambassador.triggered')).toHaveLength(1);
  });

  it("AMBFRE-9 comes between the Ornithopter card's two groups without touching them, or being bound by them", () => {
    const { harkonnen, ecaz } = position()
      .faction('richese')
      .faction('harkonnen', { hand: ['ornithopter', 'hajr'] })
      .forces('imperial-basin:10', { harkonnen: 3 })
      .forces('arrakeen', { ecaz: 2 })
      .at('shipment').seats;
    harkonnen.skipsShipment().chooses('move.group', 'ornithopter-two').moves({ 'imperial-basin:10': 2 }, 'arrakeen:10');

    relocates(ecaz.chooses(TRIGGER, 'trigger'), { 'arrakeen:10/normal': 2 }, 'polar-sink:0');

    expect(harkonnen.options('move.group', 'from', 'move')).toEqual(['imperial-basin']);
    expect(harkonnen.options('move.group')).toContain('hajr');
  });

  describe('and the Hidden Mobile Stronghold', () => {
    it('AMBFRE-10 HMS-10 lets others in only from the territory of its anchor, and the Ixians from anywhere', () => {
      const start = (ally) =>
        alliedTo(ally)
          .faction('ixians')
          .anchor('pasty-mesa:5')
          .forces('pasty-mesa:7', { [ally]: 1 })
          .forces('carthag', { [ally]: 1 });
      const [emperor, ixians] = [triggered(start('emperor')), triggered(start('ixians'))];

      expect(targets(emperor, { 'pasty-mesa:7/normal': 1 })).toContain(INSIDE);
      expect(targets(emperor, { 'carthag:11/normal': 1 })).not.toContain(INSIDE);
      expect(targets(ixians, { 'carthag:11/normal': 1 })).toContain(INSIDE);
    });

    it('AMBFRE-2 AMBFRE-10 HMS-12 goes in and out unharmed while the anchor is in storm', () => {
      const start = () => alliedTo('fremen', { mode: 'advanced', storm: 5 }).faction('ixians').anchor('pasty-mesa:5');
      const going = relocates(
        triggered(start().forces('pasty-mesa:7', { fremen: 4 })),
        { 'pasty-mesa:7/normal': 4 },
        INSIDE,
      );
      const leaving = relocates(
        triggered(start().forces(INSIDE, { fremen: 2 })),
        { [`${INSIDE}/normal`]: 2 },
        'carthag:11',
      );

      expect(going.table.forcesIn(INSIDE)).toEqual({ fremen: 4 });
      expect(leaving.table.forcesIn('carthag')).toEqual({ fremen: 2 });
      expect(leaving.table.public.enclaves[INSIDE]).toEqual(['pasty-mesa:5']);
    });
  });

  describe('for the Bene Gesserit', () => {
    const advising = () =>
      alliedTo('bene-gesserit', { mode: 'advanced' })
        .forces('pasty-mesa:5', { atreides: 1 })
        .advisors('pasty-mesa:5', 2);
    const send = (start, to) => relocates(triggered(start), { 'pasty-mesa:5/normal': 2 }, to);

    it('AMBFRE-11 advisors ignore the stronghold limit, and are offered no flip', () => {
      const full = send(advising().forces('carthag', { harkonnen: 1, atreides: 1 }), 'carthag:11');
      const roomy = send(advising().forces('carthag', { atreides: 1 }), 'carthag:11');

      expect([full.standing.advisors, roomy.standing.advisors]).toEqual([['carthag'], ['carthag']]);
      expect(roomy.table.public.waitingFor).toEqual(['harkonnen']);
    });

    it('AMBFRE-13 Terror meets even advisors', () => {
      const { table } = send(advising().forces('carthag', { atreides: 1 }).terror('carthag', 'robbery'), 'carthag:11');

      expect(table.seats.moritani.asked).toBe('terror.entry');
    });

    it('AMBFRE-11 advisors become fighters alone, or beside their own fighters', () => {
      expect(send(advising(), 'carthag:11').standing.advisors).toEqual([]);
      expect(
        send(advising().forces('carthag', { atreides: 1, 'bene-gesserit': 1 }), 'carthag:11').standing.advisors,
      ).toEqual([]);
    });

    it('AMBFRE-11 BG-19 an advisor sent this turn still cannot flip after its next move', () => {
      const table = alliedTo('bene-gesserit', { mode: 'advanced', factions: ['harkonnen', 'bene-gesserit', 'ecaz'] })
        .forces('imperial-basin:10', { harkonnen: 1 })
        .forces('carthag', { harkonnen: 1 })
        .at('shipment');
      const { harkonnen, beneGesserit, ecaz } = table.seats;
      harkonnen.ships(2, 'arrakeen:10');
      beneGesserit.chooses('bene-gesserit.freeForce', 'advisor', { to: 'arrakeen:10' });
      ecaz.chooses(TRIGGER, 'gift');
      relocates(beneGesserit, { 'arrakeen:10/normal': 1 }, 'imperial-basin:10');
      harkonnen.endsTurn();

      beneGesserit.skipsShipment().moves({ 'imperial-basin:10': 1 }, 'carthag:11');

      expect(beneGesserit.can('bene-gesserit.arrival')).toBe(false);
      expect(beneGesserit.standing.advisors).toEqual(['carthag']);
    });

    it('AMBFRE-11 BG-13 advisors that the entrant has just left alone go as fighters', () => {
      const { harkonnen, beneGesserit, ecaz } = alliedTo('bene-gesserit', { mode: 'advanced' })
        .forces('imperial-basin:10', { harkonnen: 1 })
        .advisors('imperial-basin:10', 2)
        .at('shipment')
        .playUntil('shipment.ship').seats;
      harkonnen.skipsShipment().moves({ 'imperial-basin:10': 1 }, 'arrakeen:10');
      ecaz.chooses(TRIGGER, 'gift');

      expect(relocates(beneGesserit, { 'imperial-basin:10/normal': 2 }, 'arrakeen:10').standing.advisors).toEqual([]);
    });
  });

  it.each([0, 5])('AMBFRE-12 takes a No-Field worth %i alone or with forces, face down', (value) => {
    const seat = () => triggered(alliedTo('richese').noField('carthag', value).forces('carthag', { richese: 2 }));
    const alone = relocates(seat(), { 'carthag:11/token': 1 }, 'sietch-tabr:14');
    const escorted = relocates(seat(), { 'carthag:11/token': 1, 'carthag:11/normal': 1 }, 'sietch-tabr:14');

    expect(alone.standing.forces['sietch-tabr:14']).toEqual({ normal: 0, elite: 0, token: 1 });
    expect(escorted.standing.forces['sietch-tabr:14']).toEqual({ normal: 1, elite: 0, token: 1 });
    expect([alone.private.token, alone.standing.reserves.normal]).toEqual([value, 18]);
  });

  it('AMBFRE-12 HOME-43 leaves a No-Field that a low homeworld pins', () => {
    const start = alliedTo('richese', { modules: ['homeworlds'] })
      .noField('carthag', 3)
      .forces('sietch-tabr', { richese: 18 });

    expect(triggered(start).options(GROUP, 'from')).toEqual(['sietch-tabr']);
  });

  it('AMBFRE-13 ENTRY-5 is an entry with an intrusion, and no spiritual advisor or second Ambassador', () => {
    const ecaz = triggered(
      position({ mode: 'advanced' })
        .ambassadors({ arrakeen: 'fremen', carthag: 'emperor' })
        .forces('pasty-mesa:5', { ecaz: 2 })
        .forces('carthag', { 'bene-gesserit': 1 }),
    );
    const { table } = relocates(ecaz, { 'pasty-mesa:5/normal': 2 }, 'carthag:11');

    table.seats.beneGesserit.chooses('bene-gesserit.intrusion', 'flip');

    expect(table.seats.beneGesserit.standing.advisors).toEqual(['carthag']);
    expect(table.seats.harkonnen.asked).toBe('move.group');
    expect(table.public.ambassadors.placed).toEqual({ carthag: 'emperor' });
  });

  describe('and Baliset', () => {
    const start = (setting = {}) =>
      position(setting)
        .faction('choam', { hand: ['baliset'] })
        .orders('choam', 'choam.baliset', 'play')
        .forces('imperial-basin:10', { choam: 1 })
        .forces('oh-gap:10', { ecaz: 2 });

    it('AMBFRE-14 bars the destination, and the beneficiary must choose again without it', () => {
      const ecaz = relocates(triggered(start()), { 'oh-gap:10/normal': 2 }, 'imperial-basin:9');
      expect(ecaz.table.forcesIn('oh-gap')).toEqual({ ecaz: 2 });
      expect(ecaz.table.seats.choam.hand).toEqual([]);
      expect(targets(ecaz, { 'oh-gap:10/normal': 2 }).filter((id) => id.startsWith('imperial-basin'))).toEqual([]);

      relocates(ecaz, { 'oh-gap:10/normal': 2 }, 'polar-sink:0');
      expect(ecaz.table.seats.harkonnen.asked).toBe('move.group');
    });

    it('AMBFRE-14 never bars the ground between', () => {
      const { table } = relocates(triggered(start()), { 'oh-gap:10/normal': 2 }, 'carthag:11');

      expect([table.forcesIn('carthag'), table.seats.choam.hand]).toEqual([{ ecaz: 2 }, ['baliset']]);
    });

    it('AMBFRE-14 ENTRY-1 bars nothing outside Shipment and Movement, as after a worm ride', () => {
      const table = start()
        .ambassadors({ arrakeen: 'bene-gesserit' }, ['atreides', 'choam', 'emperor', 'guild'])
        .forces('the-great-flat', { fremen: 1 })
        .lastBlows('the-great-flat')
        .spiceDeck('shai-hulud', 'red-chasm')
        .at('spice-blow')
        .playUntil('fremen.wormRide');
      const { fremen, ecaz } = table.seats;
      fremen.chooses('fremen.wormRide', 'ride', { to: 'arrakeen:10', forces: { 'the-great-flat:15/normal': 1 } });
      ecaz.chooses(TRIGGER, 'trigger').answers('ambassador.copy', { token: 'fremen' });

      relocates(ecaz, { 'oh-gap:10/normal': 2 }, 'imperial-basin:9');

      expect(table.forcesIn('imperial-basin')).toEqual({ choam: 1, ecaz: 2 });
    });
  });

  describe('with Sandmaster', () => {
    const DETAILS = 'journey.details';
    const skilled = () =>
      position({ modules: ['leader-skills'] })
        .skill('sandmaster', 'sanya-ecaz')
        .forces('red-chasm', { ecaz: 2 });
    const send = (start, to) => relocates(triggered(start), { 'red-chasm:7/normal': 2 }, to);

    it('SAND-19 SAND-20 lands in sector 4 and takes from sector 5, and from nowhere else', () => {
      const ecaz = send(
        skilled().spice('south-mesa:4', 4).spice('south-mesa:5', 2).spice('red-chasm', 8),
        'south-mesa:4',
      );

      ecaz.chooses(DETAILS, 'go', { 'pile:south-mesa': 'south-mesa:5' });

      expect(ecaz.spice).toBe(21);
      expect(ecaz.table.public.spice).toEqual({ 'south-mesa:4': 4, 'south-mesa:5': 1, 'red-chasm:7': 8 });
      expect(ecaz.table.forcesIn('south-mesa:4')).toEqual({ ecaz: 2 });
    });

    it.each([
      ['take', 21, 1],
      ['none', 20, 2],
    ])('SAND-21 with a single pile of 2, "%s" leaves %i spice and a pile of %i', (pile, spice, left) => {
      const ecaz = send(skilled().spice('south-mesa:5', 2), 'south-mesa:4');

      ecaz.chooses(DETAILS, 'go', { 'pile:south-mesa': pile });

      expect([ecaz.spice, ecaz.table.public.spice['south-mesa:5']]).toEqual([spice, left]);
      expect(ecaz.table.forcesIn('south-mesa')).toEqual({ ecaz: 2 });
    });

    it('SAND-19 yields nothing inside one territory', () => {
      const ecaz = triggered(skilled().forces('south-mesa:4', { ecaz: 1 }).spice('south-mesa:5', 2));

      relocates(ecaz, { 'south-mesa:4/normal': 1 }, 'south-mesa:5');

      expect([ecaz.spice, ecaz.table.seats.harkonnen.asked]).toEqual([20, 'move.group']);
    });

    it('AMBFRE-5 going back from the piles leads to the same duty', () => {
      expect(send(skilled().spice('south-mesa:5', 2), 'south-mesa:4').chooses(DETAILS, 'back').asked).toBe(GROUP);
    });
  });

  it("AMBFRE-1 AMBFRE-9 RICHCARD-7 an Ornithopter's first group may be relocated, and still cannot be its second", () => {
    const { ecaz, moritani } = scenario()
      .faction('ecaz', { hand: ['ornithopter'] })
      .faction('richese')
      .forces('imperial-basin:10', { ecaz: 3 })
      .ambassadors({ arrakeen: 'fremen' })
      .terror('arrakeen', 'sneak-attack')
      .at('shipment').seats;
    ecaz.skipsShipment().chooses('move.group', 'ornithopter-two').moves({ 'imperial-basin:10': 2 }, 'arrakeen:10');
    moritani.chooses('terror.entry', 'reveal', { token: 'sneak-attack' });
    moritani.chooses('terror.sneakAttack', 'send', { to: 'arrakeen:10', forces: { 'reserves/normal': 1 } });
    relocates(ecaz.chooses(TRIGGER, 'trigger'), { 'arrakeen:10/normal': 1 }, 'polar-sink:0');

    expect(ecaz.options('move.group', 'from', 'move')).toEqual(['imperial-basin']);
  });
});
