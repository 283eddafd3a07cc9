import { FACTIONS, leader, leadersOf, RICHESE_CARDS } from '@sietch/catalog';
import { findFrame } from '@sietch/contracts';
import { scenario } from '../../testing';

const FULL = ['baliset', 'kulon', 'la-la-la', 'jubba-cloak'];
const ALSO_FULL = ['shield', 'shield', 'snooper', 'snooper'];

/** In storm order: the Guild, the Richese, the Emperor, the Harkonnen, with 10 spice each. */
function four(hands = {}, setting = {}) {
  const factions = ['guild', 'richese', 'emperor', 'harkonnen'];
  const position = scenario({ factions, ...setting });
  for (const faction of factions) position.faction(faction, { spice: 10, hand: hands[faction] });
  return position;
}

function auction(position, method) {
  const table = position.only('bidding');
  table.seats.richese
    .chooses('richese.cacheTiming', 'first')
    .answers('richese.cacheCard', { card: 'distrans', method });
  return table;
}

const seal = (seat, amount) =>
  amount > 0 ? seat.chooses('bidding.silent', 'bid', { amount }) : seat.chooses('bidding.silent', 'pass');
const rowOf = (table) => table.logged('bidding.dealt')[0]?.data.cards ?? 0;
const purses = (table) => table.public.order.map((faction) => table.seats[faction].spice);

describe('Richese: set-up', () => {
  it('RICH-1 RICH-2 RICH-3 they start with 5 spice, 20 reserves, five leaders and a cache that only they see', () => {
    const table = scenario({ factions: ['richese', 'guild'] })
      .at('setup')
      .playUntil('storm');
    const { richese, guild } = table.seats;

    expect([richese.spice, richese.standing.reserves.normal, richese.hand.length]).toEqual([5, 20, 1]);
    expect(FACTIONS.richese).toMatchObject({ freeRevivals: 2, handLimit: 4 });
    expect(leadersOf('richese').map((id) => [id, leader(id).strength])).toEqual([
      ['ein-calimar', 5],
      ['lady-helena', 4],
      ['flinto-kinnis', 3],
      ['haloa-rund', 2],
      ['talis-balt', 2],
    ]);
    expect(richese.private.cache).toEqual(RICHESE_CARDS);
    expect(richese.standing).toMatchObject({ cacheSize: 10, handSize: 1 });
    expect(table.public.treachery.deck).toBe(33 - 2);
    expect(JSON.stringify(guild.sees)).not.toContain('stone-burner');
  });

  it('RICH-3 a cache card that is discarded is reshuffled into the deck', () => {
    const table = scenario({ factions: ['richese', 'guild'] })
      .faction('richese', { hand: ['mirror-weapon'] })
      .cache()
      .forces('arsunt', { richese: 1, guild: 1 })
      .treacheryCardsLeft(0)
      .at('battle')
      .fights({ richese: { leader: 'talis-balt', weapon: 'mirror-weapon' }, guild: { leader: 'staban-tuek' } })
      .playUntil('bidding.bid');
    const { deck, row } = table.game.sealed.treachery;

    expect([...deck, ...row]).toContain('mirror-weapon');
  });

  it.each([
    ['tueks-sietch', 'guild'],
    ['arrakeen', 'fremen'],
  ])('RICH-4 with Richese forces in %s, the last turn goes to the %s', (place, winner) => {
    const table = scenario({ turn: 10, factions: ['richese', 'fremen', 'guild'] })
      .forces(place, { richese: 1 })
      .at('mentat');

    expect(table.playUntil(() => table.public.winners.length > 0).public.winners).toEqual([winner]);
  });
});

describe('Richese: the cache auction', () => {
  it('RICH-5 RICH-6 a first auction comes before the row, which is one short of those counted before it', () => {
    const table = auction(four({ guild: FULL.slice(1) }), 'clockwise');
    expect(rowOf(table)).toBe(0);
    table.seats.guild.bids(1).table.playUntil(() => rowOf(table) > 0);

    expect(table.seats.guild.hand).toHaveLength(4);
    expect(rowOf(table)).toBe(3);
  });

  it('RICH-5 RICH-6 with an empty cache they are asked nothing, and the row is whole', () => {
    const table = four().cache().only('bidding');

    expect([table.seats.guild.asked, rowOf(table)]).toEqual(['bidding.bid', 4]);
  });

  it('RICH-5 RICH-7 a last auction is compulsory, and is held although everyone passed on the row', () => {
    const table = four().only('bidding');
    expect(table.seats.richese.options('richese.cacheTiming')).toEqual(['first', 'last']);
    table.seats.richese.chooses('richese.cacheTiming', 'last');
    for (const faction of table.public.order) table.seats[faction].passes();

    expect([rowOf(table), table.seats.richese.asked]).toEqual([3, 'richese.cacheCard']);
  });

  it('RICH-6 RICH-7 with every hand full there is no row and no cache auction', () => {
    const table = scenario().faction('richese', { hand: FULL }).faction('guild', { hand: ALSO_FULL }).only('bidding');
    table.seats.richese.chooses('richese.cacheTiming', 'first');

    expect([table.public.waitingFor, rowOf(table), table.seats.richese.standing.cacheSize]).toEqual([[], 0, 10]);
  });

  it.each([
    ['counterclockwise', ['emperor', 'harkonnen', 'guild', 'richese']],
    ['clockwise', ['guild', 'harkonnen', 'emperor', 'richese']],
  ])('RICH-8 RICH-9 Once Around %s gives each one turn on a card that all see', (method, order) => {
    const table = auction(four(), method);
    expect(findFrame(table.public, 'auction').sale.card).toBe('distrans');

    order.forEach((faction, turn) => {
      expect(table.seats[faction].bounds('bidding.bid', 'amount', 'bid')).toEqual([turn + 1, 10]);
      table.seats[faction].bids(turn + 1);
    });

    expect(table.seats.richese.hand).toEqual(['distrans']);
    expect(table.seats.richese.private.cache).not.toContain('distrans');
  });

  it('RICH-8 RICH-11 a full hand does not bid, and another winner pays the Richese', () => {
    const table = auction(four({ emperor: FULL }), 'clockwise');
    table.seats.guild.bids(4);
    table.seats.harkonnen.passes();
    table.seats.richese.passes();

    expect([table.seats.guild.hand, purses(table)]).toEqual([['distrans'], [6, 14, 10, 10]]);
  });

  it('RICH-11 for their own win they pay the Emperor, or the bank without one', () => {
    const table = auction(four(), 'silent');
    for (const faction of table.public.order) seal(table.seats[faction], faction === 'richese' ? 3 : 0);
    expect(purses(table)).toEqual([10, 7, 13, 10]);

    const two = auction(scenario().faction('richese', { spice: 5 }).faction('guild'), 'silent');
    seal(two.seats.guild, 0);
    seal(two.seats.richese, 3);
    expect(purses(two)).toEqual([2, 0]);
  });

  it.each([
    ['guild', 'clockwise', [9, 8, 13, 10]],
    ['emperor', 'counterclockwise', [10, 8, 12, 10]],
  ])("RICH-9 RICH-11 their share of the %s's win goes to the Emperor, unseen by others", (ally, method, after) => {
    const table = auction(four().allies(ally, 'richese'), method);
    table.seats.richese.allows(3);
    table.seats[ally].bidsWithAlly(1, 3).table.playUntil(() => rowOf(table) > 0);

    expect(purses(table)).toEqual(after);
    expect(table.seats.harkonnen.log.find(({ kind }) => kind === 'auction.won').text).toMatch(
      /4 spice, paid to the Richese/,
    );
  });

  it('RICH-10 Silent bids are shown together, a tie goes by storm order, and only the winner pays', () => {
    const [table, twin] = [auction(four(), 'silent'), auction(four(), 'silent')];
    seal(table.seats.harkonnen, 5);
    seal(twin.seats.harkonnen, 0);
    expect(table.seats.guild.sees).toEqual(twin.seats.guild.sees);

    seal(table.seats.emperor, 5);
    seal(table.seats.richese, 0);
    seal(table.seats.guild, 4);

    expect(table.logged('bids.revealed')[0].data.bids).toEqual({ guild: 4, richese: 0, emperor: 5, harkonnen: 5 });
    expect([table.seats.emperor.hand, purses(table)]).toEqual([['distrans'], [10, 15, 5, 10]]);
    expect(table.seats.harkonnen.private.reserved).toEqual({});
  });

  it('RICH-10 a Silent bid cannot draw on an allowance', () => {
    const table = auction(four().allies('guild', 'emperor'), 'silent');
    table.seats.emperor.allows(5);

    expect(table.seats.guild.options('bidding.silent')).toEqual(['pass', 'bid']);
    expect(table.seats.guild.bounds('bidding.silent', 'amount', 'bid')).toEqual([1, 10]);
  });

  it('RICH-12 an unsold card is kept for nothing, or put out of the game, which a full hand must do', () => {
    const { richese } = auction(four(), 'silent').playUntil('richese.unsold').seats;
    richese.chooses('richese.unsold', 'keep');
    expect([richese.hand, richese.spice]).toEqual([['distrans'], 10]);

    const full = auction(four({ richese: FULL }), 'clockwise').playUntil('richese.unsold');
    expect(full.seats.richese.options('richese.unsold')).toEqual(['remove']);
    full.seats.richese.chooses('richese.unsold', 'remove');
    expect(full.public.treachery.removed).toEqual(['distrans']);
  });

  it('RICH-13 Karama neither takes, backs nor pays, and the Harkonnen still draw a bonus card', () => {
    const position = four({ harkonnen: ['karama'] }).orders('harkonnen', 'karama.payment', 'play');
    const table = auction(position.treacheryDeck('lasgun'), 'clockwise');
    const { guild, harkonnen } = table.seats;
    guild.passes();
    expect(harkonnen.options('bidding.bid')).toEqual(['pass', 'bid']);
    harkonnen.bids(2).table.playUntil(() => rowOf(table) > 0);

    expect([harkonnen.hand, harkonnen.spice]).toEqual([['karama', 'distrans', 'lasgun'], 8]);
  });

  it.each(['clockwise', 'silent'])('RICH-14 after a %s auction the first player still opens the row', (method) => {
    const table = auction(four(), method);

    expect(table.playUntil(() => rowOf(table) > 0).public.waitingFor).toEqual(['guild']);
  });

  it('RICH-6 RICH-20 a Karama at the announcement leaves the cache shut and the row whole', () => {
    const table = four({ guild: ['karama'] })
      .orders('guild', 'richese.cacheAuction', 'play')
      .only('bidding');
    table.seats.richese.chooses('richese.cacheTiming', 'last');
    for (const faction of table.public.order) table.seats[faction].passes();

    expect([rowOf(table), table.public.waitingFor, table.seats.richese.standing.cacheSize]).toEqual([4, [], 10]);
  });

  it('RICHCARD-3 last in Once Around is after the Richese', () => {
    const position = four({ guild: ['juice-of-sapho'] }).orders('guild', 'juice-of-sapho.auction', 'play');
    const table = auction(position, 'clockwise');
    const { guild, harkonnen, emperor, richese } = table.seats;
    guild.chooses('juice-of-sapho.place', 'last');
    harkonnen.passes();
    emperor.passes();
    richese.bids(2);

    expect(guild.bids(3).hand).toEqual(['distrans']);
  });
});

describe('Richese: the Black Market', () => {
  const market = (hands = {}, setting = {}) =>
    four({ richese: ['kulon'], ...hands }, { mode: 'advanced', ...setting }).cache();

  function offer(position, method, card = 'kulon') {
    const table = position.only('bidding');
    table.seats.richese.chooses('richese.blackMarket', 'offer', { card, method, pitch: 'say', words: 'A Lasgun' });
    return table;
  }

  it('RICH-16 it is held only in the Advanced game, and only if another faction has room', () => {
    expect(market({}, { mode: 'basic' }).only('bidding').seats.richese.asked).toBeUndefined();
    const full = scenario({ mode: 'advanced' })
      .faction('richese', { hand: ['lasgun'] })
      .faction('guild', { hand: FULL });
    expect(full.only('bidding').seats.richese.asked).toBe('richese.cacheTiming');
  });

  it('RICH-16 the card is face down to all but the Atreides, whatever is said of it', () => {
    const [table, twin] = ['kulon', 'lasgun'].map((card) =>
      offer(
        scenario({ mode: 'advanced' })
          .faction('guild')
          .faction('atreides')
          .faction('richese', { hand: [card] }),
        'normal',
        card,
      ),
    );

    expect(table.seats.guild.sees).toEqual(twin.seats.guild.sees);
    expect(table.logged('market.offered')[0].text).toContain('"A Lasgun"');
    expect(table.seats.atreides.private.auctionCard).toBe('kulon');
  });

  it('RICH-5 RICH-6 RICH-17 they do not bid, are paid, and are counted after a sale that shortens the row', () => {
    const table = offer(market({ richese: FULL }), 'silent');
    expect(table.public.waitingFor).toEqual(['guild', 'emperor', 'harkonnen']);
    seal(table.seats.emperor, 3).table.playUntil('bidding.bid');

    expect([table.seats.emperor.hand, purses(table), rowOf(table)]).toEqual([['kulon'], [10, 13, 7, 10], 3]);
  });

  it('RICH-17 RICH-18 if all pass they keep it, and the next faction opens a whole row', () => {
    const table = offer(market(), 'normal');
    for (const faction of ['guild', 'emperor', 'harkonnen']) table.seats[faction].passes();

    expect([table.seats.richese.hand, rowOf(table), table.public.waitingFor]).toEqual([['kulon'], 4, ['richese']]);
    expect(table.seats.richese.private.auctionCard).toBeUndefined();
  });

  it('RICH-21 a Karama keeps the card in hand, unseen', () => {
    const table = offer(market({ guild: ['karama'] }).orders('guild', 'richese.blackMarket', 'play'), 'silent');

    expect([table.seats.richese.hand, table.seats.richese.private.reserved, rowOf(table)]).toEqual([['kulon'], {}, 4]);
    expect(JSON.stringify(table.seats.guild.sees)).not.toMatch(/kulon/i);
  });

  it('RICH-19 once a game a Karama and 3 spice to the Emperor take a cache card, even into a full hand', () => {
    const table = four({ richese: ['karama', 'karama', 'kulon', 'baliset'] }, { mode: 'advanced' }).only('bidding');
    const { richese, guild } = table.seats;
    richese.chooses('richese.blackMarket', 'skip').chooses('richese.cacheTiming', 'first');
    richese.answers('richese.cacheCard', { card: 'distrans', method: 'silent' });
    expect(richese.options('richese.special', 'card')).not.toContain('distrans');
    richese.answers('richese.special', { card: 'stone-burner' });

    expect([richese.hand, purses(table)]).toEqual([
      ['karama', 'kulon', 'baliset', 'stone-burner'],
      [10, 7, 13, 10],
    ]);
    expect(richese.can('richese.special')).toBe(false);
    expect(JSON.stringify(guild.sees)).not.toMatch(/stone.burner/i);
  });

  it('RICH-7 RICH-19 a last auction is skipped once the cache has been emptied', () => {
    const table = four({ richese: ['karama'] }, { mode: 'advanced' })
      .cache('distrans')
      .only('bidding');
    table.seats.richese.chooses('richese.blackMarket', 'skip').chooses('richese.cacheTiming', 'last');
    table.seats.richese.answers('richese.special', { card: 'distrans' });
    for (const faction of table.public.order) table.seats[faction].passes();

    expect([rowOf(table), table.public.waitingFor]).toEqual([3, []]);
  });
});

describe('Richese: gifts', () => {
  const allied = (hands = {}) => four({ richese: ['lasgun', 'stone-burner'], ...hands }).allies('richese', 'guild');

  it('RICH-15 a Richese card in hand may go to the ally, and others see only that one did', () => {
    const { richese, guild, emperor } = allied().only('shipment').seats;
    expect(richese.options('richese.gift', 'card')).toEqual(['stone-burner']);
    richese.answers('richese.gift', { card: 'stone-burner' });

    expect([richese.hand, guild.hand]).toEqual([['lasgun'], ['stone-burner']]);
    expect(emperor.log.at(-1).text).toBe('The Richese gave the Guild a card.');
    expect(JSON.stringify(emperor.sees)).not.toMatch(/stone.burner/i);
  });

  it('RICH-15 not to a full hand, nor while a card is open for bids', () => {
    expect(allied({ guild: FULL }).only('shipment').seats.richese.can('richese.gift')).toBe(false);
    expect(auction(allied(), 'silent').seats.richese.can('richese.gift')).toBe(false);
  });

  it('RICH-21 a Karama keeps the card where it is, and bars gifts for the phase', () => {
    const table = allied({ emperor: ['karama'] })
      .orders('emperor', 'richese.gift', 'play')
      .at('shipment');
    const { richese } = table.seats;
    richese.answers('richese.gift', { card: 'stone-burner' });

    expect([richese.hand, richese.can('richese.gift')]).toEqual([['lasgun', 'stone-burner'], false]);
    table.playUntil('storm');
    expect(richese.can('richese.gift')).toBe(true);
  });
});
