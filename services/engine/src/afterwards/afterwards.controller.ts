import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { type Caller, type CommandPage, ENGINE, Refusal, type ReplayPage, type RequestOf } from '@sietch/contracts';
import { Answers, RoomRepository, RoomStore, viewerOf } from '@sietch/platform';
import { isOver, type Match, matchOf } from '../match';
import { pageOf } from './page';
import { Projector } from './projector';

const COMMANDS_READ = 2000;

/** What may be read only once a game is over, which no undo can take back. */
@Controller()
export class AfterwardsController {
  constructor(
    @Inject(Projector) private readonly projector: Projector,
    @Inject(RoomRepository) private readonly rooms: RoomRepository,
    @Inject(RoomStore) private readonly store: RoomStore,
  ) {}

  @Answers(ENGINE.replay)
  async replay(@Payload() request: RequestOf<typeof ENGINE.replay>): Promise<ReplayPage> {
    return this.projector.page(request.code, await this.finishedMatch(request), request.after);
  }

  @Answers(ENGINE.commands)
  async commands(@Payload() request: RequestOf<typeof ENGINE.commands>): Promise<CommandPage> {
    const { code, after } = request;
    await this.finishedMatch(request);
    const commands: CommandPage['commands'] = pageOf(await this.store.readLog(code, 'commands', after, COMMANDS_READ));
    return { commands, next: after + commands.length };
  }

  private async finishedMatch(caller: Caller): Promise<Match> {
    const room = await this.rooms.read(caller.code);
    viewerOf(room.table, caller);
    const match = matchOf(room);
    if (match && isOver(match)) return match;
    throw new Refusal('conflict', 'This holds every secret, so it can be read only once the game is over.');
  }
}
