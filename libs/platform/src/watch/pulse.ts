import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { type Pulse, PULSE_MS, pulseSubject } from '@sietch/contracts';
import type { Link } from '../bus/link';
import { METRICS } from './metrics';

/** Tells operators, every little while, that this replica lives and how busy it is. Returns the way to stop. */
export function startPulse(link: Link): () => void {
  const { service } = link;
  const identity = { service, id: randomUUID(), host: hostname(), pid: process.pid, startedAt: Date.now() };
  const beat = async (): Promise<void> => {
    const { values } = await METRICS.inProgress.get();
    const own = values.filter(({ labels }) => labels.service === service);
    const { user, system } = process.cpuUsage();
    const pulse: Pulse = {
      ...identity,
      memoryBytes: process.memoryUsage.rss(),
      cpuSeconds: (user + system) / 1e6,
      inProgress: Object.fromEntries(own.map(({ labels, value }) => [labels.what, value])),
    };
    link.publish(pulseSubject(service), JSON.stringify(pulse));
  };
  const timer = setInterval(() => void beat(), PULSE_MS);
  return () => clearInterval(timer);
}
