import { CLASSIC_FACTIONS, Refusal, type FactionId, type Mode } from '@sietch/contracts';
import { triggersFor } from '../../play';
import { scenario, type Setting, type TestTable } from '../../testing';

const advanced = (factions: FactionId[], setting: Setting = {}) => scenario({ mode: 'advanced', factions, ...setting });

describe('The Advanced game', () => {
  it.each<[Mode, boolean]>([
    ['basic', false],
    ['advanced', true],
  ])('ADV-1 the %s game has all of its additions: %s', (mode, has) => {
    const table = scenario({ mode, factions: [...CLASSIC_FACTIONS] })
      .faction('emperor', { spice: 5 })
      .forces('tueks-sietch', { guild: 1 })
      .forces('sietch-tabr', { emperor: 2, guild: 1 })
      .spiceDeck('red-chasm', 'oh-gap')
      .at('storm');
    const stormDeck = table.public.phase !== 'storm';
    const dial = table.playUntil('battle.plan').seats.emperor.field('battle.plan', 'dial');
    table.playUntil(() => table.public.turn === 3);

    expect({
      stormDeck,
      secondBlow: 'oh-gap:10' in table.public.spice,
      support: dial.type === 'choice',
      income: table.logged('spice.income').length > 0,
      advantages: table.seats.emperor.standing.reserves.elite > 0,
      specialKarama: triggersFor(table.game, 'guild').some(({ id }) => id === 'guild.special'),
    }).toEqual({ stormDeck: has, secondBlow: has, support: has, income: has, advantages: has, specialKarama: has });
  });
});

describe('Advanced: the storm deck', () => {
  it('ADV-2 with the Fremen in play turn 1 is dialed, and later turns are not', () => {
    expect(advanced(['fremen', 'guild'], { turn: 1 }).at('storm').seats.guild.asked).toBe('storm.dial');
    expect(advanced(['fremen', 'guild']).stormCard(6).at('storm').public.storm).toBe(7);
  });

  it('ADV-2 without them the storm is dialed all game', () => {
    expect(advanced(['emperor', 'guild']).at('storm').seats.guild.bounds('storm.dial', 'dial')).toEqual([1, 3]);
  });

  it('ADV-2 ADV-3 the next card is drawn from all of 1 to 6, the one just used included', () => {
    const drawn = Array.from({ length: 50 }, (_, seed) => {
      const table = advanced(['fremen', 'guild'], { seed }).stormCard(3).at('storm');
      return table.seats.fremen.private.nextStorm;
    });

    expect([...new Set(drawn)].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it('ADV-3 SECRET-1 it stays face down, and the next Storm phase reveals it as the distance', () => {
    const table = advanced(['fremen', 'guild']).stormCard(2).at('storm');
    const { fremen, guild } = table.seats;
    const card = fremen.private.nextStorm ?? 0;

    expect(guild.private.nextStorm).toBeUndefined();
    expect(guild.log.filter(({ kind }) => kind === 'storm.foreseen')).toEqual([]);

    table.playUntil(() => table.public.turn === 3);
    expect(table.public.storm).toBe(1 + 2 + card);
  });

  it('ADV-3 none is drawn in the last turn', () => {
    expect(advanced(['fremen', 'guild'], { turn: 10 }).at('storm').logged('storm.foreseen')).toEqual([]);
  });

  it('ADV-3 the storm cards follow the reveal, and the card is used up even if Weather Control replaces it', () => {
    const table = advanced(['fremen', 'guild'])
      .faction('guild', { hand: ['weather-control'] })
      .orders('guild', 'storm', 'ask')
      .stormCard(5)
      .at('storm');
    const { guild } = table.seats;

    expect(guild.log.at(-1)?.text).toBe('The storm card showed 5.');
    guild.reacts('weather-control').answers('weather-control.distance', { distance: 0 });

    expect(table.public.storm).toBe(1);
    expect(table.logged('storm.foreseen')).toHaveLength(1);
  });
});

describe('Advanced: the double spice blow', () => {
  const THREE: FactionId[] = ['emperor', 'harkonnen', 'fremen'];
  const piles = (table: TestTable) => table.public.spiceDeck.piles.map(({ cards }) => cards);

  it('ADV-4 one deck is drawn for pile A, and then for pile B', () => {
    const table = advanced(THREE, { turn: 1 }).spiceDeck('red-chasm', 'oh-gap', 'south-mesa').at('spice-blow');

    expect(piles(table)).toEqual([['red-chasm'], ['oh-gap']]);
    expect(table.public.spice).toEqual({ 'red-chasm:7': 8, 'oh-gap:10': 6 });
  });

  it.each([
    [['shai-hulud', 'south-mesa', 'broken-land'], 'red-chasm'],
    [['south-mesa', 'shai-hulud', 'broken-land'], 'oh-gap'],
  ])("ADV-5 drawing %j, the worm appears in its own pile's last territory, %s", (cards, territory) => {
    const table = advanced(THREE)
      .lastBlows('red-chasm', 'oh-gap')
      .spiceDeck(...cards)
      .at('spice-blow')
      .playUntil('bidding');

    expect(table.logged('worm.appeared').map(({ data }) => data)).toEqual([{ card: 'shai-hulud', territory }]);
    expect(table.logged('nexus.opened')).toHaveLength(1);
  });

  it("ADV-6 pile A's Nexus and rides are finished before pile B is drawn, which has its own", () => {
    const table = advanced(THREE)
      .lastBlows('red-chasm', 'oh-gap')
      .forces('red-chasm', { fremen: 2 })
      .forces('oh-gap:9', { emperor: 3 })
      .spiceDeck('shai-hulud', 'south-mesa', 'shai-hulud', 'broken-land')
      .at('spice-blow');
    const { fremen } = table.seats;

    expect(fremen.asked).toBe('nexus.negotiate');
    table.playUntil('fremen.wormRide');
    expect(piles(table)[1]).toEqual(['oh-gap']);

    fremen.chooses('fremen.wormRide', 'skip');
    expect(table.tanks('emperor').forces).toBe(3);
    expect(fremen.asked).toBe('nexus.negotiate');
    expect(table.playUntil('bidding').logged('worm.appeared')).toHaveLength(2);
  });

  it('ADV-7 on turn 1, worms return to the deck only after pile B', () => {
    const table = advanced(THREE, { turn: 1 })
      .spiceDeck('shai-hulud', 'red-chasm', 'shai-hulud', 'oh-gap')
      .at('spice-blow');

    expect(piles(table)).toEqual([['red-chasm'], ['oh-gap']]);
    expect(table.logged('worm.ignored')).toHaveLength(2);
    expect(table.public.spiceDeck.size).toBe(19);
  });

  it('ADV-7 BLOW-6 a reshuffle takes in both piles, and each keeps its last territory', () => {
    const table = advanced(['atreides', 'guild']).lastBlows('red-chasm', 'oh-gap').spiceCardsLeft(0).at('shipment');

    expect(table.public.spiceDeck).toMatchObject({
      size: 21,
      piles: [
        { cards: [], lastTerritory: 'red-chasm' },
        { cards: [], lastTerritory: 'oh-gap' },
      ],
    });
  });
});

describe('Advanced: stronghold income', () => {
  const board = (storm = 1) => advanced(['emperor', 'guild'], { storm });

  it.each([
    ['arrakeen', 2],
    ['carthag', 2],
    ['tueks-sietch', 1],
    ['sietch-tabr', 0],
    ['habbanya-sietch', 0],
  ])('ADV-8 %s pays %i, whatever the number of forces', (stronghold, income) => {
    expect(board().forces(stronghold, { emperor: 5 }).at('collection').seats.emperor.spice).toBe(income);
  });

  it("ADV-8 the example: Arrakeen, Tuek's Sietch and 2 forces on 8 spice yield 9", () => {
    const table = board()
      .forces('arrakeen', { emperor: 1 })
      .forces('tueks-sietch', { emperor: 1 })
      .forces('red-chasm', { emperor: 2 })
      .spice('red-chasm', 8)
      .at('collection');

    expect(table.seats.emperor.spice).toBe(6 + 2 + 1);
  });

  it('ADV-9 it is paid in storm, and in full to each of two occupants', () => {
    const { emperor, guild } = board(11).forces('carthag', { emperor: 1, guild: 1 }).at('collection').seats;

    expect([emperor.spice, guild.spice]).toEqual([2, 2]);
  });
});

describe('Advanced: elite forces', () => {
  const empire = () => advanced(['emperor', 'harkonnen']);

  it('ADV-14 an elite ships, moves and collects as one force, and the table sees which it is', () => {
    const table = empire().faction('emperor', { spice: 3 }).spice('south-mesa:5', 10).at('shipment');
    const { emperor } = table.seats;

    expect(emperor.ships([1, 2], 'tueks-sietch:5').spice).toBe(0);
    emperor.moves({ 'tueks-sietch:5': [0, 1] }, 'south-mesa:5');
    expect(emperor.standing.forces).toEqual({
      'tueks-sietch:5': { normal: 1, elite: 1 },
      'south-mesa:5': { normal: 0, elite: 1 },
    });

    table.playUntil('storm');
    expect(emperor.spice).toBe(2 + 1);
  });

  it('ADV-14 it is one force among storm losses', () => {
    const table = advanced(['fremen', 'guild'])
      .forces('cielago-south:2', { fremen: [1, 3] })
      .at('storm');

    expect(table.seats.fremen.bounds('forces.losses', 'forces')).toEqual([2, 2]);
  });

  it('ADV-14 ADV-15 one elite is revived a turn, at the usual price, and may be the free one', () => {
    const table = empire()
      .faction('emperor', { spice: 9, tanks: [3, 3] })
      .at('revival');
    const { emperor } = table.seats;

    expect(() => emperor.revives([0, 2])).toThrow(Refusal);
    expect(emperor.revives([0, 1]).spice).toBe(9);
    expect(() => emperor.revives([0, 1])).toThrow(Refusal);

    table.playUntil('storm').playUntil('revival');
    expect(emperor.revives([2, 1]).spice).toBe(9 - 4);
  });

  it('ADV-15 the limit covers Tleilaxu Ghola and the special Karama too', () => {
    const { emperor } = empire()
      .faction('emperor', { tanks: [3, 3], hand: ['tleilaxu-ghola', 'karama'] })
      .at('revival').seats;
    const elites = (count: number) => ({ forces: { 'tanks/elite': count } });

    expect(() => emperor.chooses('tleilaxu-ghola', 'ghola-forces', elites(2))).toThrow(Refusal);
    emperor.chooses('tleilaxu-ghola', 'ghola-forces', elites(1));

    expect(() => emperor.chooses('revival.revive', 'special-forces', elites(1))).toThrow(Refusal);
    expect(() => emperor.revives([0, 1])).toThrow(Refusal);
  });

  it("ADV-15 and the Emperor's alliance power", () => {
    const { emperor, fremen } = advanced(['emperor', 'fremen', 'guild'])
      .allies('emperor', 'fremen')
      .faction('emperor', { spice: 6 })
      .faction('fremen', { tanks: [4, 3] })
      .at('revival').seats;

    emperor.answers('emperor.allyRevivals', { count: 3 });
    fremen.chooses('revival.revive', 'emperor', { forces: { 'tanks/elite': 1 } });

    expect(() => fremen.revives([0, 1])).toThrow(Refusal);
  });
});

describe('Advanced: special Karama powers', () => {
  function afterSpecial() {
    const table = advanced(['emperor', 'harkonnen'])
      .faction('emperor', { tanks: 9, hand: ['karama', 'karama'] })
      .at('revival');
    table.seats.emperor.chooses('revival.revive', 'special-forces', { forces: { 'tanks/normal': 3 } });
    return table;
  }

  it('ADV-16 a Karama is publicly discarded for the power, once a game', () => {
    const table = afterSpecial();
    const { emperor, harkonnen } = table.seats;

    expect(emperor.hand).toEqual(['karama']);
    expect(harkonnen.log[0]?.text).toBe('The Emperor played Karama as a special power, to revive 3 forces for free.');
    expect(emperor.options('revival.revive')).toEqual(['forces', 'done']);

    table.playUntil('storm').playUntil('revival');
    expect(emperor.options('revival.revive')).toEqual(['forces', 'done']);
  });

  it("ADV-17 having used it does not limit a faction's ordinary Karama plays", () => {
    const table = afterSpecial().playUntil('bidding');
    const { emperor } = table.seats;

    table.playUntil(() => emperor.asked === 'bidding.bid');
    emperor.chooses('bidding.bid', 'karama', { card: 'karama' });

    expect(table.logged('auction.won')[0]).toMatchObject({ faction: 'emperor', data: { amount: 0 } });
  });

  it('ADV-17 a Karama cannot cancel it', () => {
    const table = advanced(['emperor', 'harkonnen'])
      .faction('emperor', { tanks: 9, hand: ['karama'] })
      .faction('harkonnen', { hand: ['karama'] })
      .at('revival');
    const { emperor, harkonnen } = table.seats;
    for (const { id } of triggersFor(table.game, 'harkonnen')) harkonnen.orders(id, 'ask');

    emperor.chooses('revival.revive', 'special-forces', { forces: { 'tanks/normal': 3 } });

    expect(harkonnen.asked).toBeUndefined();
    expect(table.tanks('emperor').forces).toBe(6);
  });
});
