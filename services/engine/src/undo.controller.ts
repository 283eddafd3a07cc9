import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { type Accepted, type Caller, ENGINE, type RequestOf, type UndoPoints } from '@sietch/contracts';
import { Answers, RoomRepository, RoomStore, seatOf } from '@sietch/platform';
import { Games } from './games';
import { factionAt, isOver, startedMatch } from './match';
import { askUndo, voteOnUndo } from './undo-offer';
import { describePoint, type Logged, pointsIn } from './undo-points';

@Controller()
export class UndoController {
  constructor(
    @Inject(Games) private readonly games: Games,
    @Inject(RoomRepository) private readonly rooms: RoomRepository,
    @Inject(RoomStore) private readonly store: RoomStore,
  ) {}

  @Answers(ENGINE.undoPoints)
  async points(@Payload() request: RequestOf<typeof ENGINE.undoPoints>): Promise<UndoPoints> {
    const room = await this.rooms.read(request.code);
    const seat = seatOf(room.table, request);
    const match = startedMatch(room, 'conflict');
    const points = isOver(match) ? [] : pointsIn(await this.readLog(request), factionAt(match, seat.id));
    return { points: points.map((point) => describePoint(match, point)) };
  }

  @Answers(ENGINE.askUndo)
  async ask(@Payload() request: RequestOf<typeof ENGINE.askUndo>): Promise<Accepted> {
    const log = await this.readLog(request);
    return this.games.confer('askUndo', request, (sitting) => askUndo(sitting, log, request.body));
  }

  @Answers(ENGINE.voteUndo)
  async vote(@Payload() request: RequestOf<typeof ENGINE.voteUndo>): Promise<Accepted> {
    const log = await this.readLog(request);
    return this.games.confer('voteUndo', request, (sitting) => voteOnUndo(sitting, log, request.body));
  }

  private async readLog({ code }: Caller): Promise<Logged[]> {
    return (await this.store.readLog(code, 'commands', 0)).map((line): Logged => JSON.parse(line));
  }
}
