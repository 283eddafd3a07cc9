import { ClientNats, ServerNats } from '@nestjs/microservices';
import type { ServiceName } from '@sietch/contracts';
import { connect, Events, type NatsConnection } from 'nats';
import { unreachable } from '../errors';
import type { Link, Transport } from './link';

/** How long a stopping service goes on answering the requests that it has already taken. */
const GRACE_MS = 500;

// Nest would open a connection for each of these. On a shared one, an update cannot arrive after its command's reply.
class SharedServer extends ServerNats {
  constructor(
    private readonly connection: NatsConnection,
    queue: ServiceName,
  ) {
    super({ queue, gracefulShutdown: true, gracePeriod: GRACE_MS });
  }

  override createNatsClient(): Promise<NatsConnection> {
    return Promise.resolve(this.connection);
  }
}

class SharedClient extends ClientNats {
  constructor(
    private readonly connection: NatsConnection,
    service: ServiceName,
  ) {
    super({ inboxPrefix: `_INBOX.${service}` });
  }

  override createClient(): Promise<NatsConnection> {
    return Promise.resolve(this.connection);
  }
}

async function open(url: string, service: ServiceName): Promise<NatsConnection> {
  const { host, protocol, username, password } = new URL(url);
  try {
    return await connect({
      servers: host,
      name: `sietch-${service}`,
      ...(username && { user: decodeURIComponent(username), pass: decodeURIComponent(password) }),
      ...(protocol === 'tls:' && { tls: {} }),
      timeout: 5000,
      pingInterval: 10_000,
      maxReconnectAttempts: -1,
      reconnectTimeWait: 250,
    });
  } catch (error) {
    throw unreachable('NATS', url, error);
  }
}

async function watchReconnects(connection: NatsConnection, listener: () => void): Promise<void> {
  for await (const { type } of connection.status()) if (type === Events.Reconnect) listener();
}

export function natsTransport(url: string): Transport {
  return async (service): Promise<Link> => {
    const connection = await open(url, service);
    return {
      client: new SharedClient(connection, service),
      server: new SharedServer(connection, service),
      publish(subject, text) {
        if (!connection.isClosed()) connection.publish(subject, text);
      },
      subscribe(pattern, listener) {
        const subscription = connection.subscribe(pattern, {
          callback: (error, message) => error ?? listener(message.string(), message.subject),
        });
        return () => subscription.unsubscribe();
      },
      onReconnect: (listener) => void watchReconnects(connection, listener),
      close: () => connection.close(),
    };
  };
}
