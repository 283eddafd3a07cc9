import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { ClientNats, ServerNats } from '@nestjs/microservices';
import type { ServiceName } from '@sietch/contracts';
import { connect, Events, type NatsConnection, type Status, type Subscription } from 'nats';
import { unreachable } from '../errors';
import type { Log } from '../log';
import type { Link, Transport } from './link';

/** How long a stopping service waits for NATS to confirm, in case it is down. */
const CONFIRM_MS = 1000;

async function ifReachable(confirmed: Promise<unknown>): Promise<void> {
  await Promise.race([confirmed.catch(() => undefined), sleep(CONFIRM_MS, undefined, { ref: false })]);
}

/** Nest would log each outage as an error, and twice. `reportStatus` tells of it instead. */
class Hushed extends Logger {
  override error(message: unknown): void {
    if (!String(message).startsWith('NatsError')) super.error(message);
  }
}

// Nest would open a connection for each of these. On a shared one, an update cannot arrive after its command's reply.
class SharedServer extends ServerNats {
  protected override readonly logger = new Hushed();
  private memberships: Subscription[] = [];

  constructor(
    private readonly connection: NatsConnection,
    private readonly queue: ServiceName,
  ) {
    super({});
  }

  override bindEvents(): void {
    this.memberships = [...this.messageHandlers.keys()].map((subject) =>
      this.connection.subscribe(subject, { queue: this.queue, callback: this.getMessageHandler(subject).bind(this) }),
    );
  }

  /** Nest would unsubscribe, which drops the requests that NATS has already sent this way. */
  override close(): Promise<void> {
    return ifReachable(Promise.all(this.memberships.splice(0).map((membership) => membership.drain())));
  }

  override createNatsClient(): Promise<NatsConnection> {
    return Promise.resolve(this.connection);
  }
}

class SharedClient extends ClientNats {
  protected override readonly logger = new Hushed();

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

async function open(url: string, name: string): Promise<NatsConnection> {
  const { host, protocol, username, password } = new URL(url);
  try {
    return await connect({
      servers: host,
      name: `sietch-${name}`,
      ...(username && { user: decodeURIComponent(username), pass: decodeURIComponent(password) }),
      ...(protocol === 'tls:' && { tls: {} }),
      timeout: 5000,
      pingInterval: 3000,
      maxPingOut: 3,
      maxReconnectAttempts: -1,
      reconnectTimeWait: 250,
      // A handshake that an outage cuts short counts as a wrong password, and two of those would end the connection for good.
      ignoreAuthErrorAbort: true,
    });
  } catch (error) {
    throw unreachable('NATS', url, error);
  }
}

async function onStatus(connection: NatsConnection, listener: (status: Status) => void): Promise<void> {
  for await (const status of connection.status()) listener(status);
}

function reportStatus({ type, data, permissionContext }: Status, log: Log): void {
  if (type === Events.Disconnect) log.warn('Lost NATS; reconnecting');
  else if (type === Events.Reconnect) log.info('NATS is back');
  // The right to reply ends with the connection that the request came on, and its sender will ask again.
  else if (permissionContext?.subject.startsWith('_INBOX.') && permissionContext.operation === 'publish')
    log.warn('A reply was too late to be sent');
  else if (permissionContext) log.error(permissionContext, "NATS does not allow this to the service's user");
  else if (type === Events.Error) log.warn({ reason: data }, 'NATS reported an error');
}

function subscriber(connection: NatsConnection): Link['subscribe'] {
  return (pattern, listener) => {
    const subscription = connection.subscribe(pattern, {
      callback: (error, message) => error ?? listener(message.string(), message.subject),
    });
    return () => subscription.unsubscribe();
  };
}

/** For an operator, who only listens, for as long as the process lasts. */
export async function listenOnNats(url: string): Promise<Pick<Link, 'subscribe'>> {
  return { subscribe: subscriber(await open(url, 'operator')) };
}

export function natsTransport(url: string, log: Log): Transport {
  return async (service): Promise<Link> => {
    const connection = await open(url, service);
    void onStatus(connection, (status) => reportStatus(status, log.child({ service })));
    return {
      service,
      client: new SharedClient(connection, service),
      server: new SharedServer(connection, service),
      publish(subject, text) {
        if (!connection.isClosed()) connection.publish(subject, text);
      },
      subscribe: subscriber(connection),
      onReconnect: (listener) => void onStatus(connection, ({ type }) => type === Events.Reconnect && listener()),
      ping: async () => void (await connection.rtt()),
      async close() {
        if (!connection.isClosed()) await ifReachable(connection.flush());
        await connection.close();
      },
    };
  };
}
