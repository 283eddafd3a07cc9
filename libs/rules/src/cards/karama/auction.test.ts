import type { CardId } from '@sietch/contracts';
import { scenario } from '../../testing';

const BID = 'bidding.bid';
const TAKE = { card: 'karama' };

const auction = (hand: CardId[] = ['karama']) =>
  scenario()
    .faction('guild', { spice: 20 })
    .faction('fremen', { spice: 3, hand })
    .faction('emperor')
    .treacheryDeck('lasgun');

describe('Karama: taking a card', () => {
  it('KARAMA-2 on its turn it takes the card at once whatever the bid, and nobody pays or is paid', () => {
    const table = auction().at('bidding');
    const { guild, fremen, emperor } = table.seats;

    guild.bids(15);
    fremen.chooses(BID, 'karama', TAKE);

    expect([fremen.hand, table.public.treachery.top]).toEqual([['lasgun'], 'karama']);
    expect([guild.spice, fremen.spice, emperor.spice]).toEqual([20, 3, 0]);
    fremen.passes();
    emperor.passes();
    expect(guild.bounds(BID, 'amount', 'bid')).toEqual([1, 20]);
  });

  it('KARAMA-2 a full hand cannot, though the Karama would free a place', () => {
    const { guild, fremen, emperor } = auction(['karama', 'shield', 'shield', 'kulon']).at('bidding').seats;

    guild.passes();

    expect([fremen.prompts, emperor.asked]).toEqual([[], BID]);
  });
});

describe('Karama: bidding beyond its means', () => {
  const bluff = (amount: number) => ({ amount, ...TAKE });

  it('KARAMA-3 a holder may bid up to 99, and nobody else more than it has', () => {
    const { guild, fremen } = auction().at('bidding').seats;

    expect(guild.options(BID)).toEqual(['pass', 'bid']);
    guild.passes();

    expect(fremen.bounds(BID, 'amount', 'bid-karama')).toEqual([4, 99]);
  });

  it('KARAMA-3 the bid shows nothing', () => {
    const [bluffing, rich] = [auction().at('bidding'), auction(['hajr']).faction('fremen', { spice: 9 }).at('bidding')];

    for (const table of [bluffing, rich]) table.seats.guild.passes();
    bluffing.seats.fremen.chooses(BID, 'bid-karama', bluff(9));
    rich.seats.fremen.bids(9);

    expect(bluffing.seats.emperor.sees).toEqual(rich.seats.emperor.sees);
  });

  it('KARAMA-3 the card is committed while the bid stands, and free again when it is outbid', () => {
    const table = auction()
      .allies('emperor', 'guild')
      .faction('emperor', { spice: 2 })
      .orders('fremen', 'emperor.gift', 'play')
      .at('bidding');
    const { guild, fremen, emperor } = table.seats;

    guild.passes();
    fremen.chooses(BID, 'bid-karama', bluff(9));
    emperor.answers('emperor.gift', { amount: 1 }).passes();
    expect([emperor.spice, fremen.hand]).toEqual([1, ['karama']]);

    guild.bids(10);
    emperor.answers('emperor.gift', { amount: 1 });
    expect([emperor.spice, fremen.hand]).toEqual([1, []]);
  });

  it('KARAMA-4 a winner that cannot pay must play it, and nobody is paid', () => {
    const { guild, fremen, emperor } = auction().at('bidding').seats;

    guild.passes();
    fremen.chooses(BID, 'bid-karama', bluff(50));
    emperor.passes();
    guild.passes();

    expect([fremen.hand, fremen.spice, emperor.spice]).toEqual([['lasgun'], 3, 0]);
  });

  it('KARAMA-4 one that has been given the spice meanwhile need not', () => {
    const { guild, fremen, emperor } = auction()
      .allies('emperor', 'fremen')
      .faction('emperor', { spice: 9 })
      .at('bidding').seats;

    guild.passes();
    fremen.chooses(BID, 'bid-karama', bluff(5));
    emperor.answers('emperor.gift', { amount: 2 }).passes();
    guild.passes();

    expect([fremen.hand, fremen.spice, emperor.spice]).toEqual([['karama', 'lasgun'], 0, 9 - 2 + 5]);
  });
});

describe('Karama: in place of paying', () => {
  it.each([
    { play: 'karama', hand: ['lasgun'], price: 0 },
    { play: 'pass', hand: ['karama', 'lasgun'], price: 3 },
  ])('KARAMA-4 a winner that can pay may choose: $play', ({ play, hand, price }) => {
    const { guild, fremen, emperor } = auction().orders('fremen', 'karama.payment', 'ask').at('bidding').seats;

    guild.passes();
    fremen.bids(3);
    emperor.passes();
    guild.passes();
    fremen.reacts(play);

    expect([fremen.hand, fremen.spice, emperor.spice]).toEqual([hand, 3 - price, price]);
  });

  it("KARAMA-4 nobody can play it for another's card", () => {
    const { guild, fremen, emperor } = auction().orders('fremen', 'karama.payment', 'play').at('bidding').seats;

    guild.bids(3);
    fremen.passes();
    emperor.passes();

    expect([guild.spice, fremen.hand]).toEqual([20 - 3, ['karama']]);
  });
});
