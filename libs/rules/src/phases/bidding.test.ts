import { Refusal, type CardId } from '@sietch/contracts';
import { scenario, type Holdings, type TestTable } from '../testing';

const FULL: CardId[] = ['shield', 'shield', 'shield', 'shield'];
const ALSO_FULL: CardId[] = ['snooper', 'snooper', 'snooper', 'snooper'];

const bidders = (guild: Holdings = {}, fremen: Holdings = {}, atreides: Holdings = {}) =>
  scenario()
    .faction('guild', { spice: 10, ...guild })
    .faction('fremen', { spice: 10, ...fremen })
    .faction('atreides', { spice: 10, ...atreides })
    .treacheryDeck('lasgun', 'kulon', 'hajr', 'stunner');

const cardsDealt = (table: TestTable) => table.logged('bidding.dealt')[0]?.data?.cards;

describe('Bidding: who takes part', () => {
  it('BID-1 BID-2 one card is dealt for each faction below its hand limit, whatever its spice', () => {
    const table = bidders({ hand: FULL }, { spice: 0 }, { hand: ALSO_FULL.slice(1) }).at('bidding');

    expect(cardsDealt(table)).toBe(2);
    expect(table.public.treachery.deck).toBe(33 - 7 - 2);
    expect(table.seats.fremen.options('bidding.bid')).toEqual(['pass']);
  });

  it('BID-1 the Harkonnen limit is 8', () => {
    const dealtWith = (hand: CardId[]) =>
      cardsDealt(scenario().faction('guild').faction('harkonnen', { hand }).at('bidding'));

    expect(dealtWith([...FULL, ...ALSO_FULL.slice(1)])).toBe(2);
    expect(dealtWith([...FULL, ...ALSO_FULL])).toBe(1);
  });

  it('BID-1 a faction whose hand fills is skipped from then on', () => {
    const table = bidders({ hand: FULL.slice(1) }).at('bidding');
    const { guild, fremen, atreides } = table.seats;

    guild.bids(1);
    fremen.passes();
    atreides.passes();
    fremen.bids(1);
    atreides.bids(2);

    expect(table.public.waitingFor).toEqual(['fremen']);
  });

  it('BID-1 a faction that plays a card from a full hand bids at its next turn', () => {
    const table = bidders({}, {}, { hand: [...FULL.slice(1), 'tleilaxu-ghola'], tanks: 1 }).at('bidding');
    const { guild, fremen, atreides } = table.seats;

    guild.bids(1);
    atreides.chooses('tleilaxu-ghola', 'ghola-forces', { forces: { 'tanks/normal': 1 } });
    fremen.passes();

    expect(table.public.waitingFor).toEqual(['atreides']);
  });

  it('BID-2 with nobody eligible no card is dealt, and the table is told why', () => {
    const table = scenario().faction('guild', { hand: FULL }).faction('fremen', { hand: ALSO_FULL }).at('bidding');

    expect(table.public).toMatchObject({ phase: 'shipment', treachery: { deck: 33 - 8 } });
    expect(table.seats.guild.log[0]?.text).toBe('Every hand was full, so there was no auction.');
  });

  it('BID-2 BID-3 BID-6 cards are sold in the order dealt, and the opening passes on whoever won', () => {
    const table = bidders().at('bidding');
    const { guild, fremen, atreides } = table.seats;

    guild.passes();
    fremen.passes();
    atreides.bids(1);
    guild.passes();
    fremen.passes();

    fremen.passes();
    atreides.bids(1);
    guild.passes();
    fremen.passes();

    atreides.bids(1);
    guild.passes();
    fremen.passes();

    expect(atreides.hand).toEqual(['lasgun', 'kulon', 'hajr']);
    expect(table.public.phase).toBe('shipment');
  });

  it('BID-3 an opener is always eligible', () => {
    expect(bidders({ hand: FULL }).at('bidding').public.waitingFor).toEqual(['fremen']);

    const table = bidders({}, { hand: FULL }).at('bidding');
    table.seats.guild.bids(1);
    table.seats.atreides.passes();
    expect(table.public.waitingFor).toEqual(['atreides']);
  });
});

describe('Bidding: an auction', () => {
  it('BID-4 a bid is a whole number, at least 1 and above the standing bid, and is public', () => {
    const { guild, fremen, atreides } = bidders().at('bidding').seats;

    expect(() => guild.bids(0)).toThrow(Refusal);
    expect(() => guild.bids(1.5)).toThrow(Refusal);
    guild.bids(3);
    expect(() => fremen.bids(3)).toThrow(Refusal);
    fremen.bids(4);

    expect(atreides.log.at(-1)?.text).toBe('The Fremen bid 4.');
  });

  it('BID-4 BID-6 one that has passed may bid again, and the winner waits for everyone to pass anew', () => {
    const table = bidders().at('bidding');
    const { guild, fremen, atreides } = table.seats;

    guild.passes();
    fremen.bids(1);
    atreides.passes();
    guild.bids(2);
    fremen.passes();
    expect(guild.hand).toEqual([]);
    atreides.passes();

    expect(guild.hand).toEqual(['lasgun']);
    expect([guild.spice, fremen.spice, atreides.spice]).toEqual([8, 10, 10]);
  });

  it("BID-5 a bid cannot exceed the bidder's spice", () => {
    const { guild, fremen } = bidders({ spice: 4 }, { spice: 4 }).at('bidding').seats;

    expect(() => guild.bids(5)).toThrow(Refusal);
    guild.bids(4);
    expect(fremen.options('bidding.bid')).toEqual(['pass']);
  });

  it("BID-5 its ally's allowance adds to that, and the rest of the ally's spice does not", () => {
    const { guild, fremen, atreides } = bidders({ spice: 4 }).allies('guild', 'fremen').at('bidding').seats;

    fremen.allows(3);
    expect(() => guild.bidsWithAlly(4, 4)).toThrow(Refusal);
    expect(() => guild.bidsWithAlly(5, 2)).toThrow(Refusal);
    guild.bidsWithAlly(4, 3);

    expect(atreides.log.at(-1)?.text).toBe('The Guild bid 7.');
  });

  it('BID-6 a lone eligible faction wins with its first bid', () => {
    const { fremen } = bidders({ hand: FULL }, {}, { hand: ALSO_FULL }).at('bidding').seats;

    expect(fremen.bids(1).hand).toEqual(['lasgun']);
    expect(fremen.spice).toBe(9);
  });

  it('BID-6 SECRET-1 only the winner sees the card', () => {
    const seenByFremen = (card: CardId) => {
      const { guild, fremen, atreides } = bidders().treacheryDeck(card).at('bidding').seats;
      guild.bids(1);
      fremen.passes();
      atreides.passes();
      expect(guild.hand).toEqual([card]);
      return fremen.sees;
    };

    expect(seenByFremen('lasgun')).toEqual(seenByFremen('baliset'));
  });
});

describe('Bidding: the deck', () => {
  it('BID-7 when all pass the phase ends, and the unsold cards go back on top in order', () => {
    const table = bidders().at('bidding');
    const { guild, fremen, atreides } = table.seats;

    guild.bids(1);
    for (const seat of [fremen, atreides, fremen, atreides, guild]) seat.passes();

    expect(table.public).toMatchObject({ phase: 'shipment', treachery: { deck: 32 } });
    expect(table.game.sealed.treachery.deck.slice(0, 3)).toEqual(['kulon', 'hajr', 'stunner']);
  });

  it('BID-8 when the deck runs out, the discards are shuffled into a new one', () => {
    const table = bidders().treacheryCardsLeft(1).at('bidding');
    const { row } = table.game.sealed.treachery;

    expect(table.public.treachery).toMatchObject({ deck: 30, discards: 0, top: null });
    expect(row).toHaveLength(3);
    expect(row[0]).toBe('lasgun');
    expect(row).not.toEqual(['lasgun', 'kulon', 'hajr']);
  });

  it('BID-8 with no discards either, a draw yields nothing', () => {
    const table = bidders()
      .edit((game) => game.public.treachery.removed.push(...game.sealed.treachery.deck.splice(2)))
      .at('bidding');

    expect(cardsDealt(table)).toBe(2);
  });
});
