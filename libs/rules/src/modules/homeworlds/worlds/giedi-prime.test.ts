import { withWorlds } from '../../../testing';

const seated = (setting) => withWorlds(['harkonnen', 'emperor', 'guild'], setting);
const gain = (built) => built.only('collection').seats.harkonnen.spice;
const FULL = ['shield', 'shield', 'snooper', 'snooper'];

function purchase(built) {
  const table = built.faction('harkonnen', { spice: 1 }).occupied('giedi-prime', 'emperor').at('bidding');
  table.seats.harkonnen.bids(1);
  return table.playUntil(() => table.logged('auction.won').length > 0);
}

describe('Giedi Prime', () => {
  it('HOME-25 high: spice from the desert brings 2 more, once in the phase', () => {
    const piles = () =>
      seated()
        .forces('red-chasm', { harkonnen: 1 })
        .spice('red-chasm', 8)
        .forces('south-mesa', { harkonnen: 1 })
        .spice('south-mesa', 8);

    expect([gain(piles()), gain(piles().population('giedi-prime', 6))]).toEqual([6, 4]);
  });

  it("HOME-25 so does a homeworld's income, and a stronghold's does not", () => {
    expect(gain(seated().occupied('junction', 'harkonnen'))).toBe(2 + 2);
    expect(gain(seated({ mode: 'advanced' }).forces('carthag', { harkonnen: 1 }))).toBe(2);
  });

  it('HOME-25 HOME-27 so does a share of what the Fremen gain, if it is any spice', () => {
    const occupying = (pile) =>
      withWorlds(['harkonnen', 'fremen'])
        .occupied('southern-hemisphere', 'harkonnen')
        .forces('red-chasm', { fremen: 1 })
        .spice('red-chasm', pile);

    expect([gain(occupying(2)), gain(occupying(1))]).toEqual([1 + 2, 0]);
  });

  it('HOME-25 occupied: the occupier picks who of its side draws the bonus card', () => {
    const { harkonnen, emperor, guild } = purchase(seated().allies('emperor', 'guild')).seats;
    emperor.answers('giedi-prime.bonusCard', { taker: 'guild' });

    expect([harkonnen, emperor, guild].map(({ hand }) => hand.length)).toEqual([1, 0, 1]);
  });

  it('HOME-25 it goes to the one with room, and with none it is not drawn', () => {
    const sizes = (built) => {
      const { harkonnen, emperor, guild } = purchase(built).seats;
      return [harkonnen, emperor, guild].map(({ hand }) => hand.length);
    };

    expect(sizes(seated().allies('emperor', 'guild').faction('emperor', { hand: FULL }))).toEqual([1, 4, 1]);
    expect(sizes(seated().faction('emperor', { hand: FULL }))).toEqual([1, 4, 0]);
  });
});
