import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { type Accepted, type RequestOf, ROOMS } from '@sietch/contracts';
import { Answers, assertUnpaused, editTable, hostOf, onceByKey, RoomRepository } from '@sietch/platform';
import { changeSettings } from './settings';

@Controller()
export class PaceController {
  constructor(@Inject(RoomRepository) private readonly rooms: RoomRepository) {}

  @Answers(ROOMS.changePace)
  changePace(@Payload() request: RequestOf<typeof ROOMS.changePace>): Promise<Accepted> {
    return this.rooms.change(request.code, onceByKey('changePace', request), (room) => {
      const { table, game } = room;
      const host = hostOf(table, request);
      assertUnpaused(table);
      const { change, versionFor } = editTable(room, () => changeSettings(table, request.body));
      const version = versionFor(host.id);
      // An engine looks at once, to set the clocks anew.
      return { result: { version }, write: { table, ...(game !== null && { due: Date.now() }) }, change };
    });
  }
}
