import { withWorlds } from '../../../testing';

const seated = (setting) => withWorlds(['ixians', 'emperor'], setting);

function reviving(suboids) {
  return seated()
    .faction('ixians', { spice: 20, tanks: [suboids, 4] })
    .at('revival').seats.ixians;
}
const cyborgs = (seat, count) => seat.chooses('revival.revive', 'elite', { forces: { 'tanks/elite': count } });

describe('Ix', () => {
  it('HOME-36 high: each cyborg that is paid for brings 2 suboids, outside the limit; a free one brings none', () => {
    const ixians = reviving(9);
    cyborgs(ixians, 2);
    expect([ixians.standing.tanks, ixians.spice]).toEqual([{ normal: 7, elite: 2 }, 17]);

    cyborgs(ixians, 1);
    expect([ixians.standing.tanks, ixians.spice]).toEqual([{ normal: 5, elite: 1 }, 14]);
  });

  it('HOME-36 or as many as the tanks hold', () => {
    expect(cyborgs(reviving(3), 3).standing.tanks).toEqual({ normal: 0, elite: 1 });
  });

  it('HOME-36 HOME-3 not for the revival that makes it high', () => {
    const { ixians } = seated().faction('ixians', { spice: 20 }).population('ix', 4).at('revival').seats;

    expect(cyborgs(ixians, 3).standing.reserves).toEqual({ normal: 4, elite: 3 });
  });

  it('HOME-3 HOME-4 IX-10 both free revivals of a low Ix may differ in kind, though the first would make it high', () => {
    const { ixians } = seated().population('ix', 4).at('revival').seats;
    ixians.chooses('revival.revive', 'mixed', { forces: { 'tanks/normal': 1, 'tanks/elite': 1 } });

    expect(ixians.standing.reserves).toEqual({ normal: 5, elite: 1 });
  });

  it('HOME-37 low: the stronghold cannot be moved, even by special Karama', () => {
    const aboard = (reserves) =>
      seated({ mode: 'advanced' })
        .faction('ixians', { hand: ['karama'] })
        .forces('hidden-mobile-stronghold:0', { ixians: 1 })
        .population('ix', reserves);
    const able = (reserves) => [
      aboard(reserves).at('storm').seats.ixians.asked === 'ixians.relocation',
      aboard(reserves).at('shipment').playUntil('shipment.ship').seats.ixians.can('ixians.special'),
    ];

    expect([able(5), able(4)]).toEqual([
      [true, true],
      [false, false],
    ]);
  });

  it('HOME-37 occupied: the occupier sees the cards and returns one, and Technology stays with the Ixians', () => {
    const table = seated({ mode: 'advanced' })
      .faction('ixians', { hand: ['baliset'] })
      .occupied('ix', 'emperor')
      .treacheryDeck('lasgun', 'shield', 'snooper')
      .at('bidding');
    const { ixians, emperor } = table.seats;
    expect([emperor.private.seenRow, ixians.private.seenRow]).toEqual([['lasgun', 'shield', 'snooper'], undefined]);
    emperor.answers('ixians.putBack', { card: 'lasgun', end: 'top' });

    expect([table.game.sealed.treachery.deck[0], emperor.private.seenRow]).toEqual(['lasgun', undefined]);
    expect(ixians.asked).toBe('ixians.technology');
  });
});
