import { MODULE_IDS, READY_BOT_LEVELS } from '@sietch/contracts';
import { Refusal } from '@sietch/contracts';
import { RULES } from '@sietch/rules/checks';
import { Command } from 'commander';
import { withSimulateOptions } from './options';
import { playGame } from './play-game';
import { simulate } from './simulate';

function optionsFrom(flags) {
  const command = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  return withSimulateOptions(command).parse(flags.split(' ').filter(Boolean), { from: 'user' }).opts();
}

function run(flags, rules = RULES) {
  const print = jest.spyOn(console, 'log').mockImplementation(() => undefined);
  const passed = simulate(optionsFrom(flags), { rules });
  const lines = print.mock.calls.flatMap(([text]) => text.split('\n'));
  print.mockRestore();
  return { passed, lines };
}

describe('The options of simulate', () => {
  it('default to the Basic game between six medium bots', () => {
    expect(optionsFrom('')).toMatchObject({
      mode: 'basic',
      factions: ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'],
      modules: [],
      bots: 'medium',
      check: false,
    });
  });

  it('take all the modules that exist', () => {
    expect(optionsFrom('--modules all').modules).toEqual(MODULE_IDS);
    expect(optionsFrom('--modules any').modules).toBe('any');
  });

  it.each([
    ['--bots clever', `Choose one of ${READY_BOT_LEVELS.join(', ')}, random.`],
    ['--modules sandtrout', 'There is no module "sandtrout"'],
    ['--factions guild', 'at least 2 factions'],
    ['--factions guild,guild', 'It names guild twice.'],
    ['--factions guild,ix', 'There is no faction "ix"'],
    ['--mode expert', 'Allowed choices are basic, advanced.'],
    ['--games 0', 'a whole number from 1'],
    ['--seed 1.5', 'a whole number from 0'],
  ])('refuse %s in one line', (flags, message) => {
    expect(() => optionsFrom(flags)).toThrow(message);
    expect(() => optionsFrom(flags)).toThrow(/^[^\n]+$/);
  });
});

describe('simulate', () => {
  const TWO_SEATS = '--factions guild,fremen --bots random';

  it('ends with the totals as JSON', () => {
    const { passed, lines } = run(`${TWO_SEATS} --games 3 --json`);
    const totals = JSON.parse(lines.at(-1));

    expect(passed).toBe(true);
    expect(lines[0]).toBe('3 of 3 games finished, 0 refused, not checked');
    expect(totals).toMatchObject({ games: 3, finished: 3, refused: 0, violations: 0, cpuSeconds: expect.any(Number) });
    expect(totals.promptKinds['setup.traitor']).toBe(6);
    expect(totals.factions.guild.wins + totals.factions.fremen.wins).toBe(3);
  });

  it('prints a failing seed, with a command that fails in the same way', () => {
    let games = 0;
    let doomed;
    const rules = {
      ...RULES,
      newGame(options) {
        if (++games === 2) doomed = options.seed;
        return RULES.newGame(options);
      },
      apply(game, faction, reply) {
        if (game.sealed.random.seed === doomed && game.public.turn === 1) throw new Refusal('illegal-answer', 'No.');
        return RULES.apply(game, faction, reply);
      },
    };

    const { passed, lines } = run(`${TWO_SEATS} --games 3 --seed 40 --json`, rules);
    const replayed = run(lines[2].split(' simulate ')[1], rules);

    expect(passed).toBe(false);
    expect(lines[0]).toMatch(/^Seed 41: refusal at turn 1, storm/);
    expect(JSON.parse(lines.at(-1))).toMatchObject({ games: 3, finished: 2, refused: 1, failedSeeds: [41] });
    expect(replayed.lines.slice(0, 3)).toEqual(lines.slice(0, 3));
  });

  it('draws from two to six factions for each game', () => {
    const setup = optionsFrom('--factions any');
    const stop = () => {
      throw new Error('Only the seats are wanted.');
    };
    const sizes = Array.from({ length: 60 }, (_, seed) =>
      playGame(setup, seed, { rules: { ...RULES, newGame: stop } }),
    );

    expect(new Set(sizes.map(({ factions }) => factions.length))).toEqual(new Set([2, 3, 4, 5, 6]));
  });

  it('has random seats act and give orders while they are not awaited', () => {
    const unasked = new Set();
    const noting = (name) => (game, faction, what) => {
      if (!RULES.awaited(game).some((seat) => seat.faction === faction)) unasked.add(name);
      return RULES[name](game, faction, what);
    };

    run('--mode advanced --bots random --games 1', {
      ...RULES,
      apply: noting('apply'),
      setOrders: noting('setOrders'),
    });

    expect(unasked).toEqual(new Set(['apply', 'setOrders']));
  });
});
