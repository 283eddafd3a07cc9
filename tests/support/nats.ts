import { connect } from 'nats';
import type { NatsUser, Servers } from '../../apps/cli/src/cluster/servers';

/** A bare connection to the test's own NATS, with one user's permissions. */
export function connectAs(servers: Servers, user: NatsUser) {
  const { host, password } = new URL(servers.natsUrl(user));
  return connect({ servers: host, user, pass: password });
}
