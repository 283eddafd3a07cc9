import { scenario } from '../../testing';

const GIFT = 'emperor.gift';

const allied = () =>
  scenario()
    .faction('atreides', { spice: 1 })
    .faction('emperor', { spice: 40 })
    .faction('harkonnen', { hand: ['karama'] })
    .allies('atreides', 'emperor');

describe("Emperor: the ally's gift", () => {
  it('EMP-3 out of turn he gives any amount, which is usable in the decision that it interrupted', () => {
    const { atreides, emperor } = allied().at('bidding').seats;

    expect(emperor.bounds(GIFT, 'amount')).toEqual([1, 40]);
    emperor.answers(GIFT, { amount: 37 });

    expect(emperor.spice).toBe(40 - 37);
    expect(atreides.bounds('bidding.bid', 'amount', 'bid')).toEqual([1, 1 + 37]);
  });

  it('EMP-3 the gift is public, and its amount is not', () => {
    const [small, large] = [1, 37].map((amount) => {
      const table = allied().at('bidding');
      table.seats.emperor.answers(GIFT, { amount });
      return { table: table.public, log: table.seats.harkonnen.log };
    });

    expect(small?.log.at(-1)?.kind).toBe('gift.made');
    expect(small).toEqual(large);
  });

  it('EMP-3 only he gives, and only to an ally', () => {
    expect(allied().at('bidding').seats.atreides.can(GIFT)).toBe(false);
    expect(scenario().faction('emperor', { spice: 5 }).faction('guild').at('bidding').seats.emperor.can(GIFT)).toBe(
      false,
    );
  });

  it('KARAMA-13 KARAMA-6 a Karama stops this gift and any other until the phase ends', () => {
    const table = allied().orders('harkonnen', GIFT, 'play').at('bidding');
    const { atreides, emperor } = table.seats;

    emperor.answers(GIFT, { amount: 5 });
    expect([atreides.spice, emperor.spice, emperor.can(GIFT)]).toEqual([1, 40, false]);

    table.playUntil('shipment');
    expect(emperor.bounds(GIFT, 'amount')).toEqual([1, 40]);
  });
});
