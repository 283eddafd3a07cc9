import { scenario } from '../../testing';

describe('Atreides: auction sight', () => {
  const auction = () =>
    scenario()
      .faction('harkonnen', { spice: 5 })
      .faction('guild', { hand: ['karama'] })
      .faction('atreides', { hand: ['baliset', 'kulon', 'shield', 'snooper'] })
      .treacheryDeck('lasgun', 'hajr', 'stunner');

  it('ATR-2 they alone see the card before any bid, even with a full hand', () => {
    const { atreides, harkonnen, guild } = auction().at('bidding').seats;

    expect(harkonnen.asked).toBe('bidding.bid');
    expect(atreides.private.auctionCard).toBe('lasgun');
    expect(JSON.stringify([atreides.private, atreides.log])).not.toContain('hajr');
    expect(JSON.stringify([harkonnen.private, harkonnen.log, guild.private, guild.log])).not.toContain('lasgun');
  });

  it('ATR-2 ATR-3 they see each card in turn and alone keep a record, without the Harkonnen bonus card', () => {
    const table = auction().at('bidding');
    const { atreides, harkonnen, guild } = table.seats;

    harkonnen.bids(1);
    guild.passes();

    expect(harkonnen.hand).toEqual(['lasgun', 'stunner']);
    expect(atreides.private.auctionCard).toBe('hajr');
    expect(atreides.private.auctionRecord).toEqual([{ turn: 2, card: 'lasgun', winner: 'harkonnen' }]);
    expect(JSON.stringify([atreides.private, atreides.log])).not.toContain('stunner');
    expect(JSON.stringify([table.public, guild.private, guild.log])).not.toContain('lasgun');
  });

  it('KARAMA-11 KARAMA-5 ATR-3 a Karama hides one card before it is shown, and keeps it off the record', () => {
    const { atreides, harkonnen, guild } = auction()
      .orders('guild', 'atreides.auctionSight', 'ask')
      .at('bidding').seats;

    expect(atreides.private.auctionCard).toBeUndefined();
    guild.reacts('karama');
    harkonnen.bids(1);
    guild.passes();

    expect(JSON.stringify([atreides.private, atreides.log])).not.toContain('lasgun');
    expect(atreides.private.auctionCard).toBe('hajr');
  });
});

describe('Atreides: spice sight', () => {
  const beforeShipping = (mode: 'basic' | 'advanced' = 'basic') =>
    scenario({ mode })
      .faction('harkonnen', { hand: ['karama'] })
      .faction('atreides')
      .spiceDeck('red-chasm', 'oh-gap', 'south-mesa');

  it.each(['basic', 'advanced'] as const)('ATR-4 they alone see one spice card before anyone ships (%s)', (mode) => {
    const { atreides, harkonnen } = beforeShipping(mode).at('shipment').seats;

    expect(harkonnen.asked).toBe('shipment.ship');
    expect(atreides.private.nextSpiceCard).toBe('red-chasm');
    expect(JSON.stringify([atreides.private, atreides.log])).not.toContain('oh-gap');
    expect(JSON.stringify([harkonnen.private, harkonnen.log])).not.toContain('red-chasm');
  });

  it('KARAMA-11 KARAMA-6 a Karama hides the spice card for this turn only', () => {
    const table = beforeShipping().orders('harkonnen', 'atreides.spiceSight', 'play').at('shipment');
    const { atreides } = table.seats;

    expect(JSON.stringify([atreides.private, atreides.log])).not.toContain('red-chasm');
    table.playUntil('storm').playUntil('shipment');

    expect(atreides.private.nextSpiceCard).toBe('oh-gap');
  });
});
