import { scenario } from '../../testing';

const INSIDE = 'hidden-mobile-stronghold:0';
const landings = (seat) => JSON.stringify(seat.prompt('shipment.ship').form);

describe('Hidden Mobile Stronghold: the place', () => {
  it('HMS-1 forces inside neither fight nor collect where it is anchored', () => {
    const table = scenario()
      .forces(INSIDE, { ixians: 2 })
      .forces('arsunt:11', { guild: 1 })
      .spice('arsunt:11', 9)
      .anchor('arsunt:11')
      .at('battle');
    expect(table.logged('battle.began')).toEqual([]);
    expect(table.seats.ixians.spice).toBe(0);
  });

  it('HMS-1 it has room for two factions', () => {
    const { emperor } = scenario()
      .forces('polar-sink', { emperor: 1 })
      .forces(INSIDE, { ixians: 1, guild: 1 })
      .at('shipment').seats;
    expect(emperor.skipsShipment().destinations({ 'polar-sink:0': 1 })).not.toContain(INSIDE);
  });

  it('HMS-2 it is placed after the first storm, outside strongholds and the storm, and collects nothing', () => {
    const table = scenario({ turn: 1 })
      .forces(INSIDE, { ixians: 2 })
      .faction('guild')
      .spice('arsunt:11', 5)
      .only('storm');
    const { ixians, guild } = table.seats;
    ixians.dials(3);
    guild.dials(3);
    const places = ixians.options('ixians.placement', 'to');
    expect(places).toContain('polar-sink:0');
    for (const barred of ['red-chasm:7', 'carthag:11', INSIDE]) expect(places).not.toContain(barred);
    ixians.answers('ixians.placement', { to: 'arsunt:11' });
    expect(table.public.enclaves).toEqual({ [INSIDE]: ['arsunt:11'] });
    expect(ixians.spice).toBe(0);
  });

  it('HMS-8 it borders its anchor alone, one territory away', () => {
    const { guild } = scenario()
      .forces(INSIDE, { guild: 1 })
      .forces('arsunt:12', { guild: 1 })
      .forces('polar-sink', { guild: 1 })
      .faction('ixians')
      .anchor('arsunt:11')
      .at('shipment').seats;
    guild.skipsShipment();
    expect(guild.destinations({ [INSIDE]: 1 })).toEqual(['arsunt:11', 'arsunt:12']);
    expect(guild.destinations({ 'polar-sink:0': 1 })).not.toContain(INSIDE);
    expect(guild.moves({ 'arsunt:12': 1 }, INSIDE).table.forcesIn(INSIDE)).toEqual({ guild: 2 });
  });

  it('HMS-9 only the Ixians ship in, at 1 a force, and an advisor may go with them', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('ixians', { spice: 5 })
      .faction('bene-gesserit', { spice: 5 })
      .at('shipment');
    const { ixians, beneGesserit } = table.seats;
    ixians.ships(3, INSIDE);
    beneGesserit.chooses('bene-gesserit.freeForce', 'advisor', { to: INSIDE });
    expect(ixians.endsTurn().spice).toBe(2);
    expect(table.forcesIn(INSIDE)).toEqual({ ixians: 3, 'bene-gesserit': 1 });
    expect(landings(beneGesserit)).not.toContain(INSIDE);
  });

  it.each([
    ['red-chasm:7', true],
    ['arsunt:11', false],
  ])('HMS-10 HMS-11 anchored in %s, a worm from Red Chasm can be ridden in: %s', (anchor, open) => {
    const table = scenario()
      .forces('red-chasm', { fremen: 2 })
      .forces(INSIDE, { ixians: 1 })
      .anchor(anchor)
      .lastBlows('red-chasm')
      .spiceDeck('shai-hulud', 'oh-gap')
      .at('spice-blow')
      .playUntil('fremen.wormRide');
    expect(table.seats.fremen.options('fremen.wormRide', 'to', 'ride').includes(INSIDE)).toBe(open);
    expect(table.forcesIn(INSIDE)).toEqual({ ixians: 1 });
  });

  it('HMS-11 the storm passes over it', () => {
    const table = scenario({ storm: 6 })
      .forces(INSIDE, { ixians: 2 })
      .forces('red-chasm', { guild: 1 })
      .anchor('red-chasm')
      .at('storm')
      .playUntil('bidding');
    expect(table.forcesIn('red-chasm')).toEqual({});
    expect(table.forcesIn(INSIDE)).toEqual({ ixians: 2 });
  });

  it.each([
    [INSIDE, 'red-chasm:7'],
    ['red-chasm:7', INSIDE],
  ])('HMS-11 an explosion in %s spares %s', (field, spared) => {
    const table = scenario()
      .faction('ixians', { hand: ['lasgun', 'shield'] })
      .forces(field, { ixians: 1, guild: 1 })
      .forces(spared, { ixians: 2 })
      .anchor('red-chasm')
      .only('battle');
    table.fights({
      ixians: { leader: 'cammar-pilru', weapon: 'lasgun', defense: 'shield' },
      guild: { leader: 'guild-rep' },
    });
    expect([table.forcesIn(field), table.forcesIn(spared)]).toEqual([{}, { ixians: 2 }]);
  });

  it('HMS-12 while its anchor is in storm nobody enters, leaves or fights', () => {
    const shut = () =>
      scenario({ storm: 7 })
        .faction('ixians', { spice: 5 })
        .forces(INSIDE, { ixians: 2, emperor: 1 })
        .anchor('red-chasm');
    const table = shut().at('shipment');
    const { ixians } = table.seats;
    table.playUntil(() => ixians.asked === 'shipment.ship');
    expect(landings(ixians)).not.toContain(INSIDE);
    expect(ixians.skipsShipment().options('move.group')).toEqual(['skip']);
    expect(shut().only('battle').logged('battle.began')).toEqual([]);
  });

  it('HMS-13 it counts toward anyone’s victory, and gives no income or ornithopters', () => {
    const held = () =>
      scenario({ mode: 'advanced', factions: ['guild', 'ixians', 'emperor'] })
        .forces(INSIDE, { guild: 1 })
        .forces('sietch-tabr', { guild: 1 })
        .forces('habbanya-sietch', { guild: 1 });
    const table = held().at('collection');
    expect(table.public.winners).toEqual(['guild']);
    expect(table.seats.guild.spice).toBe(0);
    const { guild } = held().at('shipment').playUntil('move.group').seats;
    expect(guild.destinations({ [INSIDE]: 1 })).toEqual(['polar-sink:0']);
  });

  it.each([
    [1, 'guild'],
    [5, 'ixians'],
  ])('HMS-16 of two sides that qualify with the storm in sector %i, the %s win', (storm, winner) => {
    const position = scenario({ storm, factions: ['guild', 'ixians', 'emperor'] });
    for (const id of ['arrakeen', 'carthag', 'tueks-sietch']) position.forces(id, { guild: 1 });
    for (const id of ['sietch-tabr', 'habbanya-sietch', INSIDE]) position.forces(id, { ixians: 1 });
    expect(position.at('mentat').public.winners).toEqual([winner]);
  });
});
