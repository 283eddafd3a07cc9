import { Controller, Get, Inject } from '@nestjs/common';
import { AI, ENGINE, Refusal, ROOMS } from '@sietch/contracts';
import { Bus } from '@sietch/platform';
import { describeApi } from './openapi';

const HEALTH_TIMEOUT_MS = 2000;
const NEEDED = { rooms: ROOMS.health, engine: ENGINE.health, ai: AI.health };

/** What the server says about itself. */
@Controller()
export class ServiceController {
  /** Set a while before the gateway stops, so that a load balancer can look away first. */
  draining = false;
  private description?: object;

  constructor(@Inject(Bus) private readonly bus: Bus) {}

  @Get('/healthz')
  health(): { status: string } {
    return { status: 'ok' };
  }

  @Get('/readyz')
  async readiness(): Promise<{ status: string }> {
    if (this.draining) throw new Refusal('unavailable', 'This gateway is stopping.');
    const checks = Object.entries(NEEDED).map(([name, subject]) =>
      this.bus.request(subject, {}, HEALTH_TIMEOUT_MS).then(
        () => [],
        () => [name],
      ),
    );
    const down = (await Promise.all(checks)).flat();
    if (down.length > 0) throw new Refusal('unavailable', `No game can be played. Not ready: ${down.join(', ')}.`);
    return { status: 'ready' };
  }

  @Get('/openapi.json')
  openApi(): object {
    return (this.description ??= describeApi());
  }
}
