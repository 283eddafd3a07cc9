import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { AI, ENGINE, type Hint, Refusal, type RequestOf } from '@sietch/contracts';
import { Answers, assertUnpaused, Bus, RoomRepository, seatOf } from '@sietch/platform';
import { decisionFor } from '@sietch/rules';
import { factionAt, startedMatch } from './match';

/** Passes a seat's own view to an AI worker. It only reads the room, so nobody can tell that a hint was asked for. */
@Controller()
export class HintController {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(RoomRepository) private readonly rooms: RoomRepository,
  ) {}

  @Answers(ENGINE.hint)
  async hint(@Payload() request: RequestOf<typeof ENGINE.hint>): Promise<Hint> {
    const {
      code,
      body: { prompt },
    } = request;
    const room = await this.rooms.read(code);
    const seat = seatOf(room.table, request);
    assertUnpaused(room.table);
    const match = startedMatch(room, 'stale-prompt');
    const decision = decisionFor(match.game, factionAt(match, seat.id));
    if (!decision.prompts.some(({ id }) => id === prompt)) {
      throw new Refusal('stale-prompt', 'That question is not open for your seat.');
    }
    return this.bus.request(AI.advise, { code, prompt, decision });
  }
}
