import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { type Accepted, type RequestOf, ROOMS } from '@sietch/contracts';
import { Answers, hostOf, RoomRepository } from '@sietch/platform';
import { editAsSeat } from './seat-edit';
import { changeSettings } from './settings';

@Controller()
export class PaceController {
  constructor(@Inject(RoomRepository) private readonly rooms: RoomRepository) {}

  @Answers(ROOMS.changePace)
  changePace(@Payload() request: RequestOf<typeof ROOMS.changePace>): Promise<Accepted> {
    return editAsSeat(this.rooms, request, {
      action: 'changePace',
      who: hostOf,
      concernsGame: true,
      edit: ({ room }) => changeSettings(room.table, request.body),
    });
  }
}
