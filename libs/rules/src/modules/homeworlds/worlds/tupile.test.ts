import { withWorlds } from '../../../testing';

const ASK = 'tupile.inquiry';
const FIVE = ['shield', 'shield', 'snooper', 'lasgun', 'baliset'];
const seated = (setting) => withWorlds(['emperor', 'choam', 'guild', 'harkonnen'], setting);

describe('Tupile', () => {
  it('HOME-40 high: CHOAM sells duplicates, but worthless cards only by its special Karama', () => {
    const holding = (reserves) =>
      seated({ mode: 'advanced' })
        .faction('choam', { hand: ['baliset', 'shield', 'shield', 'karama'] })
        .population('tupile', reserves)
        .at('bidding').seats.choam;
    const forSale = (seat) => seat.field('choam.sale', 'cards').slots.map(({ id }) => id);

    expect([forSale(holding(11)), forSale(holding(10))]).toEqual([['shield'], ['baliset', 'shield']]);
    expect(holding(11).answers('choam.special', { card: 'karama', cards: { baliset: 1 } }).spice).toBe(3);
  });

  it('HOME-41 low: CHOAM alone learns the spice and a count of cards, once for each faction in reach', () => {
    const { choam, guild } = seated()
      .faction('emperor', { spice: 7, hand: ['shield', 'snooper', 'lasgun'] })
      .forces('tupile', { emperor: 1 })
      .forces('junction', { choam: 1 })
      .population('tupile', 10)
      .at('bidding').seats;
    expect(choam.options(ASK, 'target')).toEqual(['emperor', 'guild']);
    choam.answers(ASK, { target: 'emperor', kind: 'defense' });

    expect(choam.private.inquiries).toEqual([{ turn: 2, faction: 'emperor', spice: 7, kind: 'defense', count: 2 }]);
    expect(guild.log.filter(({ rule }) => rule === 'HOME-41').map(({ kind }) => kind)).toEqual(['inquiry.made']);
    expect(choam.options(ASK, 'target')).toEqual(['guild']);
  });

  it('HOME-41 not while it is high or occupied', () => {
    expect(seated().forces('tupile', { emperor: 1 }).at('bidding').seats.choam.can(ASK)).toBe(false);
    expect(seated().occupied('tupile', 'emperor').at('bidding').seats.choam.can(ASK)).toBe(false);
  });

  it('HOME-42 occupied: the occupier and its ally may bid with four cards in hand', () => {
    const table = seated()
      .occupied('tupile', 'guild')
      .allies('guild', 'emperor')
      .faction('emperor', { spice: 1, hand: FIVE.slice(1) })
      .at('bidding');
    table.seats.emperor.bids(1);

    expect(table.playUntil('shipment').seats.emperor.hand).toHaveLength(5);
  });

  it('HOME-42 when the occupier leaves, its side discards down to its limit, by choice', () => {
    const table = seated()
      .occupied('tupile', 'guild')
      .allies('guild', 'emperor')
      .faction('emperor', { hand: FIVE })
      .at('battle')
      .fights({ choam: { leader: 'frankos-aru', dial: 5 }, guild: { leader: 'guild-rep' } })
      .playUntil('hand.discard');

    expect(table.seats.emperor.answers('hand.discard', { card: 'baliset' }).hand).toEqual(FIVE.slice(0, 4));
  });

  it('HOME-42 NOFIELD-7 so does a bidder whose side lost Tupile while its bid stood', () => {
    const table = withWorlds(['emperor', 'choam', 'richese'])
      .cache()
      .noField('tupile', 0)
      .occupied('tupile', 'richese', 0)
      .allies('richese', 'emperor')
      .faction('emperor', { spice: 1, hand: FIVE.slice(1) })
      .at('bidding');
    const { emperor, choam, richese } = table.seats;
    emperor.bids(1);
    richese.answers('richese.reveal', {});
    choam.passes();
    richese.passes();

    expect(emperor.answers('hand.discard', { card: 'baliset' }).hand).toHaveLength(4);
  });

  it('HOME-42 so does an ally that leaves the occupier', () => {
    const table = seated()
      .occupied('tupile', 'guild')
      .allies('guild', 'emperor')
      .faction('emperor', { hand: FIVE })
      .spiceDeck('shai-hulud')
      .at('spice-blow');
    table.seats.emperor.chooses('nexus.negotiate', 'leave');

    expect(table.seats.emperor.asked).toBe('hand.discard');
  });

  describe('when an alliance with Moritani follows Atomics', () => {
    function accepted(occupier, hand) {
      const table = withWorlds(['emperor', 'choam', 'guild', 'moritani'])
        .occupied('tupile', occupier)
        .allies('guild', 'emperor')
        .faction('emperor', { spice: 5, hand })
        .terror('carthag', 'robbery')
        .edit((game) => (game.public.terror.aftermath = 'arrakeen'))
        .at('shipment');
      table.seats.emperor.ships(3, 'carthag:11');
      table.seats.moritani.chooses('terror.entry', 'offer', { token: 'robbery' });
      table.seats.emperor.chooses('moritani.offer', 'accept');
      return table;
    }
    const shedBy = (table) => table.logged('card.shed').map(({ rule }) => rule);

    it("HOME-42 TERROR-9 the occupier's ally chooses the fifth card, and loses the fourth at random", () => {
      const table = accepted('guild', FIVE);
      table.seats.emperor.answers('hand.discard', { card: 'baliset' });

      expect(shedBy(table)).toEqual(['HOME-42', 'TERROR-9']);
      expect(table.seats.emperor.standing).toMatchObject({ ally: 'moritani', handSize: 3 });
    });

    it.each([
      ["the occupier's ally with four cards", 'guild', FIVE.slice(1)],
      ['the occupier with five', 'emperor', FIVE],
    ])('TERROR-9 %s chooses none', (_who, occupier, hand) => {
      expect(shedBy(accepted(occupier, hand))).toEqual(['TERROR-9']);
    });
  });
});
