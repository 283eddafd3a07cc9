import {
  ClientProxy,
  type CustomTransportStrategy,
  type ReadPacket,
  Server,
  type WritePacket,
} from '@nestjs/microservices';
import { Broker } from './broker';
import type { Link, Transport } from './link';

/** A broker in the same process is never down, so it has no status to report and nothing to close. */
const nothing = (): void => undefined;

class EmbeddedServer extends Server implements CustomTransportStrategy {
  private readonly memberships: (() => void)[] = [];
  readonly on = nothing;

  constructor(private readonly broker: Broker) {
    super();
  }

  listen(ready: () => void): void {
    for (const [subject, handler] of this.messageHandlers) {
      const leave = this.broker.answer(subject, (request, respond) => {
        const replies = this.transformToObservable(handler(JSON.parse(request)));
        this.send(replies, (packet) => respond(JSON.stringify(packet)));
      });
      this.memberships.push(leave);
    }
    ready();
  }

  close(): void {
    for (const leave of this.memberships.splice(0)) leave();
  }

  unwrap<T>(): T {
    return this.broker as T;
  }
}

class EmbeddedClient extends ClientProxy {
  readonly close = nothing;

  constructor(private readonly broker: Broker) {
    super();
  }

  connect(): Promise<Broker> {
    return Promise.resolve(this.broker);
  }

  unwrap<T>(): T {
    return this.broker as T;
  }

  protected publish({ pattern, data }: ReadPacket, callback: (packet: WritePacket) => void): () => void {
    const taken = this.broker.request(pattern, JSON.stringify(data), (reply) => callback(JSON.parse(reply)));
    if (!taken) callback({ err: new Error(`Nothing answers ${pattern}`), isDisposed: true });
    return nothing;
  }

  protected dispatchEvent<T>(packet: ReadPacket): Promise<T> {
    return Promise.resolve(this.broker.publish(packet.pattern, JSON.stringify(packet)) as T);
  }
}

/** Links the services of one process to each other. */
export function embeddedTransport(): Transport {
  const broker = new Broker();
  return async (service): Promise<Link> => ({
    service,
    client: new EmbeddedClient(broker),
    server: new EmbeddedServer(broker),
    publish: (subject, text) => broker.publish(subject, text),
    subscribe: (pattern, listener) => broker.subscribe(pattern, listener),
    onReconnect: nothing,
    ping: async () => nothing(),
    close: async () => nothing(),
  });
}
