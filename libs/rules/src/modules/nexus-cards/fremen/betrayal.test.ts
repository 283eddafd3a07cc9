import { scenario } from '../../../testing';

describe('Fremen Nexus card: Betrayal', () => {
  const marching = () =>
    scenario({ modules: ['nexus-cards'] })
      .faction('fremen', { hand: ['hajr'] })
      .faction('atreides', { nexusCard: 'fremen' })
      .faction('emperor', { hand: ['karama'] })
      .forces('the-great-flat', { fremen: 4 })
      .orders('atreides', 'nexus-card.fremen.range', 'play');

  it('NXFRE-2 takes the second territory from this move, and from a Hajr after it', () => {
    const table = marching().at('shipment');
    const { fremen, atreides } = table.seats;
    fremen.orders('hajr', 'play').skipsShipment().moves({ 'the-great-flat:15': 4 }, 'bight-of-the-cliff:14');

    expect(atreides.private.nexusCard).toBeUndefined();
    expect(fremen.destinations({ 'the-great-flat:15': 4 })).not.toContain('bight-of-the-cliff:14');
    fremen.moves({ 'the-great-flat:15': 4 }, 'funeral-plain:15');
    expect(fremen.destinations({ 'funeral-plain:15': 4 })).not.toContain('sietch-tabr:14');
  });

  it('NXFRE-2 leaves ornithopters alone', () => {
    const table = marching().forces('carthag', { fremen: 1 }).at('shipment');
    table.seats.fremen.skipsShipment().moves({ 'the-great-flat:15': 4 }, 'sietch-tabr:14');

    expect(table.forcesIn('sietch-tabr')).toEqual({ fremen: 4 });
    expect(table.seats.atreides.private.nexusCard).toBe('fremen');
  });

  it('NXFRE-1 ends all riding for the turn, and the Fremen still survive worms', () => {
    const table = scenario({ mode: 'advanced', modules: ['nexus-cards'] })
      .faction('atreides', { nexusCard: 'fremen' })
      .forces('the-great-flat', { fremen: 4 })
      .forces('oh-gap', { fremen: 2 })
      .lastBlows('the-great-flat', 'oh-gap')
      .spiceDeck('shai-hulud', 'red-chasm', 'shai-hulud', 'south-mesa')
      .orders('atreides', 'nexus-card.fremen.ride', 'play')
      .only('spice-blow');

    expect(table.logged('worm.appeared')).toHaveLength(2);
    expect(table.public.waitingFor).toEqual([]);
    expect(table.tanks('fremen').forces).toBe(0);
  });

  it("NXFRE-1 stops the Great Maker's ride too", () => {
    const table = scenario({ modules: ['nexus-cards', 'discovery'] })
      .faction('atreides', { nexusCard: 'fremen' })
      .faction('fremen')
      .spiceDeck('great-maker', 'red-chasm')
      .orders('atreides', 'nexus-card.fremen.ride', 'play')
      .only('spice-blow');
    table.playUntil(() => table.logged('nexus-card.played').length > 0);

    expect(table.public.waitingFor).toEqual([]);
  });

  it('NXCARD-10 is kept when a Karama has stopped the move first', () => {
    const table = marching().orders('emperor', 'fremen.range', 'play').at('shipment');
    table.seats.fremen.skipsShipment().moves({ 'the-great-flat:15': 4 }, 'bight-of-the-cliff:14');

    expect(table.seats.emperor.hand).toEqual([]);
    expect(table.seats.atreides.private.nexusCard).toBe('fremen');
  });
});
