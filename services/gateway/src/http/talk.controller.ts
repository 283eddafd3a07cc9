import { Controller, Inject, UseInterceptors } from '@nestjs/common';
import { type Accepted, type ChatPage, ROOMS, ROUTES } from '@sietch/contracts';
import { Bus } from '@sietch/platform';
import { type Call, Incoming, Serves } from './call';
import { LimitsInterceptor } from './limits.interceptor';

/** Chat and notes, which the rooms service keeps. */
@Controller()
@UseInterceptors(LimitsInterceptor)
export class TalkController {
  constructor(@Inject(Bus) private readonly bus: Bus) {}

  @Serves(ROUTES.say)
  say(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(ROOMS.say, call.keyed(ROUTES.say));
  }

  @Serves(ROUTES.chat)
  chat(@Incoming() call: Call): Promise<ChatPage> {
    return this.bus.request(ROOMS.chat, { ...call.caller, after: call.after ?? 0 });
  }

  @Serves(ROUTES.notes)
  notes(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(ROOMS.notes, call.keyed(ROUTES.notes));
  }
}
