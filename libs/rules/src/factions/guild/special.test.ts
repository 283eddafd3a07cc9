import type { FactionId } from '@sietch/contracts';
import { scenario } from '../../testing';

const watching = (shipper: FactionId) =>
  scenario({ mode: 'advanced' })
    .faction(shipper, { spice: 10, hand: ['karama'] })
    .faction('guild', { spice: 5, hand: ['karama'] })
    .faction('bene-gesserit')
    .forces('pasty-mesa:5', { [shipper]: 2 })
    .orders('guild', 'guild.special', 'play');

function declared(position: ReturnType<typeof watching>) {
  const table = position.at('shipment');
  table.seats.guild.chooses('guild.timing', 'wait');
  return table;
}

describe('Guild: special Karama', () => {
  it.each([{}, { way: 'reserves+karama', card: 'karama' }] as const)(
    'GUILD-9 a stopped shipment spends nothing and brings no free force, and the shipper may only move: %j',
    (how) => {
      const table = declared(watching('emperor'));
      const { emperor, guild } = table.seats;

      emperor.ships(6, 'carthag:11', how);

      expect([table.forcesIn('carthag'), emperor.spice, emperor.hand]).toEqual([{}, 10, ['karama']]);
      expect([guild.spice, guild.hand]).toEqual([5, []]);
      expect(emperor.bounds('bribe', 'amount')).toEqual([1, 10]);
      expect(emperor.asked).toBe('move.group');
    },
  );

  it('GUILD-9 the log says whose shipment was stopped', () => {
    const table = declared(watching('emperor'));

    table.seats.emperor.ships(6, 'carthag:11');

    expect(table.events.at(-1)?.text).toBe('The Guild stopped the Emperor from shipping 6 forces to Carthag.');
  });

  it('GUILD-9 it cannot stop a Fremen arrival', () => {
    const table = declared(watching('fremen'));

    table.seats.fremen.ships(6, 'sietch-tabr:14');

    expect(table.forcesIn('sietch-tabr')).toEqual({ fremen: 6 });
  });

  it('GUILD-9 nor a shipment from the board', () => {
    const table = declared(watching('emperor').allies('emperor', 'guild'));

    table.seats.emperor
      .chooses('shipment.ship', 'across', { from: 'pasty-mesa', forces: { 'pasty-mesa:5/normal': 2 } })
      .chooses('shipment.landing', 'ship', { to: 'carthag:11' })
      .pays();

    expect(table.forcesIn('carthag')).toEqual({ emperor: 2 });
  });
});
