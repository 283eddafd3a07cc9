import { withWorlds } from '../../../testing';

const seated = (setting) => withWorlds(['atreides', 'emperor', 'guild'], setting);

function sale(built) {
  const table = built.faction('atreides', { spice: 5 }).at('bidding');
  table.seats.atreides.bids(5);
  return table.playUntil(() => table.logged('auction.won').length > 0);
}

const purses = (table) => table.public.order.map((faction) => table.seats[faction].spice);
const afterBidding = (spice, reserves = 5) => {
  const table = seated()
    .faction('emperor', { spice, hand: ['baliset', 'shield', 'shield'] })
    .population('kaitain', reserves)
    .only('bidding');
  return table.playUntil(() => table.logged('bidding.ended').length > 0).seats.emperor;
};

describe('Kaitain', () => {
  it('HOME-30 high: when Bidding ends the Emperor may discard cards, as many as he can pay 2 for', () => {
    const emperor = afterBidding(5);
    expect(emperor.bounds('kaitain.discard', 'cards', 'discard')).toEqual([1, 2]);
    emperor.chooses('kaitain.discard', 'discard', { cards: { baliset: 1, shield: 1 } });

    expect([emperor.hand, emperor.spice]).toEqual([['shield'], 1]);
  });

  it('HOME-30 SECRET-3 he is asked however poor he is, and not when it is low', () => {
    expect(afterBidding(0).options('kaitain.discard')).toEqual(['skip']);
    expect(afterBidding(5, 4).asked).toBeUndefined();
  });

  it('HOME-31 low: the Emperor keeps half of a price, rounded up', () => {
    expect(purses(sale(seated()))).toEqual([0, 5, 0]);
    expect(purses(sale(seated().population('kaitain', 4)))).toEqual([0, 3, 0]);
  });

  it('HOME-31 occupied: a price of 5 gives the Emperor 3 and the occupier 2, even if it is the buyer', () => {
    const table = sale(seated().occupied('kaitain', 'guild'));

    expect(purses(table)).toEqual([0, 3, 2]);
    expect(table.seats.atreides.log.find(({ rule }) => rule === 'HOME-31').text).toBe(
      'The Emperor kept 3 of that spice and the Guild got 2, as Kaitain is occupied.',
    );
    expect(purses(sale(seated().occupied('kaitain', 'atreides')))).toEqual([2, 3, 0]);
  });

  it('HOME-31 HOME-6 a price that Karama sends to the bank is not due to him, so the occupier gets none', () => {
    const built = seated()
      .occupied('kaitain', 'guild')
      .faction('guild', { hand: ['karama'] })
      .orders('guild', 'emperor.income', 'play');

    expect(purses(sale(built))).toEqual([0, 0, 0]);
  });

  it('HOME-31 RICH-19 the price of a card from the cache is divided too', () => {
    const { richese, emperor } = withWorlds(['richese', 'emperor'], { mode: 'advanced' })
      .faction('richese', { spice: 3, hand: ['karama'] })
      .population('kaitain', 4)
      .at('shipment').seats;
    richese.answers('richese.special', { card: 'stone-burner' });

    expect(emperor.spice).toBe(2);
  });
});
