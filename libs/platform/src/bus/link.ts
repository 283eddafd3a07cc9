import type { ClientProxy, CustomTransportStrategy } from '@nestjs/microservices';
import type { ServiceName } from '@sietch/contracts';

export type Listener = (text: string, subject: string) => void;

/** One service's connection to a transport. What it sends arrives in order, or not at all. */
export interface Link {
  service: ServiceName;
  /** Sends requests. */
  client: Pick<ClientProxy, 'send'>;
  /** Answers requests, sharing them with the service's other replicas. Once closed, it takes no new ones. */
  server: CustomTransportStrategy;
  publish(subject: string, text: string): void;
  /** The pattern may use NATS wildcards. Returns the way to stop. */
  subscribe(pattern: string, listener: Listener): () => void;
  /** Called after each outage, during which anything may have been lost. */
  onReconnect(listener: () => void): void;
  /** Rejects while the transport cannot be reached. */
  ping(): Promise<void>;
  /** What has been sent goes out first, if it can. */
  close(): Promise<void>;
}

export type Transport = (service: ServiceName) => Promise<Link>;
