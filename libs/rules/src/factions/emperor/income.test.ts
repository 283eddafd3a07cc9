import { scenario } from '../../testing';

const auction = () =>
  scenario()
    .faction('atreides', { spice: 10 })
    .faction('emperor', { spice: 10 })
    .faction('guild', { hand: ['karama'] });

describe('Emperor: auction income', () => {
  it("EMP-2 he is paid for another faction's card, and pays the bank for his own", () => {
    const { atreides, emperor, guild } = auction().at('bidding').seats;

    atreides.bids(4);
    emperor.passes();
    guild.passes();
    expect([atreides.spice, emperor.spice]).toEqual([10 - 4, 10 + 4]);

    emperor.bids(5);
    guild.passes();
    atreides.passes();
    expect([atreides.spice, emperor.spice]).toEqual([6, 14 - 5]);
  });

  it("EMP-2 his own share of his ally's price comes back to him", () => {
    const { atreides, emperor, guild } = auction().allies('atreides', 'emperor').at('bidding').seats;

    emperor.allows(4);
    atreides.bidsWithAlly(2, 3);
    emperor.passes();
    guild.passes();

    expect([atreides.spice, emperor.spice]).toEqual([10 - 2, 10 - 3 + 5]);
    expect(atreides.private.allowance.received).toBe(4 - 3);
  });

  it("EMP-2 his ally's share of his own price goes to the bank", () => {
    const { atreides, emperor, guild } = auction().allies('atreides', 'emperor').at('bidding').seats;

    atreides.allows(3).passes();
    emperor.bidsWithAlly(2, 3);
    guild.passes();
    atreides.passes();

    expect([atreides.spice, emperor.spice]).toEqual([10 - 3, 10 - 2]);
  });

  it('KARAMA-13 KARAMA-6 a Karama sends this one price to the bank', () => {
    const { atreides, emperor, guild } = auction().orders('guild', 'emperor.income', 'play').at('bidding').seats;

    atreides.bids(4);
    emperor.passes();
    guild.passes();
    expect([atreides.spice, atreides.hand.length, emperor.spice]).toEqual([10 - 4, 1, 10]);

    emperor.passes();
    guild.passes();
    atreides.bids(1);
    emperor.passes();
    guild.passes();
    expect(emperor.spice).toBe(10 + 1);
  });
});
