import { scenario } from '@sietch/rules/testing';
import { botAnswers, botPlays } from '../testing/play';

describe.each(['easy', 'medium'] as const)('The Tleilaxu, played by %s', (level) => {
  const caidWins = (position = scenario()) =>
    position
      .faction('tleilaxu', { traitors: ['caid', 'guild-rep', 'hasimir-fenring'] })
      .forces('carthag', { emperor: 6, guild: 1 })
      .at('battle')
      .fights({ emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } });

  it("take an enemy's stronghold with a Face Dancer, and spare the ally's", () => {
    const tables = [caidWins(), caidWins(scenario().allies('tleilaxu', 'emperor'))];

    expect(tables.map((table) => botPlays(table, 'tleilaxu', level).forcesIn('carthag'))).toEqual([
      { tleilaxu: 6 },
      { emperor: 6 },
    ]);
  });

  it('swap the Face Dancer least likely to win a battle', () => {
    const table = caidWins().playUntil('tleilaxu.swap');

    expect(botAnswers(table, 'tleilaxu', level).answer).toEqual({ action: 'swap', leader: 'guild-rep' });
  });

  it('prefer a strong ghola to a weak leader of their own', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('tleilaxu', { spice: 10, dead: ['blin'] })
      .faction('fremen', { dead: ['stilgar'] })
      .only('revival');

    expect(botPlays(table, 'tleilaxu', level).public.leaders.stilgar.heldBy).toBe('tleilaxu');
  });

  it('sell a bot its best leader at a profit', () => {
    const table = scenario()
      .faction('tleilaxu')
      .faction('guild', { spice: 12, dead: ['staban-tuek'] })
      .only('revival');

    for (const faction of ['guild', 'tleilaxu', 'guild'] as const) botAnswers(table, faction, level);

    expect([table.tanks('guild').leaders, table.seats.tleilaxu.spice]).toEqual([[], 6]);
  });
});
