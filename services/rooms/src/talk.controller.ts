import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { type Accepted, type ChatPage, type RequestOf, ROOMS } from '@sietch/contracts';
import {
  Answers,
  assertUnpaused,
  describeOwn,
  editTable,
  onceByKey,
  RoomRepository,
  RoomStore,
  seatOf,
  viewerOf,
} from '@sietch/platform';
import { pageOf, speak } from './chat';
import { editAsSeat } from './seat-edit';

/** Chat and notes, which are the same before, during and after a game. */
@Controller()
export class TalkController {
  constructor(
    @Inject(RoomRepository) private readonly rooms: RoomRepository,
    @Inject(RoomStore) private readonly store: RoomStore,
  ) {}

  @Answers(ROOMS.say)
  say(@Payload() request: RequestOf<typeof ROOMS.say>): Promise<Accepted> {
    return this.rooms.change(request.code, onceByKey('say', request), (room) => {
      const { table } = room;
      const seat = seatOf(table, request);
      assertUnpaused(table);
      const { made: line, change, versionFor } = editTable(room, () => speak(table, seat, request.body));
      // Only the line's readers have a part in the change.
      for (const [viewer, part] of Object.entries(change?.viewers ?? {})) {
        part.chat = [{ ...line, n: describeOwn(table, viewer).chatLines }];
      }
      const logs = { chat: [JSON.stringify(line)] };
      return { result: { version: versionFor(seat.id) }, write: { table, logs }, change };
    });
  }

  @Answers(ROOMS.chat)
  async chat(@Payload() request: RequestOf<typeof ROOMS.chat>): Promise<ChatPage> {
    const { code, after } = request;
    const { table } = await this.rooms.read(code);
    const viewer = viewerOf(table, request);
    if (after >= describeOwn(table, viewer).chatLines) return { lines: [], next: after };
    return pageOf(await this.store.readLog(code, 'chat', 0), table, viewer, after);
  }

  @Answers(ROOMS.notes)
  notes(@Payload() request: RequestOf<typeof ROOMS.notes>): Promise<Accepted> {
    return editAsSeat(this.rooms, request, {
      action: 'notes',
      edit: ({ by }) => {
        by.notes = request.body.text;
      },
    });
  }
}
