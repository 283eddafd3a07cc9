import type { IncomingMessage } from 'node:http';
import proxyAddress from '@fastify/proxy-addr';
import { SetupError } from '@sietch/platform';
import ipaddr from 'ipaddr.js';

/** Tells who a request is from, believing `X-Forwarded-*` only of the proxies that the operator names. */
export class Proxies {
  private readonly isTrusted: (address: string, hop: number) => boolean;

  constructor(trusted: string[]) {
    try {
      this.isTrusted = proxyAddress.compile(trusted);
    } catch (error) {
      throw new SetupError(`--trust-proxy takes addresses or ranges such as 10.0.0.0/8: ${(error as Error).message}`);
    }
  }

  /** One IPv6 customer has a whole /64 to choose from, so that counts as one address. */
  addressOf(request: IncomingMessage): string {
    // Some proxies add the client's port.
    const text = (proxyAddress(request, this.isTrusted) ?? '').replace(/^(?:\[(.+)\]|([\d.]+)):\d+$/, '$1$2');
    if (!ipaddr.isValid(text)) return 'unknown';
    const address = ipaddr.process(text);
    return 'parts' in address ? `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64` : String(address);
  }

  /** The host that the browser asked for. */
  hostOf({ headers, socket }: IncomingMessage): string | undefined {
    const forwarded = this.isTrusted(socket.remoteAddress ?? '', 0) && headers['x-forwarded-host'];
    return forwarded ? String(forwarded).split(',')[0]?.trim() : headers.host;
  }
}
