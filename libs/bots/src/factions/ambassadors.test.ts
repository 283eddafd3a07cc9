import { scenario } from '@sietch/rules/testing';
import { botAnswers, botPlays } from '../testing/play';

describe.each(['easy', 'medium'] as const)('Ambassadors, played by %s', (level) => {
  const position = (token) => scenario().faction('harkonnen', { spice: 5 }).ambassadors({ arrakeen: token });

  function entered(start) {
    const table = start.at('shipment');
    table.seats.harkonnen.ships(5, 'arrakeen:10');
    return table;
  }

  it('are placed while they are worth their price, and spice is left to ship', () => {
    const table = scenario().faction('ecaz', { spice: 8 }).faction('atreides').ambassadors({}).only('revival');

    botPlays(table, 'ecaz', level);

    expect([Object.keys(table.public.ambassadors.placed).length, table.seats.ecaz.spice]).toEqual([2, 5]);
  });

  it.each([
    [0, 'atreides'],
    [12, 'tleilaxu'],
  ])('are picked by what they would do now: with %i in the tanks, the %s one', (tanks, token) => {
    const start = scenario().faction('ecaz', { spice: 2, tanks }).faction('guild');
    const table = start
      .ambassadors({ carthag: 'ecaz' }, ['tleilaxu', 'atreides', 'harkonnen', 'ixians', 'richese'])
      .only('revival');

    expect(botAnswers(table.playUntil('ambassador.place'), 'ecaz', level).answer.token).toBe(token);
  });

  it('go to whichever ally gains by them, and wait if neither does', () => {
    const answer = (start) => botAnswers(entered(start.allies('ecaz', 'emperor')), 'ecaz', level).answer.action;

    expect(answer(position('tleilaxu').faction('ecaz', { tanks: 4 }))).toBe('trigger');
    expect(answer(position('tleilaxu').faction('emperor', { tanks: 4 }))).toBe('gift');
    expect(answer(position('tleilaxu'))).toBe('skip');
  });

  it('sell only spare cards', () => {
    const table = entered(position('choam').faction('ecaz', { hand: ['kulon', 'shield', 'shield', 'lasgun'] }));

    expect(botPlays(table, 'ecaz', level).seats.ecaz.hand).toEqual(['shield', 'lasgun']);
  });

  it('relocate to take the stronghold that wins', () => {
    const start = position('fremen')
      .faction('atreides')
      .forces('carthag', { ecaz: 4 })
      .forces('sietch-tabr', { ecaz: 4 });
    const table = botPlays(entered(start.forces('red-chasm', { ecaz: 5 })), 'ecaz', level);

    expect(['tueks-sietch', 'habbanya-sietch'].some((id) => table.forcesIn(id).ecaz)).toBe(true);
    expect(['carthag', 'sietch-tabr'].every((id) => table.forcesIn(id).ecaz)).toBe(true);
  });

  describe('with the strongholds that win', () => {
    const winning = (forces) =>
      position('fremen')
        .faction('atreides')
        .forces('carthag', { ecaz: forces })
        .forces('sietch-tabr', { ecaz: 1 })
        .forces('tueks-sietch', { ecaz: 1 });
    const held = (table) =>
      ['carthag', 'sietch-tabr', 'tueks-sietch', 'habbanya-sietch'].filter((id) => table.forcesIn(id).ecaz);

    it('give none up to relocate', () => {
      expect(held(botPlays(entered(winning(1)), 'ecaz', level))).toEqual(['carthag', 'sietch-tabr', 'tueks-sietch']);
    });

    it.each([1, 6])('still hold as many when they must relocate, with %i forces in one', (forces) => {
      const table = entered(winning(forces));
      table.seats.ecaz.chooses('ambassador.trigger', 'trigger');

      expect(held(botPlays(table, 'ecaz', level)).length).toBeGreaterThanOrEqual(3);
    });
  });
});

it('Medium keeps a leader out of battle once an Ambassador has shown it to be a traitor', () => {
  const leaderAfterSeeing = (traitor) => {
    const table = scenario()
      .faction('ecaz', { dead: ['whitmore-bludd', 'rivvy-dinari', 'ilesa-ecaz'] })
      .forces('carthag', { ecaz: 4, emperor: 4 })
      .edit((game) => (game.private.ecaz.glimpses = [{ turn: 2, faction: 'emperor', traitor }]))
      .at('battle')
      .playUntil('battle.plan');
    return botAnswers(table, 'ecaz').answer.leader;
  };

  expect(leaderAfterSeeing('caid')).toBe('sanya-ecaz');
  expect(leaderAfterSeeing('sanya-ecaz')).not.toBe('sanya-ecaz');
});

it.each([
  ['sietch-tabr', 'habbanya-sietch'],
  ['habbanya-sietch', 'sietch-tabr'],
])("Medium passes by an enemy's Ambassador in %s, and takes %s", (watched, other) => {
  const table = scenario()
    .faction('harkonnen', { spice: 3 })
    .ambassadors({ [watched]: 'emperor', [other]: 'harkonnen' })
    .forces('arrakeen', { ecaz: 10 })
    .forces('carthag', { atreides: 10 })
    .forces('tueks-sietch', { guild: 10 })
    .at('shipment');

  expect(botAnswers(table, 'harkonnen').answer.to).toContain(other);
});
