import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CLASSIC_FACTIONS, MODULE_IDS } from '@sietch/contracts';
import { promptsFor, triggersFor } from '@sietch/rules';
import { inventory, RULES } from '@sietch/rules/checks';
import { playGame } from './play-game';

const SETUP = { mode: 'advanced', factions: [...CLASSIC_FACTIONS], modules: [], bots: 'random', check: false };
const EVERYTHING = { ...SETUP, factions: 'any', modules: [...MODULE_IDS] };

const FOLDER = join(__dirname, 'rare');
const RARE = Object.fromEntries(
  readdirSync(FOLDER).flatMap((file) =>
    Object.entries(jest.requireActual(join(FOLDER, file)).positions).map(([name, position]) => [
      `${name} (${file})`,
      position,
    ]),
  ),
);

describe('What the registry declares', () => {
  const { prompts, windows, triggers } = inventory();
  const reached = { prompts: new Set(), windows: new Set(), triggers: new Set() };

  /** A window counts once a seat is asked in it. */
  const watched = {
    ...RULES,
    awaited(game) {
      const frame = game.public.frames.at(-1);
      if (frame?.kind === 'window') reached.windows.add(frame.trigger);
      return RULES.awaited(game);
    },
  };

  function play(setup, seed, newGame) {
    const { failure, promptKinds } = playGame(setup, seed, { rules: { ...watched, newGame }, depth: 3 });
    expect(failure).toBeUndefined();
    for (const kind of promptKinds.keys()) reached.prompts.add(kind);
  }

  /** Every trigger runs at its moment, so one counts only once it has scheduled a step or changed the game. */
  function watch(trigger) {
    const { run } = trigger;
    const spy = jest.spyOn(trigger, 'run').mockImplementation((game, context) => {
      const before = JSON.stringify(game);
      const next = run(game, context);
      if (next?.some?.(Boolean) || JSON.stringify(game) !== before) {
        reached.triggers.add(trigger.id);
        spy.mockRestore();
      }
      return next;
    });
  }

  function oneSeatAsksEverywhere(options, seed) {
    const started = RULES.newGame(options);
    const faction = options.factions[seed % options.factions.length];
    const orders = triggersFor(started.game, faction).map(({ id }) => [id, { do: 'ask' }]);
    RULES.setOrders(started.game, faction, Object.fromEntries(orders));
    return started;
  }

  beforeAll(() => triggers.forEach(watch));

  afterAll(() => jest.restoreAllMocks());

  it.each(Object.keys(RARE))('keeps the six properties from %s to the end of the game', (name) => {
    const { game } = RARE[name]();
    const saved = JSON.stringify(game);
    watched.awaited(game);
    for (const faction of game.public.order) promptsFor(game, faction).forEach(({ kind }) => reached.prompts.add(kind));

    play({ ...SETUP, check: true }, 1, () => ({ game: JSON.parse(saved), events: [] }));
  });

  // These come second, as watching is slow and by now few triggers are still watched.
  it.each([
    ['the classic six', SETUP],
    ['any factions with all modules', EVERYTHING],
  ])('plays ten seeded games of %s', (_name, setup) => {
    for (let seed = 1; seed <= 10; seed++) play(setup, seed, (options) => oneSeatAsksEverywhere(options, seed));
  });

  it('has no kind of prompt that neither a seeded game nor a scenario reaches', () => {
    expect(prompts).toEqual(expect.arrayContaining(['storm.dial', 'bribe']));
    expect(prompts.filter((kind) => !reached.prompts.has(kind))).toEqual([]);
  });

  it('has no window that neither reaches', () => {
    expect(windows).toContain('storm');
    expect(windows.filter((id) => !reached.windows.has(id))).toEqual([]);
  });

  it('has no trigger that neither reaches', () => {
    expect(triggers.length).toBeGreaterThan(0);
    expect(triggers.map(({ id }) => id).filter((id) => !reached.triggers.has(id))).toEqual([]);
  });
});
