import { scenario } from '../../testing';

const SHIP = 'shipment.ship';
const position = (mode = 'basic') => scenario({ mode, modules: ['nexus-cards'] });

describe('Richese Nexus card', () => {
  const selling = (card, window, mode) =>
    position(mode)
      .faction('richese', { spice: 5, hand: mode ? ['baliset'] : [] })
      .faction('guild', { spice: 5, nexusCard: card })
      .faction('emperor')
      .orders('guild', `nexus-card.${window}`, 'play')
      .at('bidding');

  function cacheAuction(table, winner) {
    table.seats.richese.chooses('richese.cacheTiming', 'first');
    table.seats.richese.answers('richese.cacheCard', { card: 'distrans', method: 'silent' });
    return sealBids(table, winner);
  }

  function sealBids(table, winner) {
    for (const faction of [...table.public.waitingFor]) {
      if (faction === winner) table.seats[faction].chooses('bidding.silent', 'bid', { amount: 3 });
      else table.seats[faction].chooses('bidding.silent', 'pass');
    }
    return table.seats;
  }

  it('NXCARD-42 discards a card that the Richese win from their cache, and nothing is paid', () => {
    const table = selling('richese', 'richese.ownWin');
    const { richese, emperor } = cacheAuction(table, 'richese');

    expect(richese.private).toMatchObject({ hand: [], spice: 5, reserved: {} });
    expect(emperor.spice).toBe(0);
    expect(table.public.treachery.top).toBe('distrans');
    expect(richese.asked).toBe('bidding.bid');
  });

  it('NXCARD-43 sends the price of a cache card to the bank', () => {
    const { richese, guild, emperor } = cacheAuction(selling('richese', 'richese.sale'), 'guild');

    expect([richese.spice, guild.spice, emperor.spice]).toEqual([5, 2, 0]);
    expect(guild.hand).toEqual(['distrans']);
  });

  it('NXCARD-43 NXCARD-27 ORDER-4 is kept if the buyer pays nothing anyway', () => {
    const table = position()
      .faction('richese', { spice: 5 })
      .faction('guild', { spice: 5, nexusCard: 'emperor' })
      .faction('fremen', { nexusCard: 'richese' })
      .orders('guild', 'nexus-card.emperor.waive', 'play')
      .orders('fremen', 'nexus-card.richese.sale', 'play')
      .at('bidding');
    const { richese, guild, fremen } = cacheAuction(table, 'guild');

    expect([richese.spice, guild.spice, fremen.private.nexusCard]).toEqual([5, 5, 'richese']);
  });

  it('NXCARD-43 and that of a Black Market card', () => {
    const table = selling('richese', 'richese.sale', 'advanced');
    table.seats.richese.chooses('richese.blackMarket', 'offer', { card: 'baliset', method: 'silent', pitch: 'none' });
    const { richese, guild } = sealBids(table, 'guild');

    expect([richese.spice, guild.spice]).toEqual([5, 2]);
  });

  it('NXCARD-38 IX-12 the Ixian Secret Ally cannot replace a card from the cache', () => {
    const table = selling('ixians', 'ixians.purchase');
    table.seats.guild.orders('nexus-card.ixians.purchase', 'ask');

    expect(cacheAuction(table, 'guild').richese.asked).toBe('bidding.bid');
  });

  const twoTokens = () =>
    position()
      .faction('richese', { spice: 5, nexusCard: 'richese' })
      .faction('bene-gesserit', { hand: ['karama'] })
      .orders('richese', 'nexus-card.richese.secondToken', 'play');

  it('NXCARD-44 ships two tokens for one price and as one entry, and the hidden one is the last used', () => {
    const table = twoTokens().at('shipment');
    const { richese, beneGesserit } = table.seats;
    richese.shipsToken('carthag:11', 3).answers('nexus-card.secondToken', { tokens: '5/3' });
    beneGesserit.chooses(beneGesserit.asked, 'skip');

    expect(richese.standing.forces).toEqual({ 'carthag:11': { normal: 5, elite: 0, token: 1 } });
    expect(richese.private).toMatchObject({ token: 3, spice: 4 });
    expect(richese.asked).toBe('move.group');

    table.playUntil(() => table.public.turn === 3 && richese.asked === SHIP);
    expect(richese.shipsToken('arrakeen:10').options('richese.token', 'token')).toEqual(['0', '5']);
  });

  it('NXCARD-44 cannot use the token of the last shipment, which is revealed as usual', () => {
    const { richese } = twoTokens().noField('arrakeen', 5).at('shipment').seats;
    richese.shipsToken('carthag:11', 3);
    expect(richese.options('nexus-card.secondToken', 'tokens')).toEqual(['0/3', '3/0']);

    richese.answers('nexus-card.secondToken', { tokens: '3/0' });
    expect(richese.standing.forces).toEqual({
      'arrakeen:10': { normal: 5, elite: 0 },
      'carthag:11': { normal: 3, elite: 0, token: 1 },
    });
  });

  it('NXCARD-9 NXCARD-44 ships the one token if Karama cancels the Cunning', () => {
    const { richese } = twoTokens().orders('bene-gesserit', 'nexus-card.richese.cunning', 'play').at('shipment').seats;
    richese.shipsToken('carthag:11', 3);

    expect(richese.standing.forces).toEqual({ 'carthag:11': { normal: 0, elite: 0, token: 1 } });
    expect(richese.private.nexusCard).toBeUndefined();
  });

  const inBulk = (holder) =>
    position('advanced')
      .faction(holder, { spice: 2, nexusCard: 'richese' })
      .faction('emperor')
      .at('shipment')
      .seats[holder].chooses(SHIP, 'nexus-card:richese');

  it.each(['atreides', 'fremen'])(
    'NXCARD-45 %s ship up to 5 forces at the price of one, and not into storm',
    (holder) => {
      const way = 'reserves+bulk';
      const seat = inBulk(holder);

      expect(seat.bounds(SHIP, 'forces', `${way}/stronghold`)).toEqual([1, 5]);
      expect(seat.options(SHIP, 'to', `${way}/elsewhere`)).not.toContain('meridian:1');
      expect(seat.ships(5, 'tueks-sietch:5', { way }).spice).toBe(1);
      expect(inBulk(holder).ships(5, 'red-chasm:7', { way }).spice).toBe(0);
    },
  );
});
