import { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** One for the process. Where services share it, the `service` label tells them apart. */
export const REGISTRY = new Registry();

const registers = [REGISTRY];
const buckets = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

const counter = <Label extends string>(name: string, help: string, ...labelNames: Label[]): Counter<Label> =>
  new Counter({ name: `sietch_${name}_total`, help, labelNames, registers });
const gauge = <Label extends string>(name: string, help: string, ...labelNames: Label[]): Gauge<Label> =>
  new Gauge({ name: `sietch_${name}`, help, labelNames, registers });
const seconds = <Label extends string>(name: string, help: string, ...labelNames: Label[]): Histogram<Label> =>
  new Histogram({ name: `sietch_${name}_seconds`, help, labelNames, buckets, registers });

/** No label holds a room, a name or anything else that a user chooses. */
export const METRICS = {
  http: seconds('http_request', 'Time to answer an HTTP request', 'route', 'status'),
  sent: seconds('bus_sent', 'Time until the reply to a request on the bus', 'service', 'subject', 'outcome'),
  answered: seconds('bus_answered', 'Time to answer a request on the bus', 'service', 'subject', 'outcome'),
  bytes: counter('bus_bytes', 'Size of the requests and changes sent', 'service', 'subject'),
  inProgress: gauge(
    'in_progress',
    'Requests, sockets, awaited bots, and searches running or queued',
    'service',
    'what',
  ),
  store: seconds('store_call', 'Time that a call to Redis takes', 'outcome'),
  conflicts: counter('commit_conflicts', 'Commits that lost a race and were decided again'),
  games: counter('games', 'Games started and finished', 'event'),
  roomFaults: counter('room_faults', 'Failures to move a room on', 'outcome'),
  policyFailures: counter('policy_failures', 'Bot answers replaced by a lighter one', 'cause'),
  searches: counter('searches', 'Searches asked for, by how much of each the queue allowed', 'extent'),
};
