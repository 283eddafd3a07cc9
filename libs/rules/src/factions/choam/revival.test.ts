import { scenario } from '../../testing';

describe('CHOAM: revival', () => {
  it('CHOAM-1 CHOAM-5 revives any number of forces at 1 each, and none for free', () => {
    const table = scenario().faction('choam', { spice: 9, tanks: 8 }).faction('guild').only('revival');

    table.seats.choam.revives(7);

    expect([table.seats.choam.spice, table.tanks('choam').forces]).toEqual([2, 1]);
  });

  it('CHOAM-5 an Emperor ally still pays 2 each', () => {
    const table = scenario()
      .faction('choam', { tanks: 8 })
      .faction('emperor', { spice: 6 })
      .faction('guild')
      .allies('choam', 'emperor')
      .only('revival');

    table.seats.emperor.answers('emperor.allyRevivals', { count: 3 });
    table.seats.choam.chooses('revival.revive', 'emperor', { forces: { 'tanks/normal': 3 } });

    expect(table.seats.emperor.spice).toBe(0);
  });

  it('CHOAM-30 under Karama it declares afresh, for at most 3 at 2 each', () => {
    const { choam } = scenario()
      .faction('choam', { spice: 9, tanks: 8 })
      .faction('guild', { hand: ['karama'] })
      .orders('guild', 'choam.revival', 'play')
      .only('revival').seats;

    choam.revives(7);
    expect([choam.spice, choam.bounds('revival.revive', 'forces', 'forces')]).toEqual([9, [1, 3]]);

    expect(choam.revives(3).spice).toBe(3);
  });

  it('CHOAM-25 the Auditor returns in any turn for 2, as its one leader', () => {
    const table = scenario({ mode: 'advanced', factions: ['choam', 'guild'] })
      .faction('choam', { spice: 9, dead: ['auditor', 'auditor', 'lady-jalma'] })
      .only('revival');
    const { choam } = table.seats;
    expect(choam.options('revival.revive', 'leader', 'leader')).toEqual(['auditor']);

    choam.revivesLeader('auditor');

    expect([choam.spice, table.tanks('choam').leaders, choam.asked]).toEqual([7, ['lady-jalma'], undefined]);
  });

  it('CHOAM-26 the Auditor cannot be made a ghola', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('tleilaxu', { spice: 9, dead: ['zoal'] })
      .faction('choam', { dead: ['auditor', 'lady-jalma'] })
      .only('revival')
      .playUntil('revival.revive');

    expect(table.seats.tleilaxu.options('revival.revive', 'leader', 'ghola')).toEqual(['lady-jalma']);
  });

  it('CHOAM-25 a living Auditor does not hold back the other five', () => {
    const dead = ['frankos-aru', 'lady-jalma', 'duke-verdun', 'rajiv-londine', 'viscount-tull'];
    const { choam } = scenario({ mode: 'advanced', factions: ['choam', 'guild'] })
      .faction('choam', { spice: 9, dead })
      .only('revival').seats;

    expect(choam.options('revival.revive', 'leader', 'leader')).toEqual(dead);
  });
});
