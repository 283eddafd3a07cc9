import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MODULE_IDS } from '@sietch/contracts';
import { playGame } from '../simulate/play-game';
import { parseContender } from './contender';
import { lessonsOf, record } from './record';

const VARIANT = { mode: 'advanced', factions: ['emperor', 'fremen', 'ixians', 'ecaz'], modules: [...MODULE_IDS] };

describe('A recording', () => {
  it.each([100_000, 100_001])('is of the game that simulate plays, with its winners in every position (%i)', (seed) => {
    const { positions, seats, fronts } = lessonsOf(VARIANT, 'medium', seed);
    const { winners } = playGame({ ...VARIANT, bots: 'medium', check: false }, seed);
    const shares = seats.map(([, , share]) => share);

    expect(shares.slice(0, 4).filter(Boolean)).toEqual(winners.map(() => 1 / winners.length));
    expect(shares).toEqual(positions.flatMap(() => shares.slice(0, 4)));
    expect(fronts).toHaveLength(positions.reduce((count, row) => count + row[3], 0));
    expect(new Set(fronts.map(([, , held]) => held))).toEqual(new Set([0, 1]));
    expect([...seats, ...fronts].flat().every(Number.isFinite)).toBe(true);
  });

  it('fills a folder with whole rows, and never writes into one that is in use', () => {
    const folder = mkdtempSync(join(tmpdir(), 'sietch-record-'));
    const said = jest.spyOn(console, 'log').mockImplementation(() => {});
    const run = () => record(parseContender('medium'), folder, { ...VARIANT, games: 1, seed: 100_000 });
    try {
      run();
      const shape = JSON.parse(readFileSync(join(folder, 'shape.json'), 'utf8'));
      for (const [name, rows] of Object.entries(lessonsOf(VARIANT, 'medium', 100_000)))
        expect(readFileSync(join(folder, `${name}.f32`))).toHaveLength(4 * shape[name] * rows.length);
      expect(run).toThrow(`${folder} is not empty`);
    } finally {
      said.mockRestore();
      rmSync(folder, { recursive: true });
    }
  });
});
