import { scenario, type Setting } from '../../testing';

const BG = 'bene-gesserit';
const FLIP = 'bene-gesserit.flip';
const INTRUSION = 'bene-gesserit.intrusion';
const RISE = 'bene-gesserit.takeUpArms';
const ARRIVAL = 'bene-gesserit.arrival';

/** The Emperor acts first, and the Harkonnen hold a Karama. */
const advanced = (setting: Setting = {}) =>
  scenario({ mode: 'advanced', ...setting })
    .faction('emperor', { spice: 10 })
    .faction(BG)
    .faction('harkonnen', { spice: 10, hand: ['karama'] });

describe('Flips: advisors left alone', () => {
  it('BG-13 KARAMA-9 they become fighters when the last other force leaves, and no Karama stops it', () => {
    const table = advanced()
      .forces('carthag', { emperor: 2 })
      .advisors('carthag', 1)
      .orders('harkonnen', FLIP, 'play')
      .at('shipment');
    const { emperor, beneGesserit, harkonnen } = table.playUntil('shipment.ship').seats;

    emperor.skipsShipment().moves({ 'carthag:11': 2 }, 'tsimpo:11');

    expect(beneGesserit.standing.advisors).toEqual([]);
    expect(harkonnen.hand).toEqual(['karama']);
  });

  it.each([
    { dial: 1, advisors: [] },
    { dial: 0, advisors: ['carthag'] },
  ])('BG-13 and after a battle, if the winner too is destroyed: dial $dial', ({ dial, advisors }) => {
    const table = advanced().forces('carthag', { emperor: 1, harkonnen: 1 }).advisors('carthag', 1).at('battle');

    table.seats.emperor.plans({ leader: 'hasimir-fenring', dial, support: dial });
    table.finishBattle();

    expect(table.seats.beneGesserit.standing.advisors).toEqual(advisors);
  });

  it('BG-13 and when the storm kills the others in another sector', () => {
    const table = advanced()
      .forces('meridian:2', { emperor: 1 })
      .advisors('meridian:1', 1)
      .at('storm')
      .playUntil('bidding');

    expect(table.forcesIn('meridian')).toEqual({ [BG]: 1 });
    expect(table.seats.beneGesserit.standing.advisors).toEqual([]);
  });
});

describe('Flips: intrusion', () => {
  const fightersInTsimpo = (setting?: Setting) =>
    advanced(setting)
      .forces('tsimpo:11', { [BG]: 1 })
      .forces('tsimpo:13', { [BG]: 1 })
      .forces('carthag', { emperor: 2 });

  it('BG-10 BG-14 each arrival, by shipment or by move, is a chance to flip the whole territory', () => {
    const table = fightersInTsimpo().at('shipment');
    const { emperor, beneGesserit } = table.seats;

    emperor.ships(1, 'tsimpo:12');
    beneGesserit.chooses(INTRUSION, 'stay').chooses('bene-gesserit.freeForce', 'skip');
    expect(beneGesserit.standing.advisors).toEqual([]);
    emperor.moves({ 'carthag:11': 1 }, 'tsimpo:11');
    beneGesserit.chooses(INTRUSION, 'flip');

    expect(table.public.factions[BG]?.advisors).toEqual(['tsimpo']);
    expect(table.playUntil('storm').logged('battle.began')).toEqual([]);
  });

  it('BG-14 a worm ride is an arrival', () => {
    const table = scenario({ mode: 'advanced' })
      .forces('red-chasm', { fremen: 1 })
      .forces('carthag', { [BG]: 1 })
      .lastBlows('red-chasm')
      .spiceDeck('shai-hulud', 'oh-gap')
      .at('spice-blow');

    table.seats.fremen.chooses('fremen.wormRide', 'ride', { to: 'carthag:11', forces: { 'red-chasm:7/normal': 1 } });

    expect(table.seats.beneGesserit.asked).toBe(INTRUSION);
  });

  it('BG-14 passing through is not', () => {
    const { emperor, beneGesserit } = fightersInTsimpo().at('shipment').seats;

    emperor.skipsShipment().moves({ 'carthag:11': 1 }, 'broken-land:11');

    expect(beneGesserit.asked).toBe('shipment.ship');
  });

  it.each([
    { why: 'their ally', position: () => fightersInTsimpo().allies(BG, 'emperor'), to: 'tsimpo:12' },
    { why: 'the Polar Sink', position: () => advanced().forces('polar-sink', { [BG]: 1 }), to: 'polar-sink:0' },
    { why: 'the Basic game', position: () => fightersInTsimpo({ mode: 'basic' }), to: 'tsimpo:12' },
  ])('BG-10 BG-14 there is no flip for $why', ({ position, to }) => {
    const { emperor, beneGesserit } = position().at('shipment').seats;

    emperor.ships(1, to);

    expect(beneGesserit.asked).toBe('bene-gesserit.freeForce');
  });

  it('KARAMA-12 a Karama stops the flip this time, and the next arrival is a new chance', () => {
    const table = fightersInTsimpo().orders('harkonnen', FLIP, 'play').at('shipment');
    const { emperor, beneGesserit } = table.seats;

    emperor.ships(1, 'tsimpo:12');
    expect(beneGesserit.chooses(INTRUSION, 'flip').standing.advisors).toEqual([]);
    beneGesserit.chooses('bene-gesserit.freeForce', 'skip');
    emperor.moves({ 'carthag:11': 1 }, 'tsimpo:11');

    expect(beneGesserit.chooses(INTRUSION, 'flip').standing.advisors).toEqual(['tsimpo']);
  });
});

describe('Flips: before anyone ships', () => {
  const inTwoCities = (setting?: Setting) =>
    advanced(setting)
      .forces('carthag', { harkonnen: 1 })
      .forces('arrakeen', { emperor: 1 })
      .advisors('carthag', 1)
      .advisors('arrakeen', 1);

  it('BG-15 after the Atreides look and before any turn, they flip where they choose', () => {
    const table = inTwoCities().faction('atreides').at('shipment');
    const { atreides, beneGesserit, emperor } = table.seats;

    expect(atreides.private.nextSpiceCard).toBeDefined();
    expect(table.public.waitingFor).toEqual([BG]);
    beneGesserit.answers(RISE, { territories: ['carthag'] });

    expect(beneGesserit.standing.advisors).toEqual(['arrakeen']);
    expect(emperor.asked).toBe('shipment.ship');
  });

  it('BG-16 not with any advisor in storm, beside their ally, or in a full stronghold', () => {
    const { beneGesserit } = inTwoCities()
      .allies(BG, 'emperor')
      .faction('atreides')
      .forces('sietch-tabr', { harkonnen: 1, atreides: 1 })
      .advisors('sietch-tabr', 1)
      .forces('meridian:2', { harkonnen: 1 })
      .advisors('meridian:2', 1)
      .advisors('meridian:1', 1)
      .at('shipment').seats;

    expect(beneGesserit.options(RISE, 'territories')).toEqual(['carthag']);
  });

  it('KARAMA-12 a Karama stops the flip in one territory, and not in the other', () => {
    const { beneGesserit, harkonnen } = inTwoCities().orders('harkonnen', FLIP, 'ask').at('shipment').seats;

    beneGesserit.answers(RISE, { territories: ['carthag', 'arrakeen'] });
    harkonnen.reacts('karama');

    expect(beneGesserit.standing.advisors).toEqual(['carthag']);
  });
});

describe('Flips: advisors on the move', () => {
  const besideCarthag = () =>
    advanced().forces('carthag', { harkonnen: 1 }).forces('tsimpo:11', { emperor: 1 }).advisors('tsimpo:11', 2);

  function moveInto(position: ReturnType<typeof advanced>, to: string) {
    const table = position.at('shipment');
    const { beneGesserit } = table.seats;
    table.playUntil(() => beneGesserit.asked === 'move.group');
    return beneGesserit.moves({ 'tsimpo:11': 2 }, to);
  }

  it.each([
    { choice: 'stay', advisors: ['carthag'] },
    { choice: 'flip', advisors: [] },
  ])('BG-19 entering among other factions they may $choice', ({ choice, advisors }) => {
    expect(moveInto(besideCarthag(), 'carthag:11').chooses(ARRIVAL, choice).standing.advisors).toEqual(advisors);
  });

  it('BG-13 BG-19 entering an empty territory they are fighters at once', () => {
    const seat = moveInto(besideCarthag(), 'broken-land:11');

    expect([seat.asked, seat.standing.advisors]).toEqual([undefined, []]);
  });

  it('BG-16 BG-19 entering a full stronghold they must stay advisors', () => {
    const seat = moveInto(besideCarthag().forces('carthag', { emperor: 1 }), 'carthag:11');

    expect([seat.asked, seat.standing.advisors]).toEqual([undefined, ['carthag']]);
  });

  it('BG-19 they cannot flip if the territory that they left received a free advisor this turn', () => {
    const { emperor, beneGesserit } = besideCarthag().at('shipment').playUntil('shipment.ship').seats;

    emperor.ships(1, 'tsimpo:12');
    beneGesserit.chooses('bene-gesserit.freeForce', 'advisor', { to: 'tsimpo:12' });
    emperor.endsTurn();
    beneGesserit.skipsShipment().moves({ 'tsimpo:11': 2 }, 'carthag:11');

    expect([beneGesserit.asked, beneGesserit.standing.advisors]).toEqual([undefined, ['tsimpo', 'carthag']]);
  });

  it('KARAMA-12 a Karama keeps them advisors where they arrive', () => {
    const seat = moveInto(besideCarthag().orders('harkonnen', FLIP, 'play'), 'carthag:11');

    expect(seat.chooses(ARRIVAL, 'flip').standing.advisors).toEqual(['carthag']);
  });
});
