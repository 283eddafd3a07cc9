import { Controller, Inject, UseInterceptors } from '@nestjs/common';
import { type Accepted, type AddedSeat, type Admission, ROOMS, ROUTES } from '@sietch/contracts';
import { Bus } from '@sietch/platform';
import { type Call, Incoming, Serves } from './call';
import { LimitsInterceptor } from './limits.interceptor';

/** The routes that the rooms service answers. */
@Controller()
@UseInterceptors(LimitsInterceptor)
export class LobbyController {
  constructor(@Inject(Bus) private readonly bus: Bus) {}

  @Serves(ROUTES.createRoom)
  create(@Incoming() call: Call): Promise<Admission> {
    return this.bus.request(ROOMS.create, { key: call.key, body: call.body(ROUTES.createRoom) });
  }

  @Serves(ROUTES.join)
  join(@Incoming() call: Call): Promise<Admission> {
    return this.bus.request(ROOMS.join, call.keyed(ROUTES.join));
  }

  @Serves(ROUTES.chooseFaction)
  chooseFaction(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(ROOMS.chooseFaction, call.keyed(ROUTES.chooseFaction));
  }

  @Serves(ROUTES.addBot)
  addBot(@Incoming() call: Call): Promise<AddedSeat> {
    return this.bus.request(ROOMS.addBot, call.keyed(ROUTES.addBot));
  }

  @Serves(ROUTES.changeBot)
  changeBot(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(ROOMS.changeBot, { ...call.keyed(ROUTES.changeBot), seat: call.seat });
  }

  @Serves(ROUTES.removeSeat)
  removeSeat(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(ROOMS.removeSeat, { ...call.keyed(ROUTES.removeSeat), seat: call.seat });
  }

  @Serves(ROUTES.changeRules)
  changeRules(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(ROOMS.changeRules, call.keyed(ROUTES.changeRules));
  }

  @Serves(ROUTES.changePace)
  changePace(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(ROOMS.changePace, call.keyed(ROUTES.changePace));
  }

  @Serves(ROUTES.ready)
  ready(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(ROOMS.ready, call.keyed(ROUTES.ready));
  }

  @Serves(ROUTES.leave)
  leave(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(ROOMS.leave, call.keyed(ROUTES.leave));
  }
}
