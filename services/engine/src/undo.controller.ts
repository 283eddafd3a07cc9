import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import {
  type Accepted,
  type Caller,
  ENGINE,
  type Keyed,
  Refusal,
  type RequestOf,
  type UndoPoints,
} from '@sietch/contracts';
import { Answers, Mailboxes, RoomRepository, RoomStore, seatOf } from '@sietch/platform';
import type { Game } from '@sietch/rules';
import { Games, type Sitting } from './games';
import { factionAt, isOver, startedMatch } from './match';
import type { Played } from './play';
import { askUndo, type Past, voteOnUndo } from './undo-offer';
import { describePoint, type Logged, pointsIn } from './undo-points';
import { NeedsRewind, rewind } from './undo-rewind';

@Controller()
export class UndoController {
  /** Apart from the rooms' own, which a replay must not hold up. */
  private readonly mailboxes = new Mailboxes();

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
  ask(@Payload() request: RequestOf<typeof ENGINE.askUndo>): Promise<Accepted> {
    return this.confer('askUndo', request, (sitting, past) => askUndo(sitting, past, request.body));
  }

  @Answers(ENGINE.voteUndo)
  vote(@Payload() request: RequestOf<typeof ENGINE.voteUndo>): Promise<Accepted> {
    return this.confer('voteUndo', request, (sitting, past) => voteOnUndo(sitting, past, request.body));
  }

  /** Only a request that does go back has the game replayed, and is then decided again. */
  private async confer(
    action: string,
    request: Keyed,
    act: (sitting: Sitting, past: Past) => Played[],
  ): Promise<Accepted> {
    const { code } = request;
    seatOf((await this.rooms.read(code)).table, request);
    return this.mailboxes.run(code, async () => {
      const log = await this.readLog(request);
      const attempt = (gameAfter: Past['gameAfter']): Promise<Accepted> =>
        this.games.confer(action, request, (sitting) => act(sitting, { log, gameAfter }));
      try {
        return await attempt((keep) => {
          throw new NeedsRewind(keep);
        });
      } catch (error) {
        if (!(error instanceof NeedsRewind)) throw error;
        const room = await this.store.dump(code);
        if (!room) throw new Refusal('not-found', `There is no room ${code}.`);
        const saved = await rewind(room, error.keep);
        // The same log, or the same offer, names the same point again.
        return attempt((): Game => JSON.parse(saved));
      }
    });
  }

  private async readLog({ code }: Caller): Promise<Logged[]> {
    return (await this.store.readLog(code, 'commands', 0)).map((line): Logged => JSON.parse(line));
  }
}
