import { scenario } from '../../testing';

const withWorlds = (setting = {}) => scenario({ modules: ['homeworlds'], ...setting });
const RICH = { spice: 10 };

/** Picks forces up from a territory or an invaded world. */
const lifts = (seat, way, place, count) =>
  seat.chooses('shipment.ship', way, { from: place.split(':')[0], forces: { [`${place}/normal`]: count } });
const lands = (seat, to) => seat.chooses('shipment.landing', 'ship', { to });

describe('Homeworlds: shipping', () => {
  it.each(['emperor', 'fremen'] as const)('HOME-9 costs the %s 1 a force, paid to the Guild', (faction) => {
    const table = withWorlds().faction(faction, RICH).faction('guild').faction('atreides').at('shipment');
    expect(table.seats[faction].options('shipment.ship', 'to', 'invade/homeworld')).toEqual([
      'caladan:0',
      'junction:0',
    ]);
    table.seats[faction].ships(5, 'caladan:0');
    expect(table.forcesIn('caladan')).toEqual({ [faction]: 5, atreides: 20 });
    expect([table.seats[faction].spice, table.seats.guild.spice]).toEqual([5, 5]);
  });

  it('HOME-9 lets the Guild send 5 for 3', () => {
    const { guild } = withWorlds().faction('guild', RICH).faction('atreides').at('shipment').seats;
    expect(guild.ships(5, 'caladan:0').spice).toBe(7);
  });

  it('HOME-9 goes on from one invaded world to another, and not home', () => {
    const table = withWorlds()
      .faction('emperor', RICH)
      .occupied('caladan', 'emperor', 3)
      .faction('harkonnen')
      .at('shipment');
    const emperor = lifts(table.seats.emperor, 'onward', 'caladan:0', 2);
    expect(emperor.options('shipment.landing', 'to', 'ship')).toEqual(['giedi-prime:0']);
    expect(lands(emperor, 'giedi-prime:0').spice).toBe(8);
    expect(table.logged('forces.relocated')).toMatchObject([
      { text: 'The Emperor shipped 2 forces from Caladan to Giedi Prime.' },
    ]);
  });

  it('HOME-9 triggers Heighliners, even for the Fremen', () => {
    const table = withWorlds({ modules: ['homeworlds', 'tech-tokens'] })
      .faction('fremen', RICH)
      .faction('atreides')
      .faction('emperor')
      .techTokens('fremen', 'atreides', 'emperor')
      .at('shipment');
    table.seats.fremen.ships(1, 'caladan:0');
    expect(table.playUntil('battle').seats.emperor.spice).toBe(1);
  });

  it('HOME-9 takes a No-Field token, which is revealed in the battle there', () => {
    const table = withWorlds().faction('richese', RICH).population('caladan', 1).at('shipment');
    const { richese } = table.seats;
    richese.chooses('shipment.ship', 'abroad-no-field/homeworld', { to: 'caladan:0', forces: { 'reserves/token': 1 } });
    expect(richese.answers('richese.token', { token: '5' }).spice).toBe(9);
    expect(table.forcesIn('caladan')).toEqual({ richese: 1, atreides: 1 });
    table.fights({ richese: { leader: 'ein-calimar', dial: 1 }, atreides: { leader: 'duncan-idaho' } }).finishBattle();
    expect(table.forcesIn('caladan')).toEqual({ richese: 4 });
  });

  it.each([
    ['emperor', 'richese.lendToken'],
    ['fremen', undefined],
  ])('HOME-9 NOFIELD-12 lends a No-Field token to any ally but the Fremen: %s', (ally, asked) => {
    const table = withWorlds().faction(ally, RICH).allies(ally, 'richese').faction('guild').at('shipment');
    expect(table.seats.richese.asked).toBe(asked);
  });

  it.each([
    ['arrakeen:10', 7],
    ['polar-sink:0', 4],
  ])('HOME-10 brings 3 Fremen down to %s at the usual price, and an advisor may follow', (to, left) => {
    const { fremen, beneGesserit } = withWorlds()
      .faction('fremen', RICH)
      .faction('bene-gesserit')
      .occupied('caladan', 'fremen', 3)
      .at('shipment').seats;
    expect(lands(lifts(fremen, 'descend', 'caladan:0', 3), to).spice).toBe(left);
    expect(beneGesserit.asked).toBe('bene-gesserit.freeForce');
  });

  const guildAbroad = () =>
    withWorlds()
      .faction('guild', RICH)
      .faction('emperor', RICH)
      .occupied('caladan', 'guild', 3)
      .forces('carthag', { guild: 5 })
      .forces('arrakeen', { emperor: 1 });

  it('HOME-11 lets the Guild invade from Arrakis at 1 for 2', () => {
    const table = guildAbroad().at('shipment');
    expect(lands(lifts(table.seats.guild, 'across+abroad', 'carthag:11', 5), 'kaitain:0').spice).toBe(7);
    expect(table.forcesIn('kaitain')).toEqual({ guild: 5, emperor: 19 });
  });

  it('HOME-11 lets the Guild go home from an invaded world at 1 for 2', () => {
    const table = guildAbroad().at('shipment');
    expect(lifts(table.seats.guild, 'home', 'caladan:0', 3).spice).toBe(8);
    expect(table.forcesIn('junction')).toEqual({ guild: 15 });
  });

  it("HOME-11 HOME-12 gives the Guild's ally neither, and closes the Guild's world and those that it is on", () => {
    const { guild, emperor } = guildAbroad().faction('harkonnen').allies('guild', 'emperor').at('shipment').seats;
    guild.endsTurn();
    expect(emperor.options('shipment.ship').filter((id) => /^(home|across)/.test(id))).toEqual(['across']);
    expect(emperor.options('shipment.ship', 'to', 'invade/homeworld')).toEqual(['giedi-prime:0']);
  });

  it("HOME-6 lets a Karama cancel the Guild's invasion from Arrakis", () => {
    const table = guildAbroad()
      .faction('atreides', { hand: ['karama'] })
      .orders('atreides', 'guild.crossShipment', 'play')
      .at('shipment');
    const guild = lands(lifts(table.seats.guild, 'across+abroad', 'carthag:11', 5), 'kaitain:0');
    expect(table.forcesIn('carthag')).toEqual({ guild: 5 });
    expect(guild.options('shipment.ship')).not.toContain('across+abroad');
  });

  it('HOME-14 sends no advisor after a shipment to a homeworld, and lands the Bene Gesserit as fighters', () => {
    const table = withWorlds({ mode: 'advanced' })
      .faction('emperor', RICH)
      .faction('bene-gesserit', RICH)
      .faction('atreides')
      .at('shipment');
    const { emperor, beneGesserit } = table.seats;
    emperor.ships(1, 'wallach-ix:0');
    expect(beneGesserit.asked).toBeUndefined();
    emperor.endsTurn();
    beneGesserit.ships(1, 'caladan:0');
    expect([beneGesserit.asked, beneGesserit.standing.advisors]).toEqual([undefined, []]);
  });
});

describe("Homeworlds: Junction's offer", () => {
  const position = () =>
    withWorlds()
      .faction('emperor', RICH)
      .faction('guild', RICH)
      .occupied('caladan', 'emperor', 2)
      .forces('carthag', { emperor: 5 });
  const offering = (fare, table = position().at('shipment')) =>
    table.seats.guild.answers('homeworlds.passage', { to: 'emperor', fare }).table;

  it.each([
    ['half', 'polar-sink:0', 5],
    ['full', 'polar-sink:0', 10],
    ['half', 'caladan:0', 3],
    ['full', 'kaitain:0', 5],
  ])('HOME-29 at %s price takes 5 from Carthag to %s for %i', (fare, to, price) => {
    const table = offering(fare);
    const { emperor, guild } = table.seats;
    lands(lifts(emperor, `passage-${fare}-board-anywhere`, 'carthag:11', 5), to);
    expect([emperor.spice, guild.spice]).toEqual([10 - price, 10 + price]);
    expect(table.forcesIn('carthag')).toEqual({});
  });

  it('HOME-29 brings invaders home, and halves a shipment from reserves', () => {
    const { emperor } = offering('half').seats;
    expect(
      lands(lifts(emperor, 'passage-half-abroad-anywhere', 'caladan:0', 2), 'kaitain:0').standing.reserves.normal,
    ).toBe(15);
    expect(offering('half').seats.emperor.ships(4, 'arrakeen:10', { way: 'passage' }).spice).toBe(8);
  });

  it('HOME-29 may be changed until it is used, which sends a draft back', () => {
    const table = offering('half');
    const emperor = lifts(table.seats.emperor, 'passage-half-board-anywhere', 'carthag:11', 1);
    expect(offering('full', table).seats.emperor.options('shipment.landing')).toEqual(['back']);
    emperor.chooses('shipment.landing', 'back');
    expect(offering('none', table).seats.emperor.options('shipment.ship').join()).not.toContain('passage');
    expect(emperor.skipsShipment().table.seats.guild.options('homeworlds.passage', 'to')).toEqual(['atreides']);
  });

  it('HOME-29 lapses when Junction goes low', () => {
    const table = offering(
      'half',
      withWorlds().faction('guild', RICH).population('junction', 5).faction('emperor', RICH).at('shipment'),
    );
    const guild = table.seats.guild.ships(1, 'arrakeen:10').endsTurn();
    expect(table.seats.emperor.options('shipment.ship').join()).not.toContain('passage');
    expect(guild.can('homeworlds.passage')).toBe(false);
  });

  it('HOME-29 reveals a No-Field token that is taken home', () => {
    const table = withWorlds().faction('richese', RICH).faction('guild').noField('carthag', 3).at('shipment');
    const { richese, guild } = table.seats;
    guild.answers('homeworlds.passage', { to: 'richese', fare: 'full' });
    richese.chooses('shipment.ship', 'passage-full-board-anywhere', {
      from: 'carthag',
      forces: { 'carthag:11/token': 1 },
    });
    lands(richese, 'richese:0');
    expect([table.forcesIn('richese'), richese.private.token, richese.standing.shownToken]).toEqual([
      { richese: 20 },
      undefined,
      3,
    ]);
  });
});
