import { scenario } from '../../testing';

const OFFER = 'emperor.allyRevivals';
const REVIVE = 'revival.revive';
const fromTanks = (count: number) => ({ forces: { 'tanks/normal': count } });

const allied = (spice = 10) =>
  scenario({ bribes: true })
    .faction('emperor', { spice })
    .faction('atreides', { spice: 2, tanks: 9 })
    .faction('guild', { tanks: 1, hand: ['karama'] })
    .allies('emperor', 'atreides');

describe("Emperor: the ally's revivals", () => {
  it("EMP-4 he pays 2 spice each for up to 3 forces beyond the ally's own limit", () => {
    const table = allied().at('revival');
    const { emperor, atreides } = table.seats;

    expect(table.public.waitingFor).toEqual(['emperor']);
    emperor.answers(OFFER, { count: 3 });
    atreides.revives(3).chooses(REVIVE, 'emperor', fromTanks(3));

    expect(table.tanks('atreides').forces).toBe(9 - 3 - 3);
    expect([emperor.spice, atreides.spice]).toEqual([10 - 6, 0]);
  });

  it.each([
    { spice: 20, most: 3 },
    { spice: 5, most: 2 },
    { spice: 1, most: 0 },
  ])('EMP-4 with $spice spice he can offer $most', ({ spice, most }) => {
    expect(allied(spice).at('revival').seats.emperor.bounds(OFFER, 'count')).toEqual([0, most]);
  });

  it('EMP-4 the ally picks up to the offer, whose spice is committed until the ally is done', () => {
    const { emperor, atreides } = allied().at('revival').seats;

    emperor.answers(OFFER, { count: 2 });
    expect(emperor.bounds('bribe', 'amount')).toEqual([1, 10 - 4]);
    atreides.chooses(REVIVE, 'emperor', fromTanks(1));
    expect(atreides.bounds(REVIVE, 'forces', 'emperor')).toEqual([1, 1]);
    expect(emperor.bounds('emperor.gift', 'amount')).toEqual([1, 10 - 4]);
    atreides.chooses(REVIVE, 'done');

    expect(emperor.bounds('bribe', 'amount')).toEqual([1, 10 - 2]);
  });

  it('KARAMA-13 a Karama leaves none this turn, and he pays nothing', () => {
    const table = allied().orders('guild', OFFER, 'play').at('revival');
    const { emperor, atreides } = table.seats;

    emperor.answers(OFFER, { count: 3 });
    expect(atreides.options(REVIVE)).toEqual(['forces', 'done']);
    expect(emperor.bounds('bribe', 'amount')).toEqual([1, 10]);

    table.playUntil('storm').playUntil(OFFER);
    emperor.answers(OFFER, { count: 1 });
    expect(atreides.options(REVIVE)).toContain('emperor');
  });
});
