import { type CallHandler, type ExecutionContext, Inject, Injectable, type NestInterceptor } from '@nestjs/common';
import { type Route, ROUTES } from '@sietch/contracts';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { Proxies } from '../limits/address';
import { Limits } from '../limits/limits';
import { assertShallow } from '../limits/nesting';
import { type Call, callIn, ROUTE } from './call';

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
    if (route === ROUTES.createRoom) return limits.count('rooms', address).then(answer);
    if (route === ROUTES.openTables || route === ROUTES.ownTables) return limits.count('lists', address).then(answer);
    if (route === ROUTES.replay || route === ROUTES.commands) await limits.count('replays', address);
    // Joining ignores a token, so one proves nothing there.
    const hasToken = route.who !== 'anyone' && call.request.headers.authorization !== undefined;
    return limits.lookUp(address, hasToken, async () => {
      if (route === ROUTES.snapshot && call.after !== undefined) {
        const disconnect = limits.connect(address);
        return answer().finally(disconnect);
      }
      if (route === ROUTES.say) {
        const { tokenHash } = call.caller;
        if (tokenHash !== null) await limits.count('chat', tokenHash);
      }
      if (route === ROUTES.hint) {
        const { tokenHash } = call.caller;
        if (tokenHash !== null) await limits.count('hints', tokenHash);
      }
      return route.method === 'POST' ? limits.command(call.caller, answer) : answer();
    });
  }
}
