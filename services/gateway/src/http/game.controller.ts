import { Controller, Inject, UseInterceptors } from '@nestjs/common';
import {
  type Accepted,
  type CommandPage,
  ENGINE,
  type EventPage,
  type Hint,
  type ReplayPage,
  ROUTES,
  type Snapshot,
  type UndoPoints,
} from '@sietch/contracts';
import { Bus } from '@sietch/platform';
import { LongPolls } from '../live/long-polls';
import { type Call, Incoming, Serves } from './call';
import { LimitsInterceptor } from './limits.interceptor';

/** The routes that the engine answers. */
@Controller()
@UseInterceptors(LimitsInterceptor)
export class GameController {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(LongPolls) private readonly polls: LongPolls,
  ) {}

  @Serves(ROUTES.start)
  start(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(ENGINE.start, call.keyed(ROUTES.start));
  }

  @Serves(ROUTES.command)
  command(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(ENGINE.command, { ...call.caller, body: call.body(ROUTES.command) });
  }

  @Serves(ROUTES.orders)
  orders(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(ENGINE.orders, call.keyed(ROUTES.orders));
  }

  @Serves(ROUTES.hint)
  hint(@Incoming() call: Call): Promise<Hint> {
    return this.bus.request(ENGINE.hint, { ...call.caller, body: call.body(ROUTES.hint) });
  }

  @Serves(ROUTES.undoPoints)
  undoPoints(@Incoming() call: Call): Promise<UndoPoints> {
    return this.bus.request(ENGINE.undoPoints, call.caller);
  }

  @Serves(ROUTES.askUndo)
  askUndo(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(ENGINE.askUndo, call.keyed(ROUTES.askUndo));
  }

  @Serves(ROUTES.voteUndo)
  voteUndo(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(ENGINE.voteUndo, call.keyed(ROUTES.voteUndo));
  }

  @Serves(ROUTES.replay)
  replay(@Incoming() call: Call): Promise<ReplayPage> {
    return this.bus.request(ENGINE.replay, { ...call.caller, after: call.after ?? 0 });
  }

  @Serves(ROUTES.commands)
  commands(@Incoming() call: Call): Promise<CommandPage> {
    return this.bus.request(ENGINE.commands, { ...call.caller, after: call.after ?? 0 });
  }

  @Serves(ROUTES.snapshot)
  snapshot(@Incoming() call: Call): Promise<Snapshot> {
    const { caller, after } = call;
    return after === undefined
      ? this.bus.request(ENGINE.snapshot, caller)
      : this.polls.wait(caller, after, call.signal);
  }

  @Serves(ROUTES.events)
  events(@Incoming() call: Call): Promise<EventPage> {
    return this.bus.request(ENGINE.events, { ...call.caller, after: call.after ?? 0 });
  }
}
