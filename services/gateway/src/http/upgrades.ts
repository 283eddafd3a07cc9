import { IncomingMessage } from 'node:http';

/**
 * Once anything listens for upgrades, Node hands it every request that offers one. Java's client and `curl --http2`
 * offer HTTP/2 with ordinary requests, and a server that declines must still answer them.
 */
export class WebSocketUpgradesOnly extends IncomingMessage {
  // Declared only, since Node sets `upgrade` in the base constructor.
  declare private offered: boolean;

  get upgrade(): boolean {
    return this.offered && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offered = offered;
  }
}
