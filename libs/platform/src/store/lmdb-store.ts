import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal, type RoomCode } from '@sietch/contracts';
import { type Database, open, type RootDatabase } from 'lmdb';
import { SetupError } from '../errors';
import {
  type Commit,
  IDLE_ROOM_MS,
  type Loaded,
  LOG_NAMES,
  type LogName,
  type RoomRecord,
  RoomStore,
  type Schedule,
} from './room-store';

interface Row {
  record: RoomRecord;
  logLengths: Partial<Record<LogName, number>>;
  expiresAt: number;
}

const PURGE_EVERY_MS = 60 * 60 * 1000;

/** The embedded store: one file on disk, for a server that is one process. */
export class LmdbStore extends RoomStore {
  private readonly rooms: Database<Row, RoomCode>;
  /** A room's receipts and log entries, under keys that begin with its code. */
  private readonly history: Database<string, (string | number)[]>;
  private readonly due: Database<number, RoomCode>;
  private readonly settings: Database<string, string>;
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

  commit(code: RoomCode, { version, format, table, game, logs, receipt, due }: Commit): Promise<boolean> {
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
      if (receipt) this.history.putSync([code, 'receipt', receipt.id], receipt.text);
      if (due !== undefined) this.setDue(code, due);
      const fields = { table: table ?? old?.record.table ?? '', game: game ?? old?.record.game ?? null };
      const record = { ...fields, version: version + 1, format, faults: 0 };
      this.rooms.putSync(code, { record, logLengths, expiresAt: Date.now() + this.idleMs });
      return true;
    });
  }

  async readLog(code: RoomCode, name: LogName, from: number, count = Infinity): Promise<string[]> {
    this.assertOpen();
    const end = Math.min(from + count, this.liveRow(code)?.logLengths[name] ?? 0);
    if (end <= from) return [];
    return Array.from(
      this.history.getRange({ start: [code, name, from], end: [code, name, end] }),
      ({ value }) => value,
    );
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

  private setDue(code: RoomCode, due: number | null): void {
    if (due === null) this.due.removeSync(code);
    else this.due.putSync(code, due);
  }

  private erase(code: RoomCode): void {
    for (const key of [...this.history.getKeys({ start: [code], end: [code, '\uffff'] })]) this.history.removeSync(key);
    this.rooms.removeSync(code);
    this.due.removeSync(code);
  }

  /** LMDB has no expiry of its own, so the sweep for due rooms now and then frees the space of idle ones. */
  private purge(now: number): Promise<void> {
    this.nextPurge = now + PURGE_EVERY_MS;
    return this.write(() => {
      for (const code of [...this.rooms.getKeys()]) if (!this.liveRow(code)) this.erase(code);
    });
  }
}
