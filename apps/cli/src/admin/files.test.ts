import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeRooms } from './files';

jest.mock('node:fs/promises', () => ({
  ...jest.requireActual('node:fs/promises'),
  link: () => Promise.reject(new Error('EPERM')),
}));

describe('on a disk without hard links', () => {
  let folder: string;
  let path: string;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'sietch-'));
    path = join(folder, 'backup.jsonl');
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  async function* rooms(meanwhile?) {
    yield 'rooms';
    meanwhile?.();
  }

  it('writes a backup', async () => {
    await writeRooms(path, rooms());
    expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['backup.jsonl'], 'rooms']);
  });

  it('leaves alone a file that has appeared meanwhile', async () => {
    const raced = rooms(() => writeFileSync(path, 'another'));
    await expect(writeRooms(path, raced)).rejects.toThrow('EEXIST');
    expect(readFileSync(path, 'utf8')).toBe('another');
  });
});
