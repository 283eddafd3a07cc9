import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal, type RoomCode } from '@sietch/contracts';
import { type Database, open, type RootDatabase } from 'lmdb';
import { SetupError } from '../errors';
import {
  type Commit,
  type Cover,
  IDLE_ROOM_MS,
  JOURNAL_LENGTH,
  LISTED_MS,
  type Listing,
  type Loaded,
  LOG_NAMES,
  type LogName,
  type RoomDump,
  type RoomRecord,
  RoomStore,
  type Schedule,
} from './room-store';

interface Row {
  record: RoomRecord;
  logLengths: Partial<Record<LogName, number>>;
  changedAt: number;
  expiresAt: number;
}

const PURGE_EVERY_MS = 60 * 60 * 1000;

/** The embedded store: one file on disk, for a server that is one process. */
export class LmdbStore extends RoomStore {
  private readonly rooms: Database<Row, RoomCode>;
  /** A room's receipts and log entries, under keys that begin with its code. */
  private readonly history: Database<string, (string | number)[]>;
  private readonly due: Database<number, RoomCode>;
  /** When each room of the public list was last put there. */
  private readonly open: Database<number, RoomCode>;
  private readonly settings: Database<string, string>;
  private readonly journal: Database<string, number>;
  private nextPurge = 0;
  private closed = false;

  private constructor(
    private readonly root: RootDatabase,
    private readonly idleMs: number,
  ) {
    super();
    this.rooms = root.openDB({ name: 'rooms' });
    this.history = root.openDB({ name: 'history', encoding: 'string' });
    this.due = root.openDB({ name: 'due' });
    this.open = root.openDB({ name: 'listed' });
    this.journal = root.openDB({ name: 'journal', encoding: 'string' });
    this.settings = root.openDB({ name: 'settings', encoding: 'string' });
  }

  static open(directory: string, idleMs = IDLE_ROOM_MS): LmdbStore {
    try {
      // It holds every hand of every game.
      mkdirSync(directory, { recursive: true, mode: 0o700 });
      return new LmdbStore(open({ path: join(directory, 'rooms.mdb') }), idleMs);
    } catch (error) {
      throw new SetupError(`Cannot keep games in ${directory}: ${error instanceof Error ? error.message : error}`);
    }
  }

  async load(code: RoomCode, receiptId = ''): Promise<Loaded> {
    this.assertOpen();
    const row = this.liveRow(code);
    if (!row) return { record: null, receipt: null };
    return { record: row.record, receipt: this.history.get([code, 'receipt', receiptId]) ?? null };
  }

  commit(
    code: RoomCode,
    { version, format, table, game, summary, logs, receipts = {}, due, listed }: Commit,
  ): Promise<boolean> {
    return this.write(() => {
      const old = this.liveRow(code);
      if ((old?.record.version ?? 0) !== version) return false;
      if (!old) this.erase(code);
      const logLengths = { ...old?.logLengths };
      for (const name of LOG_NAMES) {
        let length = logLengths[name] ?? 0;
        for (const entry of logs?.[name] ?? []) this.history.putSync([code, name, length++], entry);
        logLengths[name] = length;
      }
      for (const [id, text] of Object.entries(receipts)) this.history.putSync([code, 'receipt', id], text);
      if (due !== undefined) this.setDue(code, due);
      if (listed) this.open.putSync(code, Date.now());
      else if (listed === false) this.open.removeSync(code);
      const record = {
        version: version + 1,
        format,
        table: table ?? old?.record.table ?? '',
        game: game ?? old?.record.game ?? null,
        summary: summary ?? old?.record.summary ?? null,
        faults: 0,
      };
      const changedAt = Date.now();
      this.rooms.putSync(code, { record, logLengths, changedAt, expiresAt: changedAt + this.idleMs });
      return true;
    });
  }

  async readLog(code: RoomCode, name: LogName, from: number, count = Infinity): Promise<string[]> {
    this.assertOpen();
    return this.entries(code, name, from, Math.min(from + count, this.liveRow(code)?.logLengths[name] ?? 0));
  }

  /** Reads made in one turn of the event loop share a snapshot. */
  async dump(code: RoomCode): Promise<RoomDump | null> {
    this.assertOpen();
    const row = this.liveRow(code);
    if (!row) return null;
    const logs = LOG_NAMES.map((name) => [name, this.entries(code, name, 0, row.logLengths[name] ?? 0)]);
    const receipts = this.history.getRange({ start: [code, 'receipt'], end: [code, 'receipt', '\uffff'] });
    return {
      record: row.record,
      logs: Object.fromEntries(logs),
      receipts: Object.fromEntries(Array.from(receipts, ({ key, value }) => [key[2], value])),
    };
  }

  /** Disk is cheap, unlike Redis's memory. */
  async pack(): Promise<void> {
    this.assertOpen();
  }

  async directory(): Promise<Listing[]> {
    this.assertOpen();
    return [...this.rooms.getKeys()].flatMap((code) => {
      const row = this.liveRow(code);
      return row ? [{ code, changedAt: row.changedAt, due: this.due.get(code) ?? null }] : [];
    });
  }

  async listed(count: number): Promise<RoomCode[]> {
    this.assertOpen();
    const fresh = [...this.open.getRange()].filter(({ value }) => value >= Date.now() - LISTED_MS);
    return fresh
      .sort((a, b) => b.value - a.value)
      .slice(0, count)
      .map(({ key }) => key);
  }

  async cover(code: RoomCode): Promise<Cover | null> {
    const { record } = await this.load(code);
    if (!record) return null;
    const { version, format, table, faults, summary } = record;
    return { version, format, table, faults, summary };
  }

  schedule(code: RoomCode, { version, due, faults }: Schedule): Promise<void> {
    return this.write(() => {
      const row = this.liveRow(code);
      if ((row?.record.version ?? 0) !== version) return;
      this.setDue(code, due);
      if (row) this.rooms.putSync(code, { ...row, record: { ...row.record, faults } });
    });
  }

  async claimDue(now: number, leaseEnd: number): Promise<RoomCode[]> {
    this.assertOpen();
    if (now >= this.nextPurge) await this.purge(now);
    const dueNow = (): RoomCode[] => [...this.due.getRange()].filter(({ value }) => value <= now).map(({ key }) => key);
    if (dueNow().length === 0) return [];
    return this.write(() => {
      const codes = dueNow();
      for (const code of codes) this.setDue(code, leaseEnd);
      return codes;
    });
  }

  addToJournal(entry: string): Promise<void> {
    return this.write(() => {
      const [last = 0] = this.journal.getKeys({ reverse: true, limit: 1 });
      this.journal.putSync(last + 1, entry);
      this.journal.removeSync(last + 1 - JOURNAL_LENGTH);
    });
  }

  async readJournal(count: number): Promise<string[]> {
    this.assertOpen();
    return Array.from(this.journal.getRange({ reverse: true, limit: count }), ({ value }) => value);
  }

  async secret(candidate: string): Promise<string> {
    this.assertOpen();
    return (
      this.settings.get('secret') ??
      this.write(() => {
        const secret = this.settings.get('secret') ?? candidate;
        this.settings.putSync('secret', secret);
        return secret;
      })
    );
  }

  async ping(): Promise<void> {
    this.assertOpen();
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.root.close();
  }

  private assertOpen(): void {
    if (this.closed) throw new Refusal('unavailable', 'The server is stopping. Try again in a moment.');
  }

  /** A child transaction, unlike a plain one, is rolled back if the change throws. */
  private async write<Result>(change: () => Result): Promise<Result> {
    this.assertOpen();
    const result = await this.root.childTransaction(change);
    await this.root.flushed;
    return result;
  }

  private liveRow(code: RoomCode): Row | undefined {
    const row = this.rooms.get(code);
    return row && row.expiresAt > Date.now() ? row : undefined;
  }

  private entries(code: RoomCode, name: LogName, from: number, end: number): string[] {
    if (end <= from) return [];
    const range = this.history.getRange({ start: [code, name, from], end: [code, name, end] });
    return Array.from(range, ({ value }) => value);
  }

  private setDue(code: RoomCode, due: number | null): void {
    if (due === null) this.due.removeSync(code);
    else this.due.putSync(code, due);
  }

  private erase(code: RoomCode): void {
    for (const key of [...this.history.getKeys({ start: [code], end: [code, '\uffff'] })]) this.history.removeSync(key);
    this.rooms.removeSync(code);
    this.open.removeSync(code);
    this.due.removeSync(code);
  }

  /** LMDB has no expiry of its own, so the sweep for due rooms now and then frees the space of idle ones. */
  private purge(now: number): Promise<void> {
    this.nextPurge = now + PURGE_EVERY_MS;
    return this.write(() => {
      for (const code of [...this.rooms.getKeys()]) if (!this.liveRow(code)) this.erase(code);
      for (const { key, value } of [...this.open.getRange()]) if (value < now - LISTED_MS) this.open.removeSync(key);
    });
  }
}
