import { scenario, type Holdings } from '../../testing';

const REVIVE = 'revival.revive';

const reviving = (holdings: Holdings, mode: 'basic' | 'advanced' = 'advanced') =>
  scenario({ mode })
    .faction('emperor', { spice: 4, hand: ['karama', 'karama'], ...holdings })
    .faction('harkonnen')
    .at('revival');

describe('Emperor: special Karama', () => {
  it('EMP-7 he revives up to 3 forces for free, even after his normal revivals are used up', () => {
    const table = reviving({ tanks: 8 });
    const { emperor } = table.seats;

    emperor.revives(3);
    expect(emperor.bounds(REVIVE, 'forces', 'special-forces')).toEqual([1, 3]);
    emperor.chooses(REVIVE, 'special-forces', { forces: { 'tanks/normal': 3 } });

    expect([table.tanks('emperor').forces, emperor.spice, emperor.hand]).toEqual([8 - 6, 0, ['karama']]);
  });

  it('EMP-7 ADV-16 or any one dead leader while others live, once a game and using up no normal revival', () => {
    const table = reviving({ tanks: 3, dead: ['hasimir-fenring', 'caid'] });
    const { emperor } = table.seats;

    emperor.chooses(REVIVE, 'special-leader', { leader: 'hasimir-fenring' });

    expect([table.tanks('emperor').leaders, emperor.spice]).toEqual([['caid'], 4]);
    expect(emperor.options(REVIVE)).toEqual(['forces', 'done']);
    expect(emperor.bounds(REVIVE, 'forces', 'forces')).toEqual([1, 3]);
  });

  it('EMP-7 not in the Basic game, and not with any other card', () => {
    expect(reviving({ tanks: 3 }, 'basic').seats.emperor.options(REVIVE)).toEqual(['forces', 'done']);
    expect(reviving({ tanks: 3, hand: ['kulon'] }).seats.emperor.options(REVIVE)).toEqual(['forces', 'done']);
  });
});
