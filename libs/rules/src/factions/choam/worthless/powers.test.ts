import type { CardId } from '@sietch/contracts';
import { scenario } from '../../../testing';

describe('CHOAM: Baliset', () => {
  const position = () =>
    scenario({ factions: ['guild', 'choam'] })
      .faction('guild', { hand: ['karama'] })
      .faction('choam', { hand: ['baliset'] })
      .forces('arrakeen', { guild: 5 })
      .forces('imperial-basin:10', { choam: 1 })
      .orders('choam', 'choam.baliset', 'play');

  it.each(['imperial-basin:10', 'carthag:11'])('CHOAM-8 cancels a move to %s, and closes the territory', (to) => {
    const table = position().only('shipment');
    const { guild, choam } = table.seats;

    guild.skipsShipment().moves({ 'arrakeen:10': 3 }, to);

    expect([table.forcesIn('arrakeen'), choam.hand]).toEqual([{ guild: 5 }, []]);
    const places = guild.destinations({ 'arrakeen:10': 3 });
    expect(places).toContain('oh-gap:10');
    expect(places.filter((id) => /imperial-basin|polar-sink/.test(id))).toEqual([]);
  });

  it('CHOAM-29 under Karama the card stays and the move is made', () => {
    const table = position().orders('guild', 'choam.worthless', 'play').only('shipment');

    table.seats.guild.skipsShipment().moves({ 'arrakeen:10': 3 }, 'imperial-basin:10');

    expect([table.forcesIn('imperial-basin'), table.seats.choam.hand]).toEqual([{ guild: 3, choam: 1 }, ['baliset']]);
  });

  it.each<CardId>(['baliset', 'shield'])('SECRET-3 a person is asked briefly, holding %s', (card) => {
    const table = scenario({ factions: ['guild', 'choam'], people: true })
      .faction('choam', { hand: [card] })
      .forces('arrakeen', { guild: 5 })
      .forces('imperial-basin:10', { choam: 1 })
      .only('shipment');

    table.seats.guild.skipsShipment().moves({ 'arrakeen:10': 3 }, 'imperial-basin:10');

    expect(table.seats.choam.options('window')).toContain('hold');
  });
});

describe('CHOAM: Jubba Cloak', () => {
  it('CHOAM-9 saves its own forces in one territory, and nothing else', () => {
    const table = scenario({ storm: 14 })
      .faction('choam', { hand: ['jubba-cloak'] })
      .forces('the-great-flat', { choam: 4, guild: 2 })
      .forces('funeral-plain', { choam: 1 })
      .spice('the-great-flat', 10)
      .orders('choam', 'choam.jubbaCloak', 'play')
      .only('storm')
      .playUntil('choam.jubbaCloak');

    table.seats.choam.answers('choam.jubbaCloak', { territory: 'the-great-flat' });

    expect([table.forcesIn('the-great-flat'), table.forcesIn('funeral-plain')]).toEqual([{ choam: 4 }, {}]);
    expect(table.public.spice).toEqual({});
  });
});

describe('CHOAM: Kulon', () => {
  const position = (place: string) =>
    scenario()
      .faction('choam', { hand: ['kulon'] })
      .faction('guild', { hand: ['karama'] })
      .forces(place, { choam: 2 });

  it.each([
    ['red-chasm:7', 'the-minor-erg:6'],
    ['arrakeen:10', 'the-great-flat:15'],
  ])('CHOAM-10 adds 1 to the range from %s', (from, to) => {
    const { choam } = position(from).only('shipment').seats;
    const usual = choam.skipsShipment().destinations({ [from]: 2 });

    choam.chooses('move.group', 'kulon');

    expect(choam.destinations({ [from]: 2 })).toEqual(expect.arrayContaining([...usual, to]));
    expect(usual).not.toContain(to);
  });

  it('CHOAM-29 a cancelled card stays, and cannot be tried again in the phase', () => {
    const { choam } = position('arrakeen').orders('guild', 'choam.worthless', 'play').only('shipment').seats;

    choam.skipsShipment().chooses('move.group', 'kulon');

    expect([choam.hand, choam.options('move.group')]).toEqual([['kulon'], ['move', 'skip']]);
  });
});

describe('CHOAM: La, La, La', () => {
  const reviving = (faction: 'atreides' | 'fremen') =>
    scenario()
      .faction('choam', { hand: ['la-la-la'] })
      .faction(faction, { spice: 6, tanks: 5 })
      .orders('choam', 'choam.laLaLa', 'play')
      .only('revival')
      .seats[faction].revives(2);

  it('CHOAM-11 the faction declares afresh, and pays for every force', () => {
    const atreides = reviving('atreides');
    expect(atreides.standing.tanks.normal).toBe(5);

    expect(atreides.revives(3).spice).toBe(0);
  });

  it('CHOAM-11 the Fremen cannot pay', () => {
    const fremen = reviving('fremen');

    expect([fremen.standing.tanks.normal, fremen.asked]).toEqual([5, undefined]);
  });
});

describe('CHOAM: Trip to Gamont', () => {
  it('CHOAM-12 TECH-8 is offered to a person when Tech Tokens make up the win', () => {
    const { choam } = scenario({ people: true, modules: ['tech-tokens'] })
      .faction('choam', { hand: ['trip-to-gamont'] })
      .faction('emperor')
      .forces('arrakeen', { guild: 1 })
      .forces('carthag', { guild: 2 })
      .techTokens('guild', 'guild', 'guild')
      .only('mentat').seats;

    expect(choam.options('window')).toContain('trip-to-gamont');
  });

  it('CHOAM-12 is offered to a person when a rival is about to win, and sends a force home before the check', () => {
    const table = scenario({ people: true })
      .faction('choam', { hand: ['trip-to-gamont'] })
      .faction('emperor')
      .forces('arrakeen', { guild: 1 })
      .forces('carthag', { guild: 2 })
      .forces('tueks-sietch', { guild: 2 })
      .only('mentat');

    table.seats.choam
      .reacts('trip-to-gamont')
      .answers('choam.tripToGamont', { target: 'guild', forces: { 'arrakeen:10/normal': 1 } });

    expect([table.forcesIn('arrakeen'), table.seats.guild.standing.reserves.normal]).toEqual([{}, 16]);
    expect(table.public.winners).toEqual([]);
  });

  it.each([
    [3, { richese: 2 }],
    [0, {}],
  ])('NOFIELD-11 a token worth %i is revealed, and a force goes if there is any', (value, left) => {
    const table = scenario({ factions: ['richese', 'choam'] })
      .faction('richese', { spice: 1 })
      .faction('choam', { hand: ['trip-to-gamont'] })
      .orders('choam', 'choam.tripToGamont', 'play')
      .at('shipment');
    table.seats.richese
      .chooses('shipment.ship', 'no-field/stronghold', { to: 'arrakeen:10', forces: { 'reserves/token': 1 } })
      .answers('richese.token', { token: String(value) });
    table.playUntil('choam.tripToGamont');

    table.seats.choam.answers('choam.tripToGamont', { target: 'richese', forces: { 'arrakeen:10/token': 1 } });

    expect(table.forcesIn('arrakeen')).toEqual(left);
  });
});

describe('CHOAM: Kull Wahad', () => {
  const position = (hand: CardId[], tanks = 0) =>
    scenario({ mode: 'advanced', modules: ['ix-cards'] })
      .faction('emperor', { hand, tanks })
      .faction('choam', { hand: ['kull-wahad'] })
      .orders('choam', 'choam.kullWahad', 'play');

  it('CHOAM-13 the Karama stays in hand, and none can be played for the rest of the phase', () => {
    const { emperor, choam } = position(['karama']).only('bidding').seats;

    emperor.chooses('bidding.bid', 'karama', { card: 'karama' });

    expect([emperor.hand, choam.hand, emperor.options('bidding.bid')]).toEqual([['karama'], [], ['pass']]);
  });

  it('CHOAM-13 a special power is stopped, and is not spent', () => {
    const table = position(['karama'], 6).at('revival');
    const { emperor } = table.seats;

    emperor.chooses('revival.revive', 'special-forces', { forces: { 'tanks/normal': 3 } });
    expect([emperor.hand, table.tanks('emperor').forces]).toEqual([['karama'], 6]);
    expect(emperor.options('revival.revive')).not.toContain('special-forces');

    table.playUntil('shipment').playUntil('revival');
    expect(emperor.options('revival.revive')).toContain('special-forces');
  });

  it('CHOAM-13 stops a card that stands in for a Karama', () => {
    const { beneGesserit } = position([])
      .faction('bene-gesserit', { hand: ['kulon'] })
      .orders('bene-gesserit', 'choam.income', 'play')
      .only('charity').seats;

    expect([beneGesserit.hand, beneGesserit.table.logged('advantage.cancelled')]).toEqual([['kulon'], []]);
  });

  it.each([
    [['karama'], 0, []],
    [['karama', 'karama'], 1, ['kull-wahad']],
  ] as [CardId[], number, CardId[]][])('CHOAM-14 only another Karama stops it: %j', (hand, won, left) => {
    const table = position(hand).orders('emperor', 'choam.worthless', 'play').only('bidding');

    table.seats.emperor.chooses('bidding.bid', 'karama', { card: 'karama' });

    expect([table.logged('auction.won').length, table.seats.choam.hand]).toEqual([won, left]);
  });

  it('CHOAM-14 a winner left unable to pay gives up the card, and the auction starts again', () => {
    const table = position(['karama']).only('bidding');
    const { emperor, choam } = table.seats;

    emperor.chooses('bidding.bid', 'bid-karama', { amount: 9, card: 'karama' });
    choam.passes();
    expect(emperor.options('karama.unpaid')).toEqual(['restart']);
    emperor.chooses('karama.unpaid', 'restart');

    expect([emperor.hand, emperor.asked, table.logged('auction.won')]).toEqual([['karama'], 'bidding.bid', []]);
  });
});
