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

  it('NXCARD-10 is kept when a Karama has stopped the move first', () => {
    const table = marching().orders('emperor', 'fremen.range', 'play').at('shipment');
    table.seats.fremen.skipsShipment().moves({ 'the-great-flat:15': 4 }, 'bight-of-the-cliff:14');

    expect(table.seats.emperor.hand).toEqual([]);
    expect(table.seats.atreides.private.nexusCard).toBe('fremen');
  });
});
