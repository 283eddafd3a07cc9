import { scenario } from '../../testing';

const position = (mode = 'basic') => scenario({ mode, modules: ['nexus-cards'] });

describe('Ixian Nexus card', () => {
  const betrayed = (window, mode) =>
    position(mode)
      .faction('ixians', { hand: ['baliset'] })
      .faction('guild', { nexusCard: 'ixians' })
      .treacheryDeck('lasgun', 'shield', 'snooper')
      .orders('guild', `nexus-card.ixians.${window}`, 'play')
      .at('bidding');

  it('NXCARD-35 has the row dealt as if there were no Ixians', () => {
    const table = betrayed('rowSight');

    expect(table.game.sealed.treachery.row).toEqual(['lasgun', 'shield']);
    expect(table.logged('row.seen')).toEqual([]);
  });

  it('NXCARD-36 stops the swap, and its use for the turn is gone', () => {
    const table = betrayed('technology', 'advanced').playUntil('ixians.technology');
    const { ixians } = table.seats;
    ixians.chooses('ixians.technology', 'swap', { card: 'baliset' });

    expect(ixians.hand).toEqual(['baliset']);
    expect(table.public.effects).toContainEqual(expect.objectContaining({ id: 'ixians.technology' }));
    expect(ixians.asked).toBe('bidding.bid');
  });

  it.each(['basic', 'advanced'])(
    'NXCARD-37 has suboids count 1 without spice in every battle of the turn (%s)',
    (mode) => {
      const CUNNING = 'nexus-card.ixians.cunning';
      const start = position(mode)
        .faction('ixians', { nexusCard: 'ixians' })
        .forces('carthag', { ixians: 4, guild: 1 })
        .forces('arrakeen', { ixians: 3, guild: 1 });
      const table = start.at('battle');
      const { ixians } = table.seats;
      expect(ixians.can(CUNNING)).toBe(false);
      ixians.answers('battle.choose', { battle: 'carthag:11/guild' }).chooses(CUNNING, 'play');

      table.fights({ ixians: { leader: 'cammar-pilru', dial: 3 }, guild: { leader: 'guild-rep' } });
      expect(table.forcesIn('carthag')).toEqual({ ixians: 1 });
      table.fights({ ixians: { leader: 'dominic-vernius', dial: 2 }, guild: { leader: 'soo-soo-sook' } });
      expect(table.forcesIn('arrakeen')).toEqual({ ixians: 1 });
    },
  );

  it('NXCARD-37 comes too late once the plan is sealed', () => {
    const table = position()
      .faction('ixians', { nexusCard: 'ixians' })
      .forces('carthag', { ixians: 4, guild: 1 })
      .at('battle');

    expect(table.seats.ixians.plans({ leader: 'cammar-pilru' }).can('nexus-card.ixians.cunning')).toBe(false);
  });

  it('NXCARD-37 ATR-6 leaves the Ixians a legal plan after they have answered Prescience with a half', () => {
    const table = position()
      .faction('ixians', { nexusCard: 'ixians' })
      .forces('carthag', { ixians: 4, atreides: 1 })
      .at('battle');
    const { atreides, ixians } = table.seats;
    atreides.chooses('atreides.prescience', 'dial');
    const [{ name }] = ixians.prompt('atreides.prescienceAnswer').form;
    ixians.answers('atreides.prescienceAnswer', { [name]: '1.5' }).chooses('nexus-card.ixians.cunning', 'play');

    expect(ixians.options('atreides.prescienceAnswer', name)).toEqual(['0', '1', '2', '3', '4']);
  });

  const buys = (card, order) => {
    const { harkonnen, guild } = position()
      .faction('harkonnen', { spice: 5, nexusCard: 'ixians' })
      .faction('guild')
      .treacheryDeck(card, 'shield', 'snooper', 'stunner')
      .orders('harkonnen', 'nexus-card.ixians.purchase', order)
      .at('bidding').seats;
    harkonnen.bids(2);
    guild.passes();
    return harkonnen;
  };

  it('NXCARD-38 replaces the card just seen, before a bonus card, and the price stands', () => {
    const harkonnen = buys('lasgun', 'ask');
    expect(harkonnen.hand).toEqual(['lasgun']);

    expect(harkonnen.reacts('nexus-card').hand).toEqual(['snooper', 'stunner']);
    expect(harkonnen.table.public.treachery.top).toBe('lasgun');
    expect(harkonnen.spice).toBe(3);
  });

  it('NXCARD-38 by standing order replaces only a worthless card', () => {
    expect(buys('baliset', 'play').hand).toEqual(['snooper', 'stunner']);
    expect(buys('lasgun', 'play').private).toMatchObject({ hand: ['lasgun', 'snooper'], reserved: {} });
  });
});
