import { scenario } from '@sietch/rules/testing';
import { botPlays } from '../testing/play';

/** The Emperor, with nothing to ship, is to move. */
function moved(position, level) {
  const table = position.faction('emperor', { spice: 0 }).at('shipment');
  table.playUntil(() => !!table.seats.emperor.asked);
  return botPlays(table, 'emperor', level);
}

describe.each(['easy', 'medium'] as const)('Aids to a move: %s', (level) => {
  it('flies with the Ornithopter card to a stronghold that it cannot walk to', () => {
    const position = scenario({ factions: ['emperor', 'richese'] })
      .faction('emperor', { hand: ['ornithopter'] })
      .forces('polar-sink', { emperor: 6 });
    const table = moved(position, level);
    expect(table.logged('card.played')).toHaveLength(1);
    expect(table.forcesIn('polar-sink').emperor ?? 0).toBeLessThan(6);
  });

  it("does not try to move the Ornithopter card's first group again", () => {
    const table = scenario({ factions: ['emperor', 'richese'] })
      .faction('emperor', { hand: ['ornithopter'] })
      .forces('polar-sink', { emperor: 6 })
      .forces('red-chasm', { emperor: 1 })
      .at('shipment');
    const { emperor } = table.seats;
    emperor.skipsShipment();
    emperor.chooses('move.group', 'ornithopter-two');
    emperor.chooses('move.group', 'move', { from: 'polar-sink', forces: { 'polar-sink:0/normal': 6 } });
    emperor.chooses('move.destination', 'move', { to: 'imperial-basin:10' });

    expect(botPlays(table, 'emperor', level).forcesIn('imperial-basin')).toEqual({ emperor: 6 });
  });

  it('brings two groups to one battle with the Planetologist', () => {
    const position = scenario({ factions: ['emperor', 'guild'], modules: ['leader-skills'] })
      .skill('planetologist', 'caid')
      .forces('pasty-mesa:5', { emperor: 5 })
      .forces('south-mesa:5', { emperor: 5 })
      .forces('tueks-sietch', { guild: 2 });
    expect(moved(position, level).forcesIn('tueks-sietch').emperor).toBeGreaterThan(5);
  });
});
