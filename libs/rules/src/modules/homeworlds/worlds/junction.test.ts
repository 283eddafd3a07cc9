import { withWorlds } from '../../../testing';

const seated = (setting) => withWorlds(['harkonnen', 'guild', 'emperor'], setting).faction('harkonnen', { spice: 7 });

function purses(built) {
  const table = built.at('shipment').playUntil('shipment.ship');
  table.seats.harkonnen.ships(7, 'carthag:11');
  return table.public.order.map((faction) => table.seats[faction].spice);
}

describe('Junction', () => {
  it('HOME-28 low: the Guild keeps half of a fare, rounded up', () => {
    expect(purses(seated().population('junction', 5))).toEqual([0, 7, 0]);
    expect(purses(seated().population('junction', 4))).toEqual([0, 4, 0]);
  });

  it('HOME-28 occupied: the occupier gets the rest, even of its own fare', () => {
    expect(purses(seated().occupied('junction', 'emperor'))).toEqual([0, 4, 3]);
    expect(purses(seated().occupied('junction', 'harkonnen'))).toEqual([3, 4, 0]);
  });

  it('HOME-28 SKILL-23 the Bureaucrat takes its 2 before the split', () => {
    const table = seated({ modules: ['leader-skills'] })
      .skill('bureaucrat', 'caid')
      .occupied('junction', 'emperor')
      .at('shipment');
    const { harkonnen, guild, emperor } = table.seats;
    harkonnen.ships(7, 'carthag:11');
    emperor.chooses('skill.bureaucrat', 'guild');

    expect([guild.spice, emperor.spice, guild.private.reserved]).toEqual([3, 2, {}]);
  });

  it("HOME-28 GUILD-2 where the Guild's own share is secret, only the two who divide the rest are told of it", () => {
    const table = seated()
      .faction('guild', { spice: 1 })
      .allies('harkonnen', 'guild')
      .occupied('junction', 'emperor')
      .at('shipment');
    const { harkonnen, guild, emperor } = table.seats;
    guild.allows(1);
    harkonnen.ships(12, 'carthag:11', { fromAlly: 1 });

    expect([guild.spice, emperor.spice]).toEqual([3, 2]);
    expect(table.events.filter(({ rule }) => rule === 'HOME-28')).toMatchObject([{ audience: ['guild', 'emperor'] }]);
  });
});
