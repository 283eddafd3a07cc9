import { Controller, Inject, UseInterceptors } from '@nestjs/common';
import {
  type Accepted,
  type Admission,
  type DeviceList,
  type OpenTables,
  type OwnTables,
  type Pass,
  readRoomCode,
  ROUTES,
  SEATS,
} from '@sietch/contracts';
import { Bus, hashText } from '@sietch/platform';
import { identify } from '../caller';
import { type Call, Incoming, Serves } from './call';
import { LimitsInterceptor } from './limits.interceptor';

/** Devices, hand-overs and lists of tables, which the rooms service keeps. */
@Controller()
@UseInterceptors(LimitsInterceptor)
export class SeatsController {
  constructor(@Inject(Bus) private readonly bus: Bus) {}

  @Serves(ROUTES.openTables)
  openTables(): Promise<OpenTables> {
    return this.bus.request(SEATS.openTables, {});
  }

  @Serves(ROUTES.ownTables)
  ownTables(@Incoming() call: Call): Promise<OwnTables> {
    const seats = call.body(ROUTES.ownTables).seats.filter(({ code }) => readRoomCode(code));
    return this.bus.request(SEATS.ownTables, { seats: seats.map(({ code, token }) => identify(code, token)) });
  }

  @Serves(ROUTES.devices)
  devices(@Incoming() call: Call): Promise<DeviceList> {
    return this.bus.request(SEATS.devices, call.caller);
  }

  @Serves(ROUTES.pass)
  pass(@Incoming() call: Call): Promise<Pass> {
    return this.bus.request(SEATS.pass, call.keyed(ROUTES.pass));
  }

  @Serves(ROUTES.redeem)
  redeem(@Incoming() call: Call): Promise<Admission> {
    const { body, ...keyed } = call.keyed(ROUTES.redeem);
    const { pass, ...names } = body;
    return this.bus.request(SEATS.redeem, { ...keyed, body: { ...names, passHash: hashText(pass) } });
  }

  @Serves(ROUTES.revoke)
  revoke(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(SEATS.revoke, call.keyed(ROUTES.revoke));
  }

  @Serves(ROUTES.call)
  call(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(SEATS.call, { ...call.keyed(ROUTES.call), seat: call.seat });
  }

  @Serves(ROUTES.giveToBot)
  giveToBot(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(SEATS.giveToBot, { ...call.keyed(ROUTES.giveToBot), seat: call.seat });
  }

  @Serves(ROUTES.offer)
  offer(@Incoming() call: Call): Promise<Pass> {
    return this.bus.request(SEATS.offer, { ...call.keyed(ROUTES.offer), seat: call.seat });
  }

  @Serves(ROUTES.withdrawOffer)
  withdrawOffer(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(SEATS.withdrawOffer, { ...call.keyed(ROUTES.withdrawOffer), seat: call.seat });
  }

  @Serves(ROUTES.comeBack)
  comeBack(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(SEATS.comeBack, call.keyed(ROUTES.comeBack));
  }

  @Serves(ROUTES.replaceHost)
  replaceHost(@Incoming() call: Call): Promise<Accepted> {
    return this.bus.request(SEATS.replaceHost, call.keyed(ROUTES.replaceHost));
  }
}
