import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import {
  ADMIN,
  type AdminAction,
  type AdminReply,
  ENGINE,
  type JournalEntry,
  Refusal,
  type RequestOf,
  type RoomCode,
  type RoomEntry,
  type SavedRoom,
} from '@sietch/contracts';
import {
  Answers,
  Bus,
  digest,
  editTable,
  isOpenToAll,
  LOG,
  type Log,
  RoomRepository,
  RoomStore,
  type StoredRoom,
} from '@sietch/platform';
import { entryOf, listRooms } from './directory';
import { close, handOver, pause, resume } from './holds';
import { type Contents, openRoom, saveRoom } from './saved-room';

type Asked<Name extends AdminAction> = RequestOf<(typeof ADMIN)[Name]>;
type Answer<Name extends AdminAction> = Promise<AdminReply<Name>>;

const CODES_IN_A_PAGE = 20_000;

/** One of the journal's latest `entries` stands for its operator's further rooms in bulk for so long. */
const BULK_COVER = { entries: 20, ms: 60 * 60_000 };

/** What operators ask. The gateway has checked their token. */
@Controller()
export class AdminController {
  constructor(
    @Inject(RoomRepository) private readonly rooms: RoomRepository,
    @Inject(RoomStore) private readonly store: RoomStore,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(LOG) private readonly log: Log,
  ) {}

  @Answers(ADMIN.list)
  list(@Payload() { body }: Asked<'list'>): Answer<'list'> {
    return listRooms(this.store, body);
  }

  @Answers(ADMIN.pause)
  pause(@Payload() request: Asked<'pause'>): Answer<'pause'> {
    return this.edit(request, { action: 'pause' }, ({ table }) => pause(table));
  }

  @Answers(ADMIN.resume)
  resume(@Payload() request: Asked<'resume'>): Answer<'resume'> {
    return this.edit(request, { action: 'resume' }, ({ table }) => resume(table));
  }

  @Answers(ADMIN.close)
  close(@Payload() request: Asked<'close'>): Answer<'close'> {
    return this.edit(request, { action: 'close' }, ({ table }) => close(table));
  }

  @Answers(ADMIN.seat)
  seat(@Payload() request: Asked<'seat'>): Answer<'seat'> {
    const { seat, level } = request.body;
    const detail = `${seat} to ${level ? `a bot (${level})` : 'its person'}`;
    return this.edit(request, { action: 'seat', detail }, (room) => handOver(room, seat, level));
  }

  @Answers(ADMIN.export)
  async export(@Payload() { by, body: { code, bulk } }: Asked<'export'>): Answer<'export'> {
    const dump = await this.store.dump(code);
    const saved = dump && (await saveRoom(code, dump));
    if (saved) await (bulk ? this.recordBulk(by, 'backup', code) : this.record({ by, action: 'export', room: code }));
    return saved;
  }

  @Answers(ADMIN.backup)
  async backup(@Payload() { by, body: { after = '' } }: Asked<'backup'>): Answer<'backup'> {
    const codes = (await this.store.directory()).map(({ code }) => code).filter((code) => code > after);
    if (!after) await this.record({ by, action: 'backup', detail: `${codes.length} rooms` });
    return { codes: codes.sort().slice(0, CODES_IN_A_PAGE) };
  }

  @Answers(ADMIN.check)
  async check(@Payload() { body }: Asked<'check'>): Answer<'check'> {
    return this.vacancyFor(await this.vet(body));
  }

  @Answers(ADMIN.import)
  async import(@Payload() { by, body }: Asked<'import'>): Answer<'import'> {
    const room = await this.vet(body);
    // Before the commit, since a second try would find the room there.
    await (body.bulk
      ? this.recordBulk(by, 'restore', body.code)
      : this.record({ by, action: 'import', room: body.code }));
    // Due at once, for its bots to go on or its logs to be packed.
    const fresh = {
      ...room,
      game: room.game ?? undefined,
      summary: room.summary ?? undefined,
      version: 0,
      listed: room.game === null && isOpenToAll(JSON.parse(room.table)),
      due: Date.now(),
    };
    if (!(await this.store.commit(body.code, fresh))) return this.vacancyFor(room);
    return { vacancy: 'free' };
  }

  @Answers(ADMIN.restore)
  async restore(@Payload() { by, body }: Asked<'restore'>): Answer<'restore'> {
    await this.record({ by, action: 'restore', detail: `${body.rooms} rooms` });
    return {};
  }

  @Answers(ADMIN.journal)
  async journal(@Payload() { body: { count = 50 } }: Asked<'journal'>): Answer<'journal'> {
    return { entries: await this.readJournal(count) };
  }

  private async vet(saved: SavedRoom): Promise<Contents> {
    const room = await openRoom(saved);
    const { code, table, game, logs } = room;
    if (game !== null) await this.bus.request(ENGINE.vet, { code, table, game, events: logs.events.length });
    return room;
  }

  private async vacancyFor({ code, table, game }: Contents): Answer<'check'> {
    const { record } = await this.store.load(code);
    return { vacancy: !record ? 'free' : record.table === table && record.game === game ? 'same' : 'taken' };
  }

  private async edit(
    { by, key, body }: { by: string; key: string; body: { code: RoomCode } },
    what: Pick<JournalEntry, 'action' | 'detail'>,
    edit: (room: StoredRoom) => void,
  ): Promise<RoomEntry> {
    const { code } = body;
    await this.rooms.changeEvenIfClosed(code, { id: digest('admin', key), content: digest(what) }, (room) => {
      const { change } = editTable(room, () => edit(room));
      // An engine looks at once at what the room now needs.
      return { result: null, write: { table: room.table, due: Date.now() }, change };
    });
    await this.record({ by, room: code, ...what });
    const entry = entryOf({ code, changedAt: Date.now(), due: null }, await this.store.cover(code));
    if (!entry) throw new Refusal('not-found', `There is no room ${code}.`);
    return entry;
  }

  private async readJournal(count: number): Promise<JournalEntry[]> {
    return (await this.store.readJournal(count)).map((line): JournalEntry => JSON.parse(line));
  }

  /** An entry for each room would push all others out of the journal, yet no room may pass without one. */
  private async recordBulk(by: string, action: 'backup' | 'restore', room: RoomCode): Promise<void> {
    const covers = (entry: JournalEntry): boolean =>
      entry.by === by && entry.action === action && entry.at > Date.now() - BULK_COVER.ms;
    if ((await this.readJournal(BULK_COVER.entries)).some(covers)) return;
    await this.record({ by, action, room, detail: 'this room, and any that follow within the hour' });
  }

  /** Before the reply, so that an action which was acknowledged is in the journal. */
  private async record(entry: Omit<JournalEntry, 'at'>): Promise<void> {
    this.log.info(entry, "An operator's action");
    await this.store.addToJournal(JSON.stringify({ at: Date.now(), ...entry }));
  }
}
