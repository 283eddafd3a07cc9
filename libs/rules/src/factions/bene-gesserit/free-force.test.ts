import { scenario, type Setting } from '../../testing';

const SEND = 'bene-gesserit.freeForce';

const emperorFirst = (setting: Setting = {}) =>
  scenario(setting)
    .faction('emperor', { spice: 10 })
    .faction('harkonnen', { spice: 10, hand: ['karama'] })
    .faction('bene-gesserit', { spice: 1 });

describe('Bene Gesserit: the free force', () => {
  it('BG-4 each off-planet shipment lets them send one force to the Polar Sink, free and beside their own', () => {
    const table = emperorFirst().at('shipment');
    const { emperor, harkonnen, beneGesserit } = table.seats;

    emperor.ships(3, 'carthag:11');
    expect(beneGesserit.options(SEND)).toEqual(['polar-sink', 'skip']);
    beneGesserit.chooses(SEND, 'polar-sink');
    emperor.endsTurn();
    harkonnen.ships(1, 'arrakeen:10');
    beneGesserit.chooses(SEND, 'polar-sink');
    harkonnen.endsTurn();
    expect(table.forcesIn('polar-sink')).toEqual({ 'bene-gesserit': 2 });

    beneGesserit.ships(1, 'sietch-tabr:14');
    expect(beneGesserit.asked).toBe('move.group');
    expect(beneGesserit.standing.reserves.normal).toBe(20 - 3);
  });

  it('BG-4 they need a force in reserves', () => {
    const { emperor } = emperorFirst().forces('polar-sink', { 'bene-gesserit': 20 }).at('shipment').seats;

    expect(emperor.ships(1, 'carthag:11').asked).toBe('move.group');
  });

  it('BG-4 a Fremen arrival does not bring it', () => {
    const { fremen } = scenario({ factions: ['fremen', 'bene-gesserit'] }).at('shipment').seats;

    expect(fremen.ships(3, 'sietch-tabr:14').asked).toBe('move.group');
  });

  it('BG-4 nor does a shipment from the board', () => {
    const { guild } = scenario({ factions: ['guild', 'bene-gesserit'] })
      .faction('guild', { spice: 1 })
      .forces('tueks-sietch', { guild: 1 })
      .at('shipment').seats;

    guild.chooses('shipment.ship', 'across', { from: 'tueks-sietch', forces: { 'tueks-sietch:5/normal': 1 } });

    expect(guild.chooses('shipment.landing', 'ship', { to: 'carthag:11' }).asked).toBe('move.group');
  });

  it('BG-17 it may go as an advisor to any location of that territory that is not in storm', () => {
    const table = emperorFirst({ mode: 'advanced', storm: 18 }).at('shipment');
    const { emperor, beneGesserit } = table.seats;

    emperor.ships(1, 'false-wall-west:16');
    expect(beneGesserit.options(SEND, 'to', 'advisor')).toEqual(['false-wall-west:16', 'false-wall-west:17']);
    beneGesserit.chooses(SEND, 'advisor', { to: 'false-wall-west:17' });

    expect(table.forcesIn('false-wall-west:17')).toEqual({ 'bene-gesserit': 1 });
    expect(beneGesserit.standing.advisors).toEqual(['false-wall-west']);
  });

  it('BG-11 BG-17 a full stronghold does not bar the advisor', () => {
    const table = emperorFirst({ mode: 'advanced' }).forces('carthag', { harkonnen: 1 }).at('shipment');

    table.seats.emperor.ships(1, 'carthag:11');
    table.seats.beneGesserit.chooses(SEND, 'advisor', { to: 'carthag:11' });

    expect(table.forcesIn('carthag')).toEqual({ emperor: 1, harkonnen: 1, 'bene-gesserit': 1 });
  });

  it.each([
    { flip: 'stay', offered: ['polar-sink', 'skip'] },
    { flip: 'flip', offered: ['polar-sink', 'advisor', 'skip'] },
  ])('BG-17 it cannot join fighters, but may once they have flipped: $flip', ({ flip, offered }) => {
    const { emperor, beneGesserit } = emperorFirst({ mode: 'advanced' })
      .forces('carthag', { 'bene-gesserit': 1 })
      .at('shipment').seats;

    emperor.ships(1, 'carthag:11');

    expect(beneGesserit.chooses('bene-gesserit.intrusion', flip).options(SEND)).toEqual(offered);
  });

  it('BG-17 it cannot join their ally', () => {
    const { emperor, beneGesserit } = emperorFirst({ mode: 'advanced' })
      .allies('bene-gesserit', 'harkonnen')
      .forces('carthag', { harkonnen: 1 })
      .at('shipment').seats;

    emperor.ships(1, 'carthag:11');

    expect(beneGesserit.options(SEND)).toEqual(['polar-sink', 'skip']);
  });

  it.each([
    { action: 'polar-sink', rest: {} },
    { action: 'advisor', rest: { to: 'carthag:11' } },
  ] as { action: string; rest: Record<string, string> }[])(
    'KARAMA-12 a Karama stops it for this shipment alone ($action)',
    ({ action, rest }) => {
      const table = emperorFirst({ mode: 'advanced' }).orders('harkonnen', SEND, 'play').at('shipment');
      const { emperor, harkonnen, beneGesserit } = table.seats;

      emperor.ships(1, 'carthag:11');
      beneGesserit.chooses(SEND, action, rest);
      expect(beneGesserit.standing.forces).toEqual({});

      emperor.endsTurn();
      harkonnen.ships(1, 'arrakeen:10');
      beneGesserit.chooses(SEND, 'polar-sink');
      expect(table.forcesIn('polar-sink')).toEqual({ 'bene-gesserit': 1 });
    },
  );
});
