import { apply, type Awaited, awaited } from '@sietch/rules';
import { runClocks } from './clocks';
import type { Match } from './match';

jest.mock('@sietch/rules', () => ({ apply: jest.fn(), awaited: jest.fn() }));

const REACT_MS = 6000;
const lapse = { react: 'pass' };
const BRIEF: Awaited = { faction: 'fremen', prompt: 'fremen-1', lapse };

describe('runClocks', () => {
  let match: Match;
  let open: Awaited[];

  beforeEach(() => {
    match = { clocks: [] } as unknown as Match;
    open = [BRIEF, { faction: 'guild', prompt: 'guild-1' }];
    jest.mocked(awaited).mockImplementation(() => open);
    jest.mocked(apply).mockImplementation((_game, _faction, reply) => {
      open = open.filter(({ prompt }) => prompt !== reply.prompt);
      return [];
    });
  });

  const lapsedAt = (now: number, reactMs = REACT_MS) => runClocks(match, reactMs, now).map(({ command }) => command);

  it('answers a brief prompt when its time is up, however many commits came between, and no other prompt', () => {
    expect([lapsedAt(0), lapsedAt(3000), lapsedAt(5999)]).toEqual([[], [], []]);
    expect(lapsedAt(6000)).toEqual([{ faction: 'fremen', by: 'clock', reply: { prompt: 'fremen-1', answer: lapse } }]);
    expect(match.clocks).toEqual([]);
  });

  it('answers at once when there is no time to react', () => {
    open.push({ faction: 'emperor', prompt: 'emperor-4', lapse });
    expect(lapsedAt(0, 0)).toMatchObject([{ faction: 'fremen' }, { faction: 'emperor' }]);
  });

  it('gives a whole new clock to a prompt that was covered and comes back', () => {
    lapsedAt(0);
    open = [{ faction: 'emperor', prompt: 'emperor-4' }];
    lapsedAt(5000);
    open = [BRIEF];

    expect(lapsedAt(9000)).toEqual([]);
    expect(match.clocks).toEqual([{ faction: 'fremen', prompt: 'fremen-1', at: 15_000 }]);
  });

  it('stops the clock of a prompt that is no longer brief', () => {
    lapsedAt(0);
    open = [{ ...BRIEF, lapse: undefined }];
    expect(lapsedAt(9000)).toEqual([]);
  });
});
