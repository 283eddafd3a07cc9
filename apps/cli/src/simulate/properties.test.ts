import { CLASSIC_FACTIONS } from '@sietch/contracts';
import { playGame } from './play-game';

const setup = { modules: [], bots: 'random', check: true };

describe.each(['basic', 'advanced'])('The six properties in the %s game', (mode) => {
  it.each([
    ['six random seats', { factions: [...CLASSIC_FACTIONS] }, 1],
    ['some random seats', { factions: 'any' }, 2],
    ['other random seats', { factions: 'any' }, 3],
    ['medium bots', { factions: 'any', bots: 'medium' }, 4],
  ])('hold for %s', (_name, seats, seed) => {
    const { failure, winners } = playGame({ ...setup, mode, ...seats }, seed);

    expect(failure).toBeUndefined();
    expect(winners).not.toEqual([]);
  });

  it('are checked without changing the game', () => {
    const [checked, unchecked] = [true, false].map((check) =>
      playGame({ ...setup, mode, factions: ['fremen', 'guild', 'harkonnen'], check }, 5),
    );

    expect(checked).toEqual(unchecked);
  });
});
