import { scenario } from '../../testing';

describe('Battle: traitors', () => {
  it('BATTLE-13 BATTLE-14 a called traitor wins the battle, even against Lasgun and Shield', () => {
    const table = scenario()
      .faction('harkonnen', { spice: 2, hand: ['shield'], traitors: ['captain-aramsham'] })
      .faction('emperor', { hand: ['lasgun'] })
      .forces('carthag', { harkonnen: 3, emperor: 8 })
      .at('battle');
    const { harkonnen, emperor } = table.seats;

    emperor.plans({ leader: 'captain-aramsham', dial: 6, weapon: 'lasgun' });
    harkonnen.plans({ leader: 'feyd-rautha', dial: 1, defense: 'shield' });
    emperor.staysSilent();
    harkonnen.callsTraitor().keeps('shield');

    expect(table.forcesIn('carthag')).toEqual({ harkonnen: 3 });
    expect(table.tanks('emperor')).toEqual({ forces: 8, leaders: ['captain-aramsham'] });
    expect(emperor.hand).toEqual([]);
    expect(harkonnen.hand).toEqual(['shield']);
    expect(harkonnen.spice).toBe(2 + 5);
  });
});
