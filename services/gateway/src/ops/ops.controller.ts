import {
  Controller,
  Get,
  Header,
  HttpCode,
  Inject,
  type OnModuleDestroy,
  Param,
  Post,
  Query,
  Res,
} from '@nestjs/common';
import { ADMIN, type AdminAction, BUS_PATH, OPS_PREFIX, Refusal, type Subject } from '@sietch/contracts';
import { Bus, REGISTRY, watchBus } from '@sietch/platform';
import type { FastifyReply } from 'fastify';
import { fromEvent, merge, ReplaySubject, takeUntil } from 'rxjs';
import { identify } from '../caller';
import { type Call, Incoming } from '../http/call';
import { Proxies } from '../limits/address';

/** A long search, or a large room, takes longer than a player's request. */
const ADMIN_TIMEOUT_MS = 15_000;

/** What only an operator may ask. `addGate` has checked the token, before any body was read. */
@Controller()
export class OpsController implements OnModuleDestroy {
  private readonly stopping = new ReplaySubject<void>(1);

  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Proxies) private readonly proxies: Proxies,
  ) {}

  @Get('/metrics')
  @Header('content-type', REGISTRY.contentType)
  metrics(): Promise<string> {
    return REGISTRY.metrics();
  }

  @Post(`${OPS_PREFIX}/:name`)
  @HttpCode(200)
  async administer(@Param('name') name: string, @Incoming() call: Call): Promise<unknown> {
    if (!Object.hasOwn(ADMIN, name))
      throw new Refusal('not-found', `The actions are ${Object.keys(ADMIN).join(', ')}.`);
    const action = ADMIN[name as AdminAction];
    const request = { by: this.proxies.addressOf(call.request.raw), key: call.key, body: call.body<unknown>(action) };
    return this.bus.request(action as Subject<typeof request>, request, ADMIN_TIMEOUT_MS);
  }

  @Get(BUS_PATH)
  watch(@Query('room') room: string | undefined, @Res() reply: FastifyReply): void {
    const code = room === undefined ? undefined : identify(String(room), null).code;
    const { raw } = reply.hijack();
    // The last header asks nginx not to hold the lines back.
    raw.writeHead(200, {
      'content-type': 'application/x-ndjson',
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
    });
    raw.flushHeaders();
    watchBus(this.bus, code)
      .pipe(takeUntil(merge(fromEvent(raw, 'close'), this.stopping)))
      .subscribe({
        // A reader that is behind misses a report, as the next says it all again.
        next: (report) => raw.writableNeedDrain || raw.write(`${JSON.stringify(report)}\n`),
        complete: () => raw.end(() => raw.req.socket.end()),
      });
  }

  onModuleDestroy(): void {
    this.stopping.next();
  }
}
