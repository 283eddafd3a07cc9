import { inflationOf } from '@sietch/contracts';
import { scenario } from '@sietch/rules/testing';
import { botPlays } from '../testing/play';

describe.each(['easy', 'medium'] as const)('CHOAM at %s', (level) => {
  it('sells spare cards, and keeps the best power', () => {
    const table = scenario({ factions: ['guild', 'choam'] })
      .faction('choam', { hand: ['kulon', 'trip-to-gamont', 'shield', 'shield'] })
      .only('shipment');
    table.seats.guild.endsTurn();

    botPlays(table, 'choam', level);

    expect([table.seats.choam.hand, table.seats.choam.spice]).toEqual([['trip-to-gamont', 'shield'], 5]);
  });

  it('doubles the charity of the last turn, and stops a win with Trip to Gamont', () => {
    const table = scenario({ factions: ['guild', 'choam', 'emperor'], turn: 9 })
      .faction('choam', { hand: ['trip-to-gamont'] })
      .forces('arrakeen', { guild: 3 })
      .forces('carthag', { guild: 1 })
      .forces('tueks-sietch', { guild: 2 })
      .at('shipment');
    table.seats.guild.endsTurn();
    botPlays(table, 'choam', level).playUntil('choam.tripToGamont');

    botPlays(table, 'choam', level);

    expect([table.forcesIn('carthag'), table.public.winners]).toEqual([{}, []]);
    expect(inflationOf(table.public)?.face).toBe('double');
  });

  it('plays Kulon to reach spice that is one territory too far', () => {
    const table = scenario({ factions: ['choam', 'guild'] })
      .faction('choam', { hand: ['kulon'] })
      .forces('red-chasm', { choam: 6 })
      .spice('the-minor-erg:8', 12)
      .only('shipment');
    table.seats.choam.skipsShipment().answers('choam.sale', { cards: {} });

    botPlays(table, 'choam', level);

    expect(table.logged('card.played').map(({ rule }) => rule)).toEqual(['CHOAM-10']);
  });
});
