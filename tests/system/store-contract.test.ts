import { PARKED, type RoomStore } from '@sietch/platform';
import { ADAPTER_PAIRS, type Adapters, CLUSTERED } from '../support/adapters';
import { until } from '../support/until';

let rooms = 0;
const newCode = () => `ROOM${String(++rooms).padStart(4, '0')}`;
const FIRST = { version: 0, format: 1, table: 'table' };

describe.each([...ADAPTER_PAIRS, CLUSTERED])('the room store of %s', (_name, start) => {
  let adapters: Adapters;
  let store: RoomStore;
  let code: string;

  beforeAll(async () => {
    adapters = await start();
    store = await adapters.openStore();
  });
  afterAll(async () => {
    await store.close();
    await adapters.stop();
  });
  beforeEach(() => {
    code = newCode();
  });

  const claims = async (now: number, leaseEnd = now + 10) => (await store.claimDue(now, leaseEnd)).includes(code);

  it('has no record, receipt or log for an unknown room', async () => {
    expect(await store.load(code, 'id')).toEqual({ record: null, receipt: null });
    expect(await store.readLog(code, 'events', 0)).toEqual([]);
  });

  it('keeps a room in the public list from the commit that lists it to the one that unlists it', async () => {
    const seen = [];
    for (const [version, listed] of [undefined, true, undefined, false].entries()) {
      await store.commit(code, { ...FIRST, version, listed });
      seen.push(await store.listed(10));
    }
    expect(seen).toEqual([[], [code], [code], []]);
  });

  it('writes only the fields that a commit gives, and keeps text in any script whole', async () => {
    await store.commit(code, { ...FIRST, table: 'ムアッディブ 🪱' });
    expect((await store.load(code)).record).toMatchObject({ version: 1, game: null });
    await store.commit(code, { version: 1, format: 2, game: 'مؤدب' });

    const record = { version: 2, format: 2, table: 'ムアッディブ 🪱', game: 'مؤدب', summary: null, faults: 0 };
    expect((await store.load(code)).record).toEqual(record);
  });

  it.each([0, 2])('writes nothing at all for a commit that expects version %i of a room at 1', async (version) => {
    await store.commit(code, FIRST);
    const receipts = { id: 'text' };
    const late = { version, format: 1, table: 'other', game: 'other', logs: { events: ['a'] }, receipts, due: 5 };

    expect(await store.commit(code, late)).toBe(false);
    expect(await store.load(code, 'id')).toEqual({
      record: { version: 1, format: 1, table: 'table', game: null, summary: null, faults: 0 },
      receipt: null,
    });
    expect(await store.readLog(code, 'events', 0)).toEqual([]);
    expect(await claims(100)).toBe(false);
  });

  it('lets exactly one of many simultaneous commits through', async () => {
    await store.commit(code, FIRST);
    const names = [...'abcdefgh'];
    const won = await Promise.all(
      names.map((game) => store.commit(code, { version: 1, format: 1, game, logs: { commands: [game] } })),
    );

    const winners = names.filter((_name, index) => won[index]);
    expect(winners).toEqual([(await store.load(code)).record?.game]);
    expect(await store.readLog(code, 'commands', 0)).toEqual(winners);
  });

  it('keeps a receipt for its own room and id', async () => {
    const other = newCode();
    await store.commit(other, FIRST);
    await store.commit(code, { ...FIRST, receipts: { one: 'done' } });

    expect((await store.load(code, 'one')).receipt).toBe('done');
    expect((await store.load(code, 'two')).receipt).toBeNull();
    expect((await store.load(other, 'one')).receipt).toBeNull();
  });

  it('appends to each log apart, and reads any stretch of one', async () => {
    const lines = Array.from({ length: 12 }, (_, index) => `line ${index}`);
    await store.commit(code, { ...FIRST, logs: { events: lines.slice(0, 3), secrets: ['hush'] } });
    await store.commit(code, { version: 1, format: 1, logs: { events: lines.slice(3) } });

    expect(await store.readLog(code, 'events', 0)).toEqual(lines);
    expect(await store.readLog(code, 'events', 2, 9)).toEqual(lines.slice(2, 11));
    expect(await store.readLog(code, 'events', 11, 5)).toEqual(['line 11']);
    expect(await store.readLog(code, 'events', 0, 0)).toEqual([]);
    expect(await store.readLog(code, 'events', 12)).toEqual([]);
    expect(await store.readLog(code, 'secrets', 0)).toEqual(['hush']);
  });

  it('gives a due room to one claimant, and to another once the lease has run out', async () => {
    await store.commit(code, { ...FIRST, due: 100 });

    expect(await claims(99)).toBe(false);
    expect((await Promise.all([claims(100, 200), claims(100, 200)])).sort()).toEqual([false, true]);
    expect(await claims(199)).toBe(false);
    expect(await claims(200)).toBe(true);
  });

  it('leaves a room due through a commit that does not mention it, until one clears it', async () => {
    await store.commit(code, { ...FIRST, due: 100 });
    await store.commit(code, { version: 1, format: 1, table: 'changed' });
    expect(await claims(100)).toBe(true);

    await store.commit(code, { version: 2, format: 1, due: null });
    expect(await claims(1000)).toBe(false);
  });

  it('reschedules a room only at the version that was seen, and forgets faults at the next commit', async () => {
    await store.commit(code, { ...FIRST, due: 100 });
    await store.schedule(code, { version: 0, due: null, faults: 9 });
    expect(await claims(100)).toBe(true);

    await store.schedule(code, { version: 1, due: 500, faults: 2 });
    expect([await claims(499), await claims(500)]).toEqual([false, true]);
    expect((await store.load(code)).record).toMatchObject({ version: 1, faults: 2 });

    await store.commit(code, { version: 1, format: 1 });
    expect((await store.load(code)).record?.faults).toBe(0);
  });

  const FULL = {
    ...FIRST,
    game: 'game',
    summary: 'summary',
    logs: { commands: ['one', 'ムアッディブ'], events: ['a', 'b', 'c'], secrets: [], chat: ['psst'] },
    receipts: { first: 'done', second: 'also' },
  };

  it('dumps all of a room, which one commit puts back', async () => {
    expect(await store.dump(code)).toBeNull();
    await store.commit(code, FULL);
    const dump = await store.dump(code);
    const copy = newCode();
    await store.commit(copy, { ...dump.record, version: 0, logs: dump.logs, receipts: dump.receipts });

    expect(dump).toMatchObject({
      record: { game: 'game', summary: 'summary' },
      logs: FULL.logs,
      receipts: FULL.receipts,
    });
    expect(await store.dump(copy)).toEqual(dump);
  });

  it('reads a packed room as before, with what is committed afterwards', async () => {
    await store.commit(code, FULL);
    await store.pack(code);
    await store.commit(code, { version: 1, format: 1, logs: { events: ['d'] }, receipts: { third: 'late' } });

    for (const round of ['packed once', 'packed twice']) {
      const receipts = await Promise.all(['first', 'third', 'constructor'].map((id) => store.load(code, id)));
      expect([round, ...receipts.map(({ receipt }) => receipt)]).toEqual([round, 'done', 'late', null]);
      expect(await store.readLog(code, 'events', 2, 2)).toEqual(['c', 'd']);
      expect((await store.dump(code)).logs).toEqual({ ...FULL.logs, events: ['a', 'b', 'c', 'd'] });
      await store.pack(code);
    }
  });

  it('loses no commit that races with packing', async () => {
    await store.commit(code, FULL);
    await Promise.all([store.pack(code), store.commit(code, { version: 1, format: 1, logs: { events: ['d'] } })]);
    expect(await store.readLog(code, 'events', 0)).toEqual(['a', 'b', 'c', 'd']);
  });

  it('lists each room with when it changed and when it is due, and shows its cover', async () => {
    const [idle, before] = [newCode(), Date.now()];
    await store.commit(code, { ...FULL, due: PARKED });
    await store.commit(idle, FIRST);
    const listed = Object.fromEntries((await store.directory()).map((room) => [room.code, room]));

    expect([listed[code].due, listed[idle].due]).toEqual([PARKED, null]);
    expect(listed[code].changedAt).toBeGreaterThanOrEqual(before);
    expect(await store.cover(code)).toEqual({ version: 1, format: 1, table: 'table', summary: 'summary', faults: 0 });
    expect(await store.cover(newCode())).toBeNull();
  });

  it('keeps a journal, the latest first', async () => {
    for (const entry of ['paused', 'resumed', 'closed']) await store.addToJournal(entry);
    expect(await store.readJournal(2)).toEqual(['closed', 'resumed']);
  });

  it('keeps the first secret that it is offered', async () => {
    const kept = await Promise.all([store.secret('first'), store.secret('second')]);
    expect([...kept, await store.secret('third')]).toEqual(['first', 'first', 'first']);
  });

  it('refuses as unavailable once closed, and has everything when opened again', async () => {
    await store.commit(code, { ...FIRST, logs: { events: ['a'] }, receipts: { id: 'done' }, due: 100 });
    await store.close();
    await expect(store.ping()).rejects.toMatchObject({ problem: { code: 'unavailable' } });
    await expect(store.load(code)).rejects.toMatchObject({ problem: { code: 'unavailable' } });
    store = await adapters.openStore();

    expect(await store.load(code, 'id')).toMatchObject({ record: { table: 'table' }, receipt: 'done' });
    expect(await store.readLog(code, 'events', 0)).toEqual(['a']);
    expect(await claims(100)).toBe(true);
  });

  it('forgets an idle room, and leaves nothing of it to the next one with its code', async () => {
    await store.close();
    store = await adapters.openStore(1);
    await store.commit(code, { ...FIRST, game: 'old', logs: { events: ['old'] }, receipts: { id: 'old' } });
    await until('the room to expire', async () => (await store.load(code)).record === null);
    await store.close();
    store = await adapters.openStore();

    expect(await store.commit(code, { ...FIRST, logs: { events: ['new'] } })).toBe(true);
    expect(await store.load(code, 'id')).toMatchObject({ record: { version: 1, game: null }, receipt: null });
    expect(await store.readLog(code, 'events', 0)).toEqual(['new']);
  });
});
