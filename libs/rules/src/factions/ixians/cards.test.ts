import { FACTIONS, leader, leadersOf } from '@sietch/catalog';
import { scenario } from '../../testing';

const factions = ['ixians', 'guild', 'atreides'];

describe('Ixians: set-up', () => {
  const setUp = () =>
    scenario({ factions: ['ixians', 'guild', 'harkonnen'] })
      .treacheryDeck('lasgun', 'hajr', 'kulon', 'karama')
      .at('setup')
      .playUntil('ixians.startingCard');

  it('IX-1 IX-2 in Basic too they have cyborgs, and six forces inside the stronghold', () => {
    const { ixians } = setUp().playUntil('storm').seats;
    expect(ixians.standing.forces).toEqual({ 'hidden-mobile-stronghold:0': { normal: 3, elite: 3 } });
    expect(ixians.standing.reserves).toEqual({ normal: 10, elite: 4 });
    expect(ixians.spice).toBe(10);
    expect(FACTIONS.ixians).toMatchObject({ freeRevivals: 1, handLimit: 4 });
    expect(Object.fromEntries(leadersOf('ixians').map((id) => [id, leader(id).strength]))).toEqual({
      'ctair-pilru': 5,
      'tessia-vernius': 5,
      'dominic-vernius': 4,
      'kailea-vernius': 2,
      'cammar-pilru': 1,
    });
  });

  it('IX-3 they keep one of a card for each faction, and do not see the second card of the Harkonnen', () => {
    const { ixians, guild, harkonnen } = setUp().seats;
    expect(ixians.options('ixians.startingCard', 'card')).toEqual(['lasgun', 'hajr', 'kulon']);
    ixians.answers('ixians.startingCard', { card: 'hajr' });
    expect(ixians.hand).toEqual(['hajr']);
    expect([...guild.hand, harkonnen.hand[0]].sort()).toEqual(['kulon', 'lasgun']);
    expect(harkonnen.hand[1]).toBe('karama');
    expect(JSON.stringify(guild.sees)).not.toContain('hajr');
  });
});

describe('Ixians: the row', () => {
  const row = (setting = {}) => scenario({ factions, ...setting }).treacheryDeck('lasgun', 'hajr', 'kulon', 'stunner');

  it.each([
    ['top', 0],
    ['bottom', -1],
  ])('IX-4 they see one more card than the row has, and put one on the %s', (end, place) => {
    const table = row().at('bidding');
    const { ixians, guild } = table.seats;
    expect(ixians.options('ixians.putBack', 'card')).toEqual(['lasgun', 'hajr', 'kulon', 'stunner']);
    ixians.answers('ixians.putBack', { card: 'hajr', end });
    expect(table.game.sealed.treachery.deck.at(place)).toBe('hajr');
    expect(table.game.sealed.treachery.row.toSorted()).toEqual(['kulon', 'lasgun', 'stunner']);
    expect(guild.log.find(({ kind }) => kind === 'row.cardReturned').data).toEqual({ end });
    expect(JSON.stringify(guild.log)).not.toMatch(/hajr/i);
  });

  it('IX-4 they look even with a full hand', () => {
    const table = scenario({ factions })
      .faction('ixians', { hand: ['shield', 'shield', 'snooper', 'snooper'] })
      .at('bidding');
    expect(table.seats.ixians.private.seenRow).toHaveLength(3);
  });

  it('IX-5 with no card to spare they see the row and return nothing', () => {
    const table = row()
      .edit(({ sealed, public: { treachery } }) => treachery.removed.push(...sealed.treachery.deck.splice(3)))
      .at('bidding');
    expect(table.logged('row.seen')[0].data.cards).toEqual(['lasgun', 'hajr', 'kulon']);
    expect(table.game.sealed.treachery.row).toHaveLength(3);
    expect(table.seats.ixians.asked).toBe('bidding.bid');
  });

  it('IX-5 with no row they see nothing', () => {
    const table = scenario()
      .faction('ixians', { hand: Array(4).fill('shield') })
      .faction('guild', { hand: Array(4).fill('snooper') })
      .only('bidding');
    expect(table.logged('row.seen')).toEqual([]);
  });

  it('IX-17 Karama stops the look, and no extra card is drawn', () => {
    const table = row()
      .faction('guild', { hand: ['karama'] })
      .orders('guild', 'ixians.rowSight', 'play')
      .at('bidding');
    expect(table.logged('row.seen')).toEqual([]);
    expect(table.game.sealed.treachery.row).toEqual(['lasgun', 'hajr', 'kulon']);
  });
});

describe('Ixians: Technology', () => {
  const hand = ['kulon', 'shield', 'shield', 'snooper'];
  const position = (mode = 'advanced') =>
    scenario({ mode, factions })
      .faction('ixians', { hand })
      .faction('guild', { spice: 3, hand: ['karama'] });

  it('IX-14 once a phase, with a full hand too, they swap before the Atreides look', () => {
    const table = position().at('bidding').playUntil('ixians.technology');
    const { ixians, guild, atreides } = table.seats;
    const [taken] = table.game.sealed.treachery.row;
    expect(atreides.private.auctionCard).toBeUndefined();
    ixians.chooses('ixians.technology', 'swap', { card: 'kulon' });
    expect(ixians.hand).toEqual([...hand.slice(1), taken]);
    expect(atreides.private.auctionCard).toBe('kulon');
    guild.bids(1);
    atreides.passes();
    expect(guild.hand).toContain('kulon');
    expect(ixians.asked).toBeUndefined();
  });

  it('IX-14 is not in the Basic game', () => {
    const table = position('basic').at('bidding');
    table.seats.ixians.answers('ixians.putBack', { card: table.game.sealed.treachery.row[0], end: 'top' });
    expect(table.seats.guild.asked).toBe('bidding.bid');
  });

  it('IX-21 Karama leaves both cards where they are, and the use is spent', () => {
    const table = position().orders('guild', 'ixians.technology', 'play').at('bidding').playUntil('ixians.technology');
    const { ixians, guild, atreides } = table.seats;
    ixians.chooses('ixians.technology', 'swap', { card: 'kulon' });
    expect(ixians.hand).toEqual(hand);
    guild.bids(1);
    atreides.passes();
    expect(ixians.asked).toBeUndefined();
  });

  it('IX-14 HARK-11 the card that they are about to swap is out of reach of the Harkonnen', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('ixians', { hand: ['baliset', 'lasgun'] })
      .faction('harkonnen', { hand: ['karama', 'kulon'] })
      .orders('harkonnen', 'ixians.technology', 'ask')
      .at('bidding');
    const { ixians, harkonnen } = table.playUntil('ixians.technology').seats;
    ixians.chooses('ixians.technology', 'swap', { card: 'baliset' });
    const [, count] = harkonnen.bounds('harkonnen.special', 'count', 'ixians');

    harkonnen.answers('harkonnen.special', { card: 'karama', target: 'ixians', count });
    harkonnen.answers('harkonnen.giveBack', { cards: { kulon: 1 } }).reacts('pass');

    expect([count, harkonnen.hand, table.game.sealed.treachery.row[0]]).toEqual([1, ['lasgun'], 'baliset']);
  });

  it('IX-15 IX-12 a cache card can be neither swapped nor replaced', () => {
    const table = scenario({ mode: 'advanced', factions: ['guild', 'ixians', 'richese'] })
      .faction('ixians', { hand })
      .faction('guild', { spice: 3 })
      .allies('ixians', 'guild')
      .at('bidding');
    const { ixians, guild } = table.seats;
    table.playUntil(() => !!guild.asked || !!ixians.asked);
    expect(table.public.frames.at(-1).sale.source).toBe('cache');
    expect(ixians.asked).toBeUndefined();
    guild.chooses('bidding.silent', 'bid', { amount: 1 });
    table.playUntil(() => guild.hand.length === 1);
    expect(guild.asked).not.toBe('ixians.allyReplacement');
  });
});

describe('Ixians: their ally', () => {
  function bought(order) {
    const table = scenario({ factions: ['harkonnen', 'ixians', 'guild'] })
      .faction('harkonnen', { spice: 5 })
      .faction('guild', { hand: ['karama'] })
      .allies('harkonnen', 'ixians')
      .treacheryDeck('kulon', 'baliset', 'la-la-la', 'lasgun', 'hajr')
      .at('bidding');
    const { harkonnen, ixians, guild } = table.seats;
    guild.orders('ixians.allyReplacement', order);
    ixians.answers('ixians.putBack', { card: 'lasgun', end: 'top' });
    harkonnen.bids(2);
    table.playUntil('ixians.allyReplacement');
    const [card] = harkonnen.hand;
    harkonnen.chooses('ixians.allyReplacement', 'replace');
    return { table, harkonnen, card };
  }

  it('IX-12 the ally replaces the card that it bought, before a bonus card, and the price stands', () => {
    const { table, harkonnen, card } = bought('pass');
    expect(harkonnen.hand).toEqual(['lasgun', 'hajr']);
    expect(harkonnen.spice).toBe(3);
    expect(table.public.treachery.top).toBe(card);
  });

  it('IX-12 RICHCARD-10 Semuta Drug can take the replaced card at once', () => {
    const table = scenario({ factions: ['guild', 'ixians', 'richese'] })
      .faction('guild', { spice: 3 })
      .faction('richese', { hand: ['semuta-drug'] })
      .cache()
      .allies('ixians', 'guild')
      .orders('richese', 'semuta-drug', 'play')
      .at('bidding');
    const { guild, richese } = table.playUntil('bidding.bid').seats;
    guild.bids(1).table.playUntil('ixians.allyReplacement');
    const [card] = guild.hand;

    guild.chooses('ixians.allyReplacement', 'replace');

    expect(richese.answers('semuta-drug.take', { card }).hand).toEqual([card]);
  });

  it('IX-21 after a Karama it keeps the card', () => {
    const { harkonnen, card } = bought('play');
    expect(harkonnen.hand).toEqual([card, 'lasgun']);
  });
});
