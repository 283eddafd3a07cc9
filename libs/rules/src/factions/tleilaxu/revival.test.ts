import { leadersOf } from '@sietch/catalog';
import { Refusal } from '@sietch/contracts';
import { scenario, type Holdings, type Scenario, type Setting } from '../../testing';

const REVIVE = 'revival.revive';
const RAISE = 'tleilaxu.raiseLimits';

const reviving = (tleilaxu: Holdings, guild: Holdings = {}, setting: Setting = {}) =>
  scenario(setting).faction('tleilaxu', tleilaxu).faction('guild', guild);
const seatsOf = (position: Scenario) => position.only('revival').playUntil(REVIVE).seats;
/** The Atreides cancel the first use of an advantage. */
const opposed = (position: Scenario, trigger: string) =>
  position.faction('atreides', { hand: ['karama'] }).orders('atreides', trigger, 'play');

describe('Tleilaxu: their own revivals', () => {
  it('TLX-1 TLX-12 two forces are free, and any number more cost the bank half', () => {
    const { tleilaxu, guild } = seatsOf(reviving({ spice: 10, tanks: 9 }));
    expect(tleilaxu.field(REVIVE, 'forces', 'forces')).toMatchObject({
      max: 9,
      prices: [0, 0, 0, 1, 2, 3, 4, 5, 6, 7],
    });

    tleilaxu.revives(9);

    // They gain 1 for their own free revival.
    expect([tleilaxu.spice, guild.spice, tleilaxu.standing.tanks.normal]).toEqual([10 - 7 + 1, 0, 0]);
  });

  it('TLX-11 TLX-13 any number of leaders return at once, each at half its strength: Zoal for 2', () => {
    const dead = ['zoal', 'blin', 'hidar-fen-ajidica', 'hidar-fen-ajidica'];
    const { tleilaxu } = seatsOf(reviving({ spice: 10, dead }));

    expect(tleilaxu.revivesLeader('zoal').spice).toBe(8);
    expect(tleilaxu.revivesLeader('blin').spice).toBe(7);
    expect(tleilaxu.revivesLeader('hidar-fen-ajidica').spice).toBe(5);
  });

  it('TLX-25 Karama holds their limit at 3 for the phase, and what was revived stands', () => {
    const { tleilaxu, atreides } = seatsOf(opposed(reviving({ spice: 10, tanks: 9 }), 'tleilaxu.limits'));

    tleilaxu.revives(2).revives(4);

    expect([atreides.hand, tleilaxu.standing.tanks.normal, tleilaxu.spice]).toEqual([[], 7, 11]);
    expect(tleilaxu.bounds(REVIVE, 'forces', 'forces')).toEqual([1, 1]);
  });

  it('TLX-26 Karama puts that revival at full price, to be declared afresh, and no other', () => {
    const { tleilaxu } = seatsOf(opposed(reviving({ spice: 10, tanks: 5, dead: ['wykk'] }), 'tleilaxu.halfPrice'));

    expect(tleilaxu.revives(5).spice).toBe(10);
    expect(tleilaxu.revives(5).spice).toBe(10 - 6 + 1);
    expect(tleilaxu.revivesLeader('wykk').spice).toBe(4);
  });

  it('TLX-28 Karama stops one early leader, unpaid, and another can be revived', () => {
    const { tleilaxu } = seatsOf(opposed(reviving({ spice: 10, dead: ['wykk', 'zoal'] }), 'tleilaxu.earlyRevival'));

    expect(tleilaxu.revivesLeader('zoal').spice).toBe(10);

    expect(tleilaxu.options(REVIVE, 'leader', 'leader')).toEqual(['wykk']);
  });

  it('TLX-28 it cannot touch the one leader that the normal rules allow', () => {
    const position = reviving({ spice: 10, dead: leadersOf('tleilaxu') });
    const { tleilaxu, atreides } = seatsOf(opposed(position, 'tleilaxu.earlyRevival'));

    expect([tleilaxu.revivesLeader('zoal').spice, atreides.hand]).toEqual([8, ['karama']]);
    expect([tleilaxu.revivesLeader('wykk').spice, atreides.hand]).toEqual([8, []]);
  });
});

describe("Tleilaxu: others' revivals", () => {
  it('TLX-14 they are paid for forces and leaders', () => {
    const { tleilaxu, guild } = seatsOf(reviving({}, { spice: 10, tanks: 3, dead: leadersOf('guild') }));

    guild.revives(3).revivesLeader('staban-tuek');

    expect([guild.spice, tleilaxu.spice]).toEqual([1, 4 + 1 + 5]);
    expect(guild.log.at(-1)?.text).toBe('The Guild revived Staban Tuek for 5 spice, paid to the Tleilaxu.');
  });

  it.each([
    ['guild', 4],
    ['tleilaxu', 0],
  ] as const)('TLX-14 of what the Emperor pays for two forces of the %s, they get %i', (ally, gain) => {
    const table = reviving({ tanks: 2 }, { tanks: 2 })
      .faction('emperor', { spice: 4 })
      .allies('emperor', ally)
      .only('revival');
    table.playUntil('emperor.allyRevivals').seats.emperor.answers('emperor.allyRevivals', { count: 2 });

    table.seats[ally].chooses(REVIVE, 'emperor', { forces: { 'tanks/normal': 2 } });

    expect([table.seats.emperor.spice, table.seats.tleilaxu.spice]).toEqual([0, gain]);
  });

  it('TLX-15 they take 1 for each faction that revives for free, however it splits', () => {
    const { tleilaxu, guild, fremen } = seatsOf(reviving({ tanks: 2 }, { tanks: 1 }).faction('fremen', { tanks: 3 }));

    fremen.revives(1).revives(2);
    expect(tleilaxu.spice).toBe(1);
    guild.revives(1);
    expect(tleilaxu.revives(1).revives(1).spice).toBe(3);
  });

  it("TLX-15 they take 1 for the Tleilaxu Ghola card, and nothing for the Emperor's special Karama", () => {
    const position = reviving({}, {}, { mode: 'advanced' }).faction('emperor', {
      tanks: 3,
      hand: ['karama', 'tleilaxu-ghola'],
    });
    const { tleilaxu, emperor } = seatsOf(position);

    emperor.chooses(REVIVE, 'special-forces', { forces: { 'tanks/normal': 1 } });
    expect(tleilaxu.spice).toBe(0);
    emperor.chooses('tleilaxu-ghola', 'ghola-forces', { forces: { 'tanks/normal': 1 } });
    expect(tleilaxu.spice).toBe(1);
  });

  const crowded = () => reviving({}, { spice: 20, tanks: 9 }).faction('fremen', { spice: 20, tanks: 9 });

  it('TLX-16 they raise the limit to 5 for those they name, for one phase, with no more free', () => {
    const table = crowded().at('revival');
    const { tleilaxu, guild, fremen } = table.seats;

    tleilaxu.answers(RAISE, { factions: ['guild'] });

    expect(guild.field(REVIVE, 'forces', 'forces')).toMatchObject({ max: 5, prices: [0, 0, 2, 4, 6, 8] });
    expect(fremen.bounds(REVIVE, 'forces', 'forces')).toEqual([1, 3]);
    table.playUntil('storm').playUntil(REVIVE);
    expect(guild.bounds(REVIVE, 'forces', 'forces')).toEqual([1, 3]);
  });

  it('TLX-17 the Fremen may pay beyond their free revivals', () => {
    const { tleilaxu, fremen } = crowded().only('revival').seats;

    tleilaxu.answers(RAISE, { factions: ['fremen'] });

    expect(fremen.revives(5).spice).toBe(16);
  });

  it('TLX-25 Karama takes back every limit that they raised', () => {
    const { tleilaxu, guild, fremen } = opposed(crowded(), 'tleilaxu.limits').only('revival').seats;
    tleilaxu.answers(RAISE, { factions: ['guild', 'fremen'] });

    expect(guild.revives(5).spice).toBe(20);

    expect([guild, fremen].map((seat) => seat.bounds(REVIVE, 'forces', 'forces')[1])).toEqual([3, 3]);
  });

  it('TLX-27 Karama sends one price to the bank, with no spice for its free part', () => {
    const { tleilaxu, guild } = seatsOf(opposed(reviving({}, { spice: 10, tanks: 3 }), 'tleilaxu.income'));

    expect([guild.revives(2).spice, tleilaxu.spice]).toEqual([8, 0]);
    expect([guild.revives(1).spice, tleilaxu.spice]).toEqual([6, 2]);
  });
});

describe('Tleilaxu: half price for the ally', () => {
  const allied = (dead = leadersOf('guild')) => reviving({}, { spice: 10, tanks: 3, dead }).allies('tleilaxu', 'guild');

  it.each([
    ['grant', 2 + 3],
    ['skip', 4 + 5],
  ])('TLX-19 after "%s", three forces and Staban Tuek cost %i, paid to the Tleilaxu', (answer, price) => {
    const { tleilaxu, guild } = allied().only('revival').seats;
    tleilaxu.chooses('tleilaxu.allyPrice', answer);

    guild.revives(3).revivesLeader('staban-tuek');

    expect([guild.spice, tleilaxu.spice]).toEqual([10 - price, price + 1]);
  });

  it('TLX-19 IX-10 an odd total is rounded up: two paid cyborgs cost 3, and one costs 2', () => {
    const table = scenario()
      .faction('ixians', { spice: 9, tanks: [1, 3] })
      .allies('tleilaxu', 'ixians')
      .only('revival');
    const { tleilaxu, ixians } = table.playUntil('tleilaxu.allyPrice').seats;

    tleilaxu.chooses('tleilaxu.allyPrice', 'grant');

    expect(ixians.field(REVIVE, 'forces', 'elite')).toMatchObject({ prices: [0, 0, 2, 3] });
  });

  it('TLX-19 an agreed price is not halved', () => {
    const { tleilaxu, guild } = allied(['staban-tuek']).only('revival').seats;
    tleilaxu.chooses('tleilaxu.allyPrice', 'grant');

    guild.chooses(REVIVE, 'request', { leader: 'staban-tuek' });
    tleilaxu.chooses('tleilaxu.price', 'price', { price: 6 });

    expect(guild.chooses('tleilaxu.deal', 'accept').spice).toBe(4);
  });

  it("TLX-26 Karama stops the ally's half price too", () => {
    const { tleilaxu, guild } = opposed(allied(), 'tleilaxu.halfPrice').only('revival').seats;
    tleilaxu.chooses('tleilaxu.allyPrice', 'grant');

    expect(guild.revivesLeader('staban-tuek').spice).toBe(10);
    expect(guild.revivesLeader('staban-tuek').spice).toBe(5);
  });
});

describe('Tleilaxu: bargaining for a leader', () => {
  const mourning = () => reviving({}, { spice: 6, tanks: 1, dead: ['staban-tuek', 'esmar-tuek'] }).faction('emperor');

  function quoted(price: number | null, leader = 'staban-tuek', position = mourning()) {
    const seats = seatsOf(position);
    seats.guild.chooses(REVIVE, 'request', { leader });
    seats.tleilaxu.chooses('tleilaxu.price', ...(price === null ? ['skip'] : ['price', { price }]));
    return seats;
  }

  it.each([0, 6])("TLX-18 at a price of %i the leader returns, as the turn's one leader", (price) => {
    const { guild, tleilaxu } = quoted(price);

    guild.chooses('tleilaxu.deal', 'accept');

    expect([guild.spice, tleilaxu.spice]).toEqual([6 - price, price]);
    expect(guild.table.tanks('guild').leaders).toEqual(['esmar-tuek']);
    expect(guild.options(REVIVE)).toEqual(['forces', 'done']);
  });

  it('TLX-18 a price beyond its means can only be declined, and each leader is asked for once a turn', () => {
    const { guild } = quoted(7);

    expect(() => guild.chooses('tleilaxu.deal', 'accept')).toThrow(Refusal);
    guild.chooses('tleilaxu.deal', 'skip');

    expect(guild.options(REVIVE, 'leader', 'request')).toEqual(['esmar-tuek']);
    expect(guild.chooses(REVIVE, 'done').private.declared).toEqual({});
  });

  it('TLX-18 others learn neither the leader asked for, nor the price, nor of a refusal', () => {
    const declined = [quoted(3), quoted(null, 'esmar-tuek')];
    const paid = [quoted(0), quoted(5)];
    for (const { guild } of declined) guild.chooses('tleilaxu.deal', 'skip');
    for (const { guild } of paid) guild.chooses('tleilaxu.deal', 'accept');

    for (const [one, other] of [declined, paid]) expect(one.emperor.sees).toEqual(other.emperor.sees);
  });

  it('TLX-18 the Kwisatz Haderach can be asked for, and a leader that is due cannot', () => {
    const position = reviving({}, { spice: 5, dead: leadersOf('guild') }, { mode: 'advanced' })
      .kwisatzHaderach()
      .faction('atreides', { dead: ['kwisatz-haderach'] });
    const { atreides, guild } = seatsOf(position);

    expect(atreides.options(REVIVE, 'leader', 'request')).toEqual(['kwisatz-haderach']);
    expect(guild.options(REVIVE)).toEqual(['leader', 'done']);
  });

  it('TLX-28 Karama stops the deal, unpaid, and another leader can be asked for', () => {
    const { guild } = quoted(4, 'staban-tuek', opposed(mourning(), 'tleilaxu.earlyRevival'));

    guild.chooses('tleilaxu.deal', 'accept');

    expect([guild.spice, guild.table.tanks('guild').leaders.length]).toEqual([6, 2]);
    expect(guild.options(REVIVE, 'leader', 'request')).toEqual(['esmar-tuek']);
  });
});

describe('Tleilaxu: special Karama', () => {
  const watching = () =>
    scenario({ mode: 'advanced' })
      .faction('tleilaxu', { hand: ['karama', 'karama'] })
      .orders('tleilaxu', 'tleilaxu.special', 'play');

  it('TLX-23 it cancels a revival unpaid, bars the rest, and works once a game', () => {
    const position = watching()
      .faction('guild', { spice: 9, tanks: 3, dead: leadersOf('guild') })
      .faction('fremen', { tanks: 3 });
    const { guild, fremen, tleilaxu } = seatsOf(position);

    guild.revives(3);

    expect([guild.spice, guild.standing.tanks.normal, guild.asked]).toEqual([9, 3, undefined]);
    expect([fremen.revives(3).standing.tanks.normal, tleilaxu.hand]).toEqual([0, ['karama']]);
  });

  it('TLX-23 it bars what the Emperor would pay for, and frees his spice', () => {
    const table = watching()
      .faction('guild', { tanks: 3 })
      .faction('emperor', { spice: 6 })
      .allies('emperor', 'guild')
      .only('revival');
    const { guild, emperor } = table.seats;
    emperor.answers('emperor.allyRevivals', { count: 3 });

    guild.chooses(REVIVE, 'emperor', { forces: { 'tanks/normal': 2 } });

    expect([guild.asked, guild.standing.tanks.normal, emperor.spice, emperor.private.reserved]).toEqual([
      undefined,
      3,
      6,
      {},
    ]);
  });

  it("TLX-23 the Tleilaxu Ghola card and the Emperor's special Karama still work", () => {
    const position = watching().edit(({ sealed }) => sealed.treachery.deck.push('karama'));
    const { emperor } = seatsOf(position.faction('emperor', { tanks: 3, hand: ['karama', 'tleilaxu-ghola'] }));

    emperor.revives(1);

    expect(emperor.options(REVIVE)).toEqual(['special-forces', 'done']);
    expect(emperor.can('tleilaxu-ghola')).toBe(true);
  });
});
