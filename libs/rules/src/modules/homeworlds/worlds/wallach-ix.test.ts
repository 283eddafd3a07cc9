import { withWorlds } from '../../../testing';

const FREE = 'bene-gesserit.freeForce';
const seated = (setting) => withWorlds(['emperor', 'bene-gesserit', 'guild'], setting);

function shipped(reserves) {
  const table = seated({ mode: 'advanced' })
    .faction('emperor', { spice: 1 })
    .population('wallach-ix', reserves)
    .at('shipment');
  table.playUntil(() => table.seats.emperor.asked === 'shipment.ship');
  return table.seats.emperor.ships(1, 'carthag:11').table;
}

describe('Wallach IX', () => {
  it('HOME-34 high: 2 may go to the Polar Sink, though still only 1 as an advisor', () => {
    const table = shipped(11);
    table.seats.beneGesserit.chooses(FREE, 'polar-sink-more');
    const other = shipped(11);
    other.seats.beneGesserit.chooses(FREE, 'advisor', { to: 'carthag:11' });

    expect(table.forcesIn('polar-sink')).toEqual({ 'bene-gesserit': 2 });
    expect(other.forcesIn('carthag')).toEqual({ emperor: 1, 'bene-gesserit': 1 });
  });

  it('HOME-34 low: none is sent', () => {
    const { emperor, beneGesserit } = shipped(10).seats;

    expect([beneGesserit.asked, emperor.asked]).toEqual([undefined, 'move.group']);
  });

  it('HOME-35 occupied: the Voice spares the occupier and its ally, and nobody else', () => {
    const asked = (built) =>
      built.forces('carthag', { 'bene-gesserit': 1, emperor: 1 }).population('wallach-ix', 0).at('battle').seats
        .beneGesserit.asked;

    expect(asked(seated().occupied('wallach-ix', 'emperor'))).toBe('battle.plan');
    expect(asked(seated().occupied('wallach-ix', 'guild').allies('guild', 'emperor'))).toBe('battle.plan');
    expect(asked(seated().occupied('wallach-ix', 'guild'))).toBe('bene-gesserit.voice');
  });
});
