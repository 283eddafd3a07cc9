import { scenario, type Setting } from '../../testing';

const position = (setting: Setting = {}) =>
  scenario({
    factions: ['fremen', 'guild', 'emperor'],
    ...setting,
    modules: ['discovery', ...(setting.modules ?? [])],
  });

const atShrine = (faction, hand, others = ['guild']) =>
  position({ mode: 'advanced', factions: [faction, ...others] })
    .discovered('shrine')
    .faction(faction, { hand, spice: 3 })
    .forces('shrine', { [faction]: 1 });

const played = (table) => table.logged('card.played').map(({ text }) => text);

describe('Discovery: the Shrine', () => {
  it.each([
    ['shrine', 3],
    ['gara-kulon', 0],
  ])('DISC-44 from %s, Truthtrance cancels the safety of %i Fremen', (place, dead) => {
    const table = position()
      .discovered('shrine')
      .faction('guild', { hand: ['truthtrance'] })
      .orders('guild', 'fremen.wormSafety', 'play')
      .forces('shrine', { emperor: 1 })
      .forces(place, { guild: 1 })
      .lastBlows('oh-gap')
      .forces('oh-gap:10', { fremen: 3 })
      .spiceDeck('shai-hulud', 'red-chasm')
      .only('spice-blow');

    expect(table.tanks('fremen').forces).toBe(dead);
  });

  it('DISC-44 DISC-45 Truthtrance buys a card, and is discarded as itself', () => {
    const table = atShrine('emperor', ['truthtrance']).treacheryDeck('lasgun').only('bidding');

    table.seats.emperor.chooses('bidding.bid', 'karama', { card: 'truthtrance' });

    expect([table.seats.emperor.hand, table.public.treachery.top]).toEqual([['lasgun'], 'truthtrance']);
    expect(played(table)).toEqual(['The Emperor played Truthtrance as a Karama to take the card.']);
  });

  it('DISC-44 a card that backs a bid cannot also ask a question', () => {
    const { emperor } = atShrine('emperor', ['karama']).only('bidding').seats;
    expect(emperor.can('truthtrance')).toBe(true);

    emperor.chooses('bidding.bid', 'bid-karama', { amount: 9, card: 'karama' });

    expect(emperor.can('truthtrance')).toBe(false);
  });

  /** The Emperor wins with a bid that Truthtrance backs, and has been sent home from the Shrine by then. */
  function evicted(hand) {
    const table = position({ factions: ['emperor', 'ecaz', 'guild'], modules: ['nexus-cards'] })
      .discovered('shrine')
      .allies('ecaz', 'emperor')
      .faction('emperor', { hand })
      .faction('guild', { nexusCard: 'ecaz' })
      .forces('shrine', { emperor: 1, ecaz: 1 })
      .treacheryDeck('lasgun')
      .only('bidding');
    table.seats.emperor.chooses('bidding.bid', 'bid-karama', { amount: 9, card: 'truthtrance' });
    table.seats.guild.answers('nexus-card.ecaz.part', { territory: 'shrine' });
    return table.playUntil(() => table.logged('auction.restarted').length + table.logged('auction.won').length > 0);
  }

  it('DISC-45 a Truthtrance that backs a bid cannot pay once its holder has left, and the auction starts again', () => {
    const table = evicted(['truthtrance']);
    const { emperor } = table.seats;

    expect([emperor.hand, emperor.private.reserved]).toEqual([['truthtrance'], {}]);
    expect(table.logged('auction.restarted').map(({ rule }) => rule)).toEqual(['DISC-45']);
  });

  it('DISC-45 KARAMA-4 a Karama in the same hand must pay in its place', () => {
    expect(evicted(['truthtrance', 'karama']).seats.emperor.hand).toEqual(['truthtrance', 'lasgun']);
  });

  it('DISC-44 CHOAM-14 Kull Wahad stops a Truthtrance that would pay, and is why the auction starts again', () => {
    const table = position({ factions: ['emperor', 'choam'], modules: ['ix-cards'] })
      .discovered('shrine')
      .faction('emperor', { hand: ['truthtrance'] })
      .faction('choam', { hand: ['kull-wahad'] })
      .orders('choam', 'choam.kullWahad', 'play')
      .forces('shrine', { emperor: 1 })
      .only('bidding');
    table.seats.emperor.chooses('bidding.bid', 'bid-karama', { amount: 9, card: 'truthtrance' });

    table.playUntil(() => table.logged('auction.restarted').length > 0);

    expect(table.logged('auction.restarted').map(({ rule }) => rule)).toEqual(['CHOAM-14']);
  });

  it('DISC-44 Truthtrance halves a shipment', () => {
    const { emperor } = atShrine('emperor', ['truthtrance'], ['atreides']).only('shipment').seats;

    emperor.ships(6, 'arrakeen:10', { way: 'reserves+karama', card: 'truthtrance' });

    expect([emperor.spice, emperor.hand]).toEqual([0, []]);
  });

  it.each([
    [
      'emperor',
      'revival',
      (seat) => seat.chooses('revival.revive', 'special-truthtrance-forces', { forces: { 'tanks/normal': 3 } }),
    ],
    [
      'harkonnen',
      'bidding',
      (seat) => seat.answers('harkonnen.special', { card: 'truthtrance', target: 'guild', count: 1 }),
    ],
    ['choam', 'shipment', (seat) => seat.answers('choam.special', { card: 'truthtrance', cards: { shield: 1 } })],
    ['richese', 'shipment', (seat) => seat.answers('richese.special', { card: 'distrans', with: 'truthtrance' })],
    ['fremen', 'spice-blow', (seat) => seat.reacts('truthtrance')],
    [
      'ixians',
      'shipment',
      (seat) => {
        seat.answers('ixians.special', { card: 'truthtrance', to: 'arsunt:11' });
        seat.chooses('ixians.route', 'relocate', { route: seat.options('ixians.route', 'route', 'relocate')[0] });
      },
    ],
  ])('DISC-44 %s may spend Truthtrance on the special power, and keep a Karama', (faction, phase, use) => {
    const setUp = atShrine(faction, ['karama', 'truthtrance', 'shield'], ['atreides', 'guild']).faction('guild', {
      hand: ['snooper'],
    });
    if (faction === 'emperor') setUp.faction('emperor', { tanks: 3, spice: 3 });
    if (faction === 'fremen') setUp.orders('fremen', 'fremen.special', 'ask');
    if (faction === 'ixians') setUp.forces('hidden-mobile-stronghold', { ixians: 1 });
    const table = setUp.only(phase);
    const seat = table.seats[faction];
    if (phase === 'shipment') table.playUntil(() => seat.asked === 'shipment.ship');

    use(seat);

    expect(played(table)).toEqual([expect.stringMatching(/played Truthtrance as a special power/)]);
    expect(seat.hand).toContain('karama');
  });

  it('DISC-45 a Karama asks a question, which is answered after its forces have left; a worthless card cannot', () => {
    const table = atShrine('bene-gesserit', ['karama', 'baliset'], ['emperor']).only('shipment');
    const { beneGesserit, emperor } = table.seats;
    expect(beneGesserit.options('truthtrance', 'card')).toEqual(['karama']);

    beneGesserit.answers('truthtrance', { card: 'karama', target: 'emperor', about: 'text' });
    beneGesserit.chooses('truthtrance.question', 'ask', { question: 'Will you?' });
    delete beneGesserit.standing.forces['shrine:0'];
    emperor.chooses('truthtrance.honour', 'yes');

    expect([beneGesserit.hand, table.public.treachery.top]).toEqual([['baliset'], 'karama']);
    expect(played(table)).toEqual(['The Bene Gesserit played Karama as a Truthtrance on the Emperor.']);
  });

  it('DISC-44 advisors get nothing from it', () => {
    const { beneGesserit } = position({ mode: 'advanced', factions: ['bene-gesserit', 'guild'] })
      .discovered('shrine')
      .faction('bene-gesserit', { hand: ['karama'] })
      .advisors('shrine', 1)
      .forces('shrine', { guild: 1 })
      .only('shipment').seats;

    expect(beneGesserit.can('truthtrance')).toBe(false);
  });
});
