import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { completeRules } from '@sietch/contracts';
import type { Bus } from '../bus/bus';
import { LmdbStore } from '../store/lmdb-store';
import { RECORD_FORMAT, RoomRepository, type StoredRoom } from './repository';
import type { Table } from './table';

const CODE = 'ARRAKEEN';
const SEAT = { id: 's1', name: 'Paul', faction: null, bot: null, host: true, ready: false, tokenHash: 'hash' };
const TABLE: Table = { revision: 1, rules: completeRules(), botDelayMs: 0, reactMs: 0, seats: [SEAT], seatsIssued: 1 };

function count({ table }: StoredRoom) {
  const change = { patch: [], entries: [], viewers: { s1: { from: table.revision++ } } };
  return { result: table.revision, write: { table }, change };
}

describe('RoomRepository, in two processes on one store', () => {
  let data: string;
  let store: LmdbStore;
  let announce: jest.Mock;
  let [one, two]: RoomRepository[] = [];

  beforeEach(async () => {
    data = mkdtempSync(join(tmpdir(), 'sietch-'));
    store = LmdbStore.open(data);
    announce = jest.fn();
    [one, two] = [1, 2].map(() => new RoomRepository(store, { announce } as unknown as Bus));
    await one.create(CODE, { id: 'create', content: '' }, TABLE, 'made');
  });
  afterEach(async () => {
    await store.close();
    rmSync(data, { recursive: true });
  });

  it('decides again after losing a race, and publishes only what was saved', async () => {
    const decide = jest.fn(count);
    const results = await Promise.all([one, two].map((rooms) => rooms.change(CODE, null, decide)));

    expect(decide).toHaveBeenCalledTimes(3);
    expect(results.sort()).toEqual([2, 3]);
    expect(announce.mock.calls.map(([code, { viewers }]) => [code, viewers.s1.from])).toEqual([
      [CODE, 1],
      [CODE, 2],
    ]);
  });

  it("answers the loser of a race between two copies of a request with the winner's result", async () => {
    const once = { id: 'id', content: 'body' };
    expect(await Promise.all([one, two].map((rooms) => rooms.change(CODE, once, count)))).toEqual([2, 2]);
    expect((await one.read(CODE)).table.revision).toBe(2);
  });

  it("tells its own room from another request's that has the same code", async () => {
    expect(await two.create(CODE, { id: 'create', content: '' }, TABLE, 'again')).toBe('made');
    expect(await two.create(CODE, { id: 'other', content: '' }, TABLE, 'other')).toBeNull();
  });

  it('writes nothing to a record of a newer format', async () => {
    await store.commit(CODE, { version: 1, format: RECORD_FORMAT + 1 });

    await expect(one.change(CODE, null, count)).rejects.toMatchObject({ problem: { code: 'unavailable' } });
    expect((await store.load(CODE)).record?.version).toBe(2);
  });
});
