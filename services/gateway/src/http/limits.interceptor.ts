import { type CallHandler, type ExecutionContext, Inject, Injectable, type NestInterceptor } from '@nestjs/common';
import { type Route, ROUTES } from '@sietch/contracts';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { Proxies } from '../limits/address';
import { Limits, type Rate } from '../limits/limits';
import { assertShallow } from '../limits/nesting';
import { type Call, callIn, ROUTE } from './call';

/** The routes that have a rate of their own, for each address and for each token. */
const BY_ADDRESS = new Map<Route, Rate>([
  [ROUTES.createRoom, 'rooms'],
  [ROUTES.openTables, 'lists'],
  [ROUTES.ownTables, 'lists'],
  [ROUTES.replay, 'replays'],
  [ROUTES.commands, 'replays'],
  [ROUTES.chat, 'histories'],
  [ROUTES.undoPoints, 'histories'],
  [ROUTES.askUndo, 'histories'],
  [ROUTES.voteUndo, 'histories'],
]);
const BY_TOKEN = new Map<Route, Rate>([
  [ROUTES.say, 'chat'],
  [ROUTES.hint, 'hints'],
]);

/** Holds each of the protocol's routes to the limits that concern it. */
@Injectable()
export class LimitsInterceptor implements NestInterceptor {
  constructor(
    @Inject(Limits) private readonly limits: Limits,
    @Inject(Proxies) private readonly proxies: Proxies,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const route: Route = Reflect.getMetadata(ROUTE, context.getHandler());
    return from(this.limit(route, callIn(context), () => lastValueFrom(next.handle())));
  }

  private async limit(route: Route, call: Call, answer: () => Promise<unknown>): Promise<unknown> {
    const { limits } = this;
    const address = this.proxies.addressOf(call.request.raw);
    assertShallow(call.request.body);
    const [ofAddress, ofToken] = [BY_ADDRESS.get(route), BY_TOKEN.get(route)];
    if (ofAddress) await limits.count(ofAddress, address);
    if (!route.path.includes('{code}')) return answer();
    // Joining ignores a token, so one proves nothing there.
    const hasToken = route.who !== 'anyone' && call.request.headers.authorization !== undefined;
    return limits.lookUp(address, hasToken, async () => {
      if (route === ROUTES.snapshot && call.after !== undefined) {
        const disconnect = limits.connect(address);
        return answer().finally(disconnect);
      }
      if (ofToken && call.caller.tokenHash !== null) await limits.count(ofToken, call.caller.tokenHash);
      return route.method === 'POST' ? limits.command(call.caller, answer) : answer();
    });
  }
}
