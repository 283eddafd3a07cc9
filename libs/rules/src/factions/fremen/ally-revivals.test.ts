import { scenario } from '../../testing';

const GRANT = 'fremen.allyRevivals';

const allied = () =>
  scenario()
    .faction('fremen')
    .faction('guild', { spice: 10, tanks: 9 })
    .faction('atreides', { spice: 10, tanks: 3, hand: ['karama'] })
    .allies('fremen', 'guild');

describe("Fremen: the ally's revivals", () => {
  it.each([
    { choice: 'grant', price: 0 },
    { choice: 'skip', price: 4 },
  ])('FRE-8 after "$choice" the ally pays $price for 3 forces, and its limit stays 3', ({ choice, price }) => {
    const { fremen, guild, atreides } = allied().at('revival').seats;

    expect(guild.asked).toBeUndefined();
    fremen.chooses(GRANT, choice);

    expect(guild.bounds('revival.revive', 'forces', 'forces')).toEqual([1, 3]);
    expect(guild.revives(3).spice).toBe(10 - price);
    expect(atreides.revives(3).spice).toBe(10 - 2);
  });

  it('KARAMA-14 KARAMA-6 a Karama leaves the ally its own free number, this turn only', () => {
    const table = allied().orders('atreides', GRANT, 'play').at('revival');
    const { fremen, guild } = table.seats;

    fremen.chooses(GRANT, 'grant');
    expect(guild.revives(3).spice).toBe(10 - 4);

    table.playUntil(GRANT);
    fremen.chooses(GRANT, 'grant');
    expect(guild.revives(3).spice).toBe(10 - 4);
  });
});
