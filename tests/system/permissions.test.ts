import { connect } from 'nats';
import { createClient } from 'redis';
import { connectAs } from '../support/nats';
import { startServers } from '../support/product';

let running: Awaited<ReturnType<typeof startServers>>;

beforeAll(async () => {
  running = await startServers();
});
afterAll(() => running.stop());

async function refusalOf(user, attempt) {
  const connection = await connectAs(running.servers, user);
  const statuses = connection.status()[Symbol.asyncIterator]();
  attempt(connection);
  const { value } = await statuses.next();
  await connection.close();
  return value.data;
}

describe("the deployment's NATS", () => {
  it.each([
    ['ai', 'room.ARRAKEEN'],
    ['ai', 'rooms.>'],
    ['ai', 'engine.command'],
    ['ai', '_INBOX.>'],
    ['ai', '>'],
    ['operator', 'room.*'],
    ['ai', 'presence.*'],
    ['operator', 'ai.decide'],
    ['gateway', 'ai.decide'],
    ['engine', 'rooms.>'],
  ])('does not let %s hear %s', async (user, subject) => {
    expect(await refusalOf(user, (nats) => nats.subscribe(subject, { callback: () => undefined }))).toBe(
      'PERMISSIONS_VIOLATION',
    );
  });

  it.each([
    ['ai', 'rooms.admin.export'],
    ['ai', 'engine.snapshot'],
    ['ai', 'room.ARRAKEEN'],
    ['ai', '_INBOX.gateway.any'],
    ['operator', 'rooms.admin.close'],
    ['gateway', 'room.ARRAKEEN'],
  ])('does not let %s send %s', async (user, subject) => {
    expect(await refusalOf(user, (nats) => nats.publish(subject))).toBe('PERMISSIONS_VIOLATION');
  });

  it('lets nobody in without a password', async () => {
    await expect(connect({ servers: `127.0.0.1:${running.servers.ports.nats}` })).rejects.toThrow(/authorization/i);
  });
});

it("the deployment's Redis writes each commit to disk, and evicts no room", async () => {
  const redis = await createClient({ url: running.servers.redisUrl() }).connect();
  const settings = await redis
    .configGet(['appendonly', 'appendfsync', 'maxmemory-policy'])
    .finally(() => redis.destroy());
  expect({ ...settings }).toEqual({ appendonly: 'yes', appendfsync: 'always', 'maxmemory-policy': 'noeviction' });
});
