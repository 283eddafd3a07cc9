import { scenario, type Setting } from '../../testing';

const position = (setting: Setting = {}) =>
  scenario({
    factions: ['fremen', 'guild', 'emperor'],
    ...setting,
    modules: ['discovery', ...(setting.modules ?? [])],
  });

const two = (setting: Setting = {}) => position({ factions: ['emperor', 'guild'], ...setting });

describe('Discovery: locations as territories', () => {
  it('DISC-23 nothing enters a location until it is revealed, even for a faction that has seen it', () => {
    const { fremen } = position()
      .token('cistern')
      .forces('gara-kulon', { fremen: 1 })
      .only('shipment')
      .playUntil('move.group').seats;

    expect(fremen.private.seenDiscoveries).toEqual({ 'hiereg-1': 'cistern' });
    expect(fremen.destinations({ 'gara-kulon:8': 1 })).not.toContain('cistern:0');
  });

  it.each([
    ['emperor', 'gara-kulon:8', true],
    ['emperor', 'shield-wall:8', false],
    ['fremen', 'shield-wall:8', true],
  ])('DISC-24 it is 1 territory from Gara Kulon and 2 from a neighbour: %s from %s, %s', (faction, from, reaches) => {
    const table = position({ factions: [faction, 'guild'] })
      .discovered('cistern')
      .forces(from, { [faction]: 1 })
      .only('shipment')
      .playUntil('move.group');

    expect(table.seats[faction].destinations({ [from]: 1 }).includes('cistern:0')).toBe(reaches);
  });

  it('DISC-24 DISC-28 the way out is through any sector that is clear of the storm', () => {
    const { emperor } = two({ storm: 7 })
      .discovered('shrine', { at: 'pasty-mesa:7' })
      .forces('shrine', { emperor: 1 })
      .only('shipment')
      .playUntil('move.group').seats;

    expect(emperor.destinations({ 'shrine:0': 1 })).toEqual(['pasty-mesa:5', 'pasty-mesa:6', 'pasty-mesa:8']);
  });

  it('DISC-25 DISC-28 a shipment in costs 1 a force, with the storm outside', () => {
    const table = two({ storm: 8, factions: ['emperor', 'atreides'] })
      .faction('emperor', { spice: 5 })
      .discovered('cistern')
      .only('shipment');
    const { emperor } = table.playUntil(() => table.seats.emperor.can('shipment.ship')).seats;

    emperor.ships(5, 'cistern:0');

    expect([table.forcesIn('cistern'), emperor.spice]).toEqual([{ emperor: 5 }, 0]);
  });

  it.each([
    ['plastic-basin:13', true],
    ['false-wall-west:17', false],
  ])('DISC-25 the Fremen arrive in a location in %s: %s', (at, reaches) => {
    const { fremen } = position().discovered('orgiz-processing-station', { at }).only('shipment').seats;

    expect(fremen.options('shipment.ship', 'to', 'desert/free').includes('orgiz-processing-station:0')).toBe(reaches);
  });

  it('DISC-26 a worm is ridden straight in', () => {
    const table = position()
      .discovered('shrine')
      .lastBlows('oh-gap')
      .forces('oh-gap:10', { fremen: 2 })
      .spiceDeck('shai-hulud', 'red-chasm')
      .only('spice-blow')
      .playUntil('fremen.wormRide');

    table.seats.fremen.chooses('fremen.wormRide', 'ride', { to: 'shrine:0', forces: { 'oh-gap:10/normal': 2 } });

    expect(table.forcesIn('shrine')).toEqual({ fremen: 2 });
  });

  it('DISC-27 two factions fill it, and an ally bars it', () => {
    const mayEnter = (setUp) =>
      setUp
        .discovered('cistern')
        .forces('gara-kulon', { fremen: 1 })
        .only('shipment')
        .playUntil('move.group')
        .seats.fremen.destinations({ 'gara-kulon:8': 1 })
        .includes('cistern:0');

    expect(mayEnter(position().forces('cistern', { guild: 1 }))).toBe(true);
    expect(mayEnter(position().forces('cistern', { guild: 1, emperor: 1 }))).toBe(false);
    expect(mayEnter(position().forces('cistern', { guild: 1 }).allies('fremen', 'guild'))).toBe(false);
  });

  it('DISC-27 DISC-28 its occupants fight each other, under the storm too, and nobody outside', () => {
    const table = position({ storm: 8 })
      .discovered('cistern')
      .forces('cistern', { guild: 1, emperor: 1 })
      .forces('gara-kulon', { fremen: 1 })
      .only('battle');

    table.fights({ guild: { leader: 'staban-tuek' }, emperor: { leader: 'bashar' } }).finishBattle();

    expect([table.forcesIn('cistern'), table.logged('battle.began').length]).toEqual([{ guild: 1 }, 1]);
  });

  it('DISC-28 storms, worms and explosions pass its occupants by, and they neither collect nor inspect outside', () => {
    const inside = (setting?) =>
      position(setting).discovered('shrine', { at: 'meridian:1' }).forces('shrine', { emperor: 2 });
    const weathered = inside({ storm: 17 })
      .edit((game) => (game.public.spiceDeck.piles[0].lastTerritory = 'meridian'))
      .spiceDeck('shai-hulud', 'red-chasm')
      .at('storm')
      .playUntil('nexus.negotiate');
    const blasted = inside({ storm: 5 })
      .faction('guild', { hand: ['lasgun', 'shield'] })
      .forces('meridian:1', { guild: 1, fremen: 1 })
      .only('battle')
      .fights({ guild: { leader: 'staban-tuek', weapon: 'lasgun', defense: 'shield' }, fremen: { leader: 'jamis' } });
    const idle = inside({ storm: 5 }).token('cistern', 'meridian:1').spice('meridian:1', 4).only('collection');

    expect(blasted.finishBattle().by).toBe('explosion');
    for (const table of [weathered, blasted]) expect(table.forcesIn('shrine')).toEqual({ emperor: 2 });
    expect([idle.seats.emperor.spice, idle.public.waitingFor]).toEqual([0, []]);
  });

  it.each([
    ['jacurutu-sietch', ['emperor']],
    ['cistern', []],
  ])('DISC-29 %s as a third stronghold makes %j the winners', (face, winners) => {
    const table = position()
      .discovered(face)
      .forces(face, { emperor: 1 })
      .forces('arrakeen', { emperor: 1 })
      .forces('carthag', { emperor: 1 })
      .only('mentat');

    expect(table.public.winners).toEqual(winners);
  });

  it('DISC-29 Jacurutu gives no income, Stronghold Card or ornithopters', () => {
    const held = () =>
      two({ mode: 'advanced', modules: ['stronghold-cards'] })
        .discovered('jacurutu-sietch')
        .forces('jacurutu-sietch', { emperor: 1 });

    expect(held().only('collection').seats.emperor.spice).toBe(0);
    expect(held().only('mentat').public.strongholdCards).toEqual({});
    const table = held().only('shipment');
    expect(table.playUntil('move.group').seats.emperor.destinations({ 'jacurutu-sietch:0': 1 })).toEqual([
      'gara-kulon:8',
    ]);
  });

  it('DISC-30 the Richese ship their 5 token into the Cistern for 1 spice, and it brings 5 forces later', () => {
    const table = position({ factions: ['richese', 'emperor'] })
      .faction('richese', { spice: 5 })
      .discovered('cistern')
      .only('shipment');
    const { richese } = table.seats;

    richese.shipsToken('cistern:0', 5);
    expect([richese.spice, richese.standing.reserves.normal, table.forcesIn('cistern')]).toEqual([
      4,
      20,
      { richese: 1 },
    ]);

    richese.answers('richese.reveal', {});
    expect([richese.spice, richese.standing.reserves.normal, table.forcesIn('cistern')]).toEqual([
      4,
      15,
      { richese: 5 },
    ]);
  });
});

describe('Discovery: the Cistern and Orgiz', () => {
  const ORGIZ = 'orgiz-processing-station';
  const purses = (table) => Object.fromEntries(table.public.order.map((id) => [id, table.seats[id].spice]));
  const piles = (setting?) =>
    position(setting)
      .discovered(ORGIZ)
      .forces(ORGIZ, { emperor: 1 })
      .spice('red-chasm:7', 2)
      .spice('oh-gap:10', 2)
      .spice('south-mesa:5', 2)
      .spice('broken-land:12', 2);

  it.each([
    [{ emperor: 1 }, { emperor: 2, guild: 0 }],
    [
      { emperor: 1, guild: 1 },
      { emperor: 0, guild: 0 },
    ],
  ])('DISC-35 with %j in the Cistern it pays %j', (forces, paid) => {
    expect(purses(two().discovered('cistern').forces('cistern', forces).only('collection'))).toEqual(paid);
  });

  it('DISC-35 advisors do not contest it, and are paid once they are left alone', () => {
    const watched = () =>
      position({ mode: 'advanced', factions: ['emperor', 'bene-gesserit'] })
        .discovered('cistern')
        .advisors('cistern', 1)
        .forces('cistern', { emperor: 1 });
    expect(purses(watched().only('collection'))).toEqual({ emperor: 2, 'bene-gesserit': 0 });

    const table = watched().at('shipment').playUntil('move.group');
    table.seats.emperor.moves({ 'cistern:0': 1 }, 'gara-kulon:8').table.playUntil(() => table.public.turn === 3);

    expect(table.logged('discovery.cistern').map(({ faction }) => faction)).toEqual(['bene-gesserit']);
  });

  it('DISC-36 DISC-37 rivals, an ally among them, collect from three piles and the occupant from one, so it takes 3', () => {
    const table = piles({ mode: 'advanced' })
      .allies('emperor', 'guild')
      .spice('funeral-plain:15', 6)
      .forces('red-chasm:7', { guild: 1 })
      .forces('oh-gap:10', { fremen: 1 })
      .forces('south-mesa:5', { fremen: 1 })
      .forces('broken-land:12', { emperor: 1 })
      .forces('tueks-sietch', { fremen: 1 })
      .only('collection');

    expect(purses(table)).toEqual({ emperor: 2 + 3, guild: 2 - 1, fremen: 4 - 2 + 1 });
    expect(table.seats.guild.log.filter(({ kind }) => kind === 'discovery.orgiz')).toHaveLength(3);
  });

  it('DISC-38 with two occupants Orgiz takes nothing', () => {
    const table = piles().forces(ORGIZ, { guild: 1 }).forces('oh-gap:10', { fremen: 1 }).only('collection');

    expect(purses(table)).toEqual({ emperor: 0, guild: 0, fremen: 2 });
  });

  it('DISC-39 a lot that Ecaz shares is not taxed, and its other piles are', () => {
    const table = piles({ factions: ['ecaz', 'guild', 'emperor'] })
      .allies('ecaz', 'guild')
      .forces('oh-gap:10', { ecaz: 1, guild: 1 })
      .forces('red-chasm:7', { ecaz: 1 })
      .only('collection');

    table.playUntil(() => table.public.waitingFor.length === 0);

    expect(table.logged('discovery.orgiz').map(({ data }) => data)).toEqual([
      { payer: 'ecaz', location: 'red-chasm:7' },
    ]);
  });
});

describe('Discovery: Jacurutu Sietch', () => {
  const SIETCH = 'jacurutu-sietch';
  const sietch = (forces, setting?) => two(setting).discovered(SIETCH).forces(SIETCH, forces);
  const paid = (table) => table.logged('discovery.jacurutu').map(({ faction, data }) => [faction, data.amount]);

  it("DISC-40 the winner takes 1 spice for each of the loser's undialed forces, and none for its own", () => {
    const table = sietch({ emperor: 5, guild: 6 })
      .faction('emperor', { tanks: 3 })
      .only('battle')
      .fights({ emperor: { leader: 'bashar', dial: 2 }, guild: { leader: 'staban-tuek', dial: 1 } });
    table.finishBattle();

    expect([paid(table), table.seats.guild.spice]).toEqual([[['guild', 3]], 3]);
  });

  it('DISC-40 a win by traitor counts, and a win in another location does not', () => {
    const plans = { emperor: { leader: 'bashar', dial: 1 }, guild: { leader: 'staban-tuek' } };
    const betrayed = sietch({ emperor: 5, guild: 1 })
      .faction('guild', { traitors: ['bashar'] })
      .only('battle')
      .fights(plans, 'guild');
    const elsewhere = two()
      .discovered('cistern')
      .forces('cistern', { emperor: 5, guild: 1 })
      .only('battle')
      .fights(plans);

    for (const table of [betrayed, elsewhere]) table.finishBattle();
    expect([paid(betrayed), paid(elsewhere)]).toEqual([[['guild', 4]], []]);
  });

  it('DISC-40 forces that a Diplomat leads away give nothing', () => {
    const table = sietch({ emperor: 5, guild: 6 }, { modules: ['leader-skills'] })
      .skill('diplomat', 'bashar')
      .only('battle');
    table.playUntil('skill.stance');
    table.seats.emperor.chooses('skill.stance', 'behind');
    table.fights({ emperor: { leader: 'bashar', dial: 1 }, guild: { leader: 'staban-tuek' } });

    table.seats.emperor.chooses('skill.diplomatRetreat', 'retreat', {
      to: 'gara-kulon:8',
      group: '2+0',
      normal: { [`${SIETCH}:0/normal`]: 2 },
    });
    table.finishBattle();

    expect([table.forcesIn('gara-kulon'), paid(table)]).toEqual([{ emperor: 2 }, [['guild', 2]]]);
  });

  it.each([
    ['0+1', [['guild', 1]]],
    ['1+1', []],
  ])('DISC-41 the Emperor loses on dial 2 with support 1, and names %s forces and Sardaukar', (dialed, payments) => {
    const table = sietch({ emperor: [1, 1], guild: 1 }, { mode: 'advanced' })
      .faction('emperor', { spice: 1 })
      .only('battle')
      .fights({ emperor: { leader: 'bashar', dial: 2, support: 1 }, guild: { leader: 'staban-tuek' } });

    expect(table.seats.emperor.prompt('battle.dialed').title).toContain(
      'The winner gains 1 spice for each of the rest',
    );
    table.seats.emperor.answers('battle.dialed', { dialed });
    table.finishBattle();

    expect([paid(table), table.tanks('emperor').forces]).toEqual([payments, 2]);
  });
});

describe('Discovery: the Ecological Testing Station', () => {
  const STATION = 'ecological-testing-station';
  const manned = (setting?) =>
    position({ storm: 6, ...setting })
      .discovered(STATION)
      .forces(STATION, { emperor: 1 });

  it.each([
    ['lengthen', 9],
    ['stay', 8],
    ['shorten', 7],
  ])('DISC-42 a storm in sector 6 due to move 2 is told to %s, and ends in %i', (choice, sector) => {
    const table = manned().only('storm').playUntil('discovery.testingStation');

    table.seats.emperor.chooses('discovery.testingStation', choice);

    expect(table.public.storm).toBe(sector);
  });

  it('DISC-42 it chooses after the storm cards, and before the Fremen are protected', () => {
    const table = manned({ mode: 'advanced' })
      .stormCard(2)
      .faction('guild', { hand: ['weather-control'] })
      .orders('guild', 'storm', 'ask')
      .forces('sihaya-ridge:9', { fremen: 4 })
      .only('storm');

    table.seats.guild.reacts('pass');
    table.seats.emperor.chooses('discovery.testingStation', 'lengthen');

    expect([table.forcesIn('sihaya-ridge'), table.tanks('fremen').forces]).toEqual([{ fremen: 2 }, 2]);
  });

  it('DISC-42 a No-Field that is revealed as empty gives up the choice', () => {
    const table = position({ factions: ['richese', 'guild'] })
      .discovered(STATION)
      .noField(STATION, 0)
      .only('storm')
      .playUntil('discovery.testingStation');

    table.seats.richese.answers('richese.reveal', {});

    expect([table.seats.richese.asked, table.logged('storm.moved').length]).toEqual([undefined, 1]);
  });

  it("DISC-43 it shortens a card's 1 to 0", () => {
    const table = manned({ mode: 'advanced' }).stormCard(1).only('storm');

    table.seats.emperor.chooses('discovery.testingStation', 'shorten');

    expect(table.public.storm).toBe(6);
  });

  it('DISC-43 there is no choice after Weather Control, or with two occupants', () => {
    const controlled = manned({ mode: 'advanced' })
      .faction('guild', { hand: ['weather-control'] })
      .orders('guild', 'storm', 'play')
      .only('storm');
    controlled.seats.guild.answers('weather-control.distance', { distance: 1 });
    const contested = manned({ mode: 'advanced' }).forces(STATION, { guild: 1 }).only('storm');

    for (const table of [controlled, contested]) expect([table.public.storm, table.public.waitingFor]).toEqual([7, []]);
  });
});
