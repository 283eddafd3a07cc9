import type { CardId } from '@sietch/contracts';
import { scenario } from '../../testing';

const BG = 'bene-gesserit';
const STAND_IN = 'bene-gesserit.worthlessKarama';
const BID = 'bidding.bid';

/** With `countered`, the Emperor's Karama answers the first worthless card. */
function holding(hand: CardId[], { spice = 0, countered = false } = {}) {
  const position = scenario({ mode: 'advanced' })
    .faction(BG, { spice, hand })
    .faction('emperor', { spice: 10, hand: ['karama'] })
    .treacheryDeck('lasgun', 'shield');
  return countered ? position.orders('emperor', STAND_IN, 'play') : position;
}

describe('A worthless card as a Karama', () => {
  it.each(['baliset', 'jubba-cloak', 'kulon', 'la-la-la', 'trip-to-gamont'] as const)(
    'BG-9 %s takes a card',
    (card) => {
      const { beneGesserit } = holding([card]).at('bidding').seats;

      expect(beneGesserit.chooses(BID, 'karama', { card }).hand).toEqual(['lasgun']);
    },
  );

  it('BG-9 they may do so any number of times', () => {
    const { beneGesserit, emperor } = holding(['kulon', 'baliset']).at('bidding').seats;

    beneGesserit.chooses(BID, 'karama', { card: 'kulon' });
    emperor.passes();

    expect(beneGesserit.chooses(BID, 'karama', { card: 'baliset' }).hand).toEqual(['lasgun', 'shield']);
  });

  it.each([
    { mode: 'basic', faction: BG },
    { mode: 'advanced', faction: 'guild' },
  ] as const)('BG-9 not $faction in the $mode game', ({ mode, faction }) => {
    const table = scenario({ mode })
      .faction(faction, { hand: ['kulon'] })
      .faction('emperor')
      .faction('atreides');

    expect(table.at('bidding').seats[faction].options(BID)).toEqual(['pass']);
  });

  it('KARAMA-9 a real Karama of theirs cannot be cancelled', () => {
    const { beneGesserit, emperor } = holding(['karama'], { countered: true }).at('bidding').seats;

    expect(beneGesserit.chooses(BID, 'karama', { card: 'karama' }).hand).toEqual(['lasgun']);
    expect(emperor.hand).toEqual(['karama']);
  });
});

describe('A worthless card that cancels', () => {
  const atreidesLook = (hand: CardId[], countered: boolean) =>
    holding(hand, { countered }).faction('atreides').orders(BG, 'atreides.auctionSight', 'ask').at('bidding').seats;

  it('BG-9 it stops an advantage', () => {
    const { beneGesserit, atreides } = atreidesLook(['kulon'], false);

    beneGesserit.reacts('kulon');

    expect(atreides.private.auctionCard).toBeUndefined();
    expect(beneGesserit.asked).toBe(BID);
  });

  it('KARAMA-10 KARAMA-12 cancelled, it stays discarded and the advantage takes effect', () => {
    const { beneGesserit, atreides, emperor } = atreidesLook(['kulon'], true);

    beneGesserit.reacts('kulon');

    expect(atreides.private.auctionCard).toBe('lasgun');
    expect([beneGesserit.hand, emperor.hand]).toEqual([[], []]);
  });

  it('KARAMA-10 play goes on as if it had not been played, so another card may be played in its place', () => {
    const { beneGesserit, atreides } = atreidesLook(['kulon', 'baliset'], true);

    beneGesserit.reacts('kulon').reacts('baliset');

    expect(atreides.private.auctionCard).toBeUndefined();
    expect(beneGesserit.asked).toBe(BID);
  });

  it('KARAMA-10 a seat that had already passed is not asked again', () => {
    const table = scenario({ mode: 'advanced', factions: ['emperor', BG, 'atreides'] })
      .faction('emperor', { hand: ['karama', 'shield'] })
      .faction(BG, { hand: ['kulon', 'snooper'] })
      .orders('emperor', STAND_IN, 'play')
      .orders('emperor', 'atreides.auctionSight', 'ask')
      .orders(BG, 'atreides.auctionSight', 'ask')
      .at('bidding');
    const { beneGesserit, emperor } = table.seats;

    emperor.reacts('pass');
    beneGesserit.reacts('kulon');

    expect(emperor.asked).toBeUndefined();
    beneGesserit.reacts('pass');
    expect(emperor.asked).toBe(BID);
  });
});

describe('A worthless card in an auction', () => {
  it('KARAMA-10 cancelled while taking the card, it leaves them their turn to bid', () => {
    const table = holding(['kulon'], { spice: 2, countered: true }).at('bidding');
    const { beneGesserit, emperor } = table.seats;

    beneGesserit.bids(1);
    emperor.bids(2);
    beneGesserit.chooses(BID, 'karama', { card: 'kulon' });
    expect(beneGesserit.hand).toEqual([]);
    beneGesserit.passes();

    expect([emperor.hand, emperor.spice]).toEqual([['lasgun'], 10 - 2]);
  });

  it.each([
    { countered: false, left: 5, income: 0 },
    { countered: true, left: 5 - 3, income: 3 },
  ])('BG-9 KARAMA-10 in place of a price that they can pay, cancelled: $countered', ({ countered, left, income }) => {
    const { beneGesserit, emperor } = holding(['kulon'], { spice: 5, countered })
      .orders(BG, 'karama.payment', 'play')
      .at('bidding').seats;

    beneGesserit.bids(3);
    emperor.passes();
    if (countered) beneGesserit.chooses('karama.unpaid', 'pay');

    expect([beneGesserit.hand, beneGesserit.spice, emperor.spice]).toEqual([['lasgun'], left, 10 + income]);
  });

  it('KARAMA-10 another card may then be played in place of paying', () => {
    const { beneGesserit, emperor } = holding(['kulon', 'baliset'], { spice: 5, countered: true })
      .orders(BG, 'karama.payment', 'ask')
      .at('bidding').seats;

    beneGesserit.bids(3);
    emperor.passes();
    beneGesserit.reacts('kulon').chooses('karama.unpaid', 'karama', { card: 'baliset' });

    expect([beneGesserit.hand, beneGesserit.spice]).toEqual([['lasgun'], 5]);
  });

  it('KARAMA-10 with a winning bid left unpaid, the same card is auctioned again from the same opener', () => {
    const { beneGesserit, emperor } = holding(['kulon'], { spice: 1, countered: true }).at('bidding').seats;
    beneGesserit.bids(1);
    emperor.passes();

    emperor.bids(1);
    beneGesserit.chooses(BID, 'bid-karama', { amount: 20, card: 'kulon' });
    emperor.passes();
    expect(beneGesserit.options('karama.unpaid')).toEqual(['restart']);
    beneGesserit.chooses('karama.unpaid', 'restart');
    emperor.bids(1);
    beneGesserit.passes();

    expect([beneGesserit.hand, emperor.hand]).toEqual([['lasgun'], ['shield']]);
  });

  it('KARAMA-10 unless they play another Karama', () => {
    const { beneGesserit, emperor } = holding(['kulon', 'baliset'], { countered: true }).at('bidding').seats;

    beneGesserit.chooses(BID, 'bid-karama', { amount: 20, card: 'kulon' });
    emperor.passes();

    expect(beneGesserit.chooses('karama.unpaid', 'karama', { card: 'baliset' }).hand).toEqual(['lasgun']);
  });

  it('KARAMA-4 KARAMA-10 if a gift has meanwhile made the bid payable, they pay it and cannot back out', () => {
    const { beneGesserit, emperor, guild } = holding(['kulon'], { spice: 1 })
      .faction('guild', { hand: ['karama'] })
      .allies(BG, 'emperor')
      .orders('guild', STAND_IN, 'ask')
      .at('bidding').seats;

    beneGesserit.chooses(BID, 'bid-karama', { amount: 4, card: 'kulon' });
    emperor.passes();
    guild.passes();
    emperor.answers('emperor.gift', { amount: 5 });
    guild.reacts('karama');
    expect(beneGesserit.options('karama.unpaid')).toEqual(['pay']);
    beneGesserit.chooses('karama.unpaid', 'pay');

    expect([beneGesserit.hand, beneGesserit.spice, emperor.spice]).toEqual([['lasgun'], 1 + 5 - 4, 10 - 5 + 4]);
  });
});

describe('A worthless card on a shipment', () => {
  const shipping = (countered: boolean) => holding(['kulon'], { spice: 3, countered }).at('shipment');

  it('BG-9 it halves the price of their own', () => {
    const table = shipping(false);

    table.seats.beneGesserit.ships(6, 'carthag:11', { way: 'reserves+karama', card: 'kulon' });

    expect([table.forcesIn('carthag'), table.seats.beneGesserit.spice]).toEqual([{ [BG]: 6 }, 0]);
  });

  it('KARAMA-7 KARAMA-10 cancelled, the shipment is withdrawn at no cost and chosen again', () => {
    const table = shipping(true);
    const { beneGesserit } = table.seats;

    beneGesserit.ships(6, 'carthag:11', { way: 'reserves+karama', card: 'kulon' });
    expect([table.forcesIn('carthag'), beneGesserit.spice, beneGesserit.hand]).toEqual([{}, 3, []]);
    beneGesserit.ships(3, 'carthag:11');

    expect([table.forcesIn('carthag'), beneGesserit.spice]).toEqual([{ [BG]: 3 }, 0]);
  });

  it.each([
    { hand: ['kulon'], countered: false, price: 3 },
    { hand: ['kulon'], countered: true, price: 6 },
    { hand: ['kulon', 'baliset'], countered: true, price: 3 },
  ] as { hand: CardId[]; countered: boolean; price: number }[])(
    "BG-9 KARAMA-10 $hand on another's shipment, cancelled: $countered",
    ({ hand, countered, price }) => {
      const table = holding(hand, { countered }).orders(BG, 'karama.shipment', 'play').at('shipment');
      const { beneGesserit, emperor } = table.seats;

      beneGesserit.endsTurn();
      emperor.ships(6, 'carthag:11');

      expect([table.forcesIn('carthag'), emperor.spice]).toEqual([{ emperor: 6 }, 10 - price]);
    },
  );
});
