import type { IncomingMessage } from 'node:http';
import { Refusal } from '@sietch/contracts';
import { hashText } from '@sietch/platform';
import type { Proxies } from '../limits/address';
import type { Limits } from '../limits/limits';

/** Those who know the operator's token. */
export class Operators {
  constructor(
    private readonly token: string | undefined,
    private readonly limits: Limits,
    private readonly proxies: Proxies,
  ) {}

  async admit(request: IncomingMessage): Promise<void> {
    if (!this.token)
      throw new Refusal('forbidden', "This server has no operator's token. Start it with SIETCH_OPS_TOKEN.");
    const address = this.proxies.addressOf(request);
    await this.limits.assertWithin('wrongOpsTokens', address);
    // By their hashes, so that the time that comparing takes tells nothing of the token.
    if (hashText(request.headers.authorization?.replace(/^Bearer +/i, '') ?? '') === hashText(this.token)) return;
    await this.limits.count('wrongOpsTokens', address);
    throw new Refusal('unauthorized', "This needs the operator's token.");
  }
}
