import { scenario } from '@sietch/rules/testing';
import { botAnswers, botPlays } from '../testing/play';

describe.each(['easy', 'medium', 'hard'] as const)('Sandmaster, played by %s', (level) => {
  const position = (faction, leader) =>
    scenario({ factions: [faction, 'guild'], modules: ['leader-skills'] }).skill('sandmaster', leader);

  it('takes from the pile that a move does not end on', () => {
    const table = position('emperor', 'caid')
      .forces('red-chasm', { emperor: 6 })
      .spice('south-mesa:5', 10)
      .spice('south-mesa:4', 2)
      .at('shipment');
    table.seats.emperor.skipsShipment();

    expect(botPlays(table, 'emperor', level).logged('sandmaster.collected')).toMatchObject([
      { data: { location: 'south-mesa:4' } },
    ]);
  });

  it("takes from a pile that the Ixians' stronghold does not pass over", () => {
    const table = position('ixians', 'ctair-pilru')
      .forces('hidden-mobile-stronghold:0', { ixians: [3, 3] })
      .spice('arsunt:11', 12)
      .spice('arsunt:12', 5)
      .at('storm');
    table.seats.ixians.chooses('ixians.relocation', 'relocate', { to: 'arsunt:11' });
    botAnswers(table, 'ixians', level);

    expect(table.seats.ixians.spice).toBeGreaterThanOrEqual(13);
  });
});
