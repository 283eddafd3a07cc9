import type { AddressInfo } from 'node:net';
import { Redis } from 'ioredis';
import { connect } from 'nats';
import { type WebSocket, WebSocketServer } from 'ws';

// The least that any server of this shape must do for a command, with no framework, parsing or rules.

export interface FloorOptions {
  role: 'gateway' | 'engine';
  nats: string;
  redis: string;
  recordBytes: number;
  updateBytes: number;
}

const COMPARE_AND_SET = `
if (redis.call('HGET', KEYS[1], 'version') or '0') ~= ARGV[1] then return 0 end
redis.call('HSET', KEYS[1], 'version', ARGV[1] + 1, 'game', ARGV[2])
return 1`;

async function floorGateway(options: FloorOptions): Promise<string> {
  const nats = await connect({ servers: options.nats });
  const rooms = new Map<string, Set<WebSocket>>();
  nats.subscribe('floor.room.*', {
    callback: (_error, { subject, data }) => {
      for (const socket of rooms.get(subject.slice('floor.room.'.length)) ?? []) socket.send(data, { binary: false });
    },
  });
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (socket, { url = '' }) => {
    const room = url.slice(1);
    rooms.set(room, (rooms.get(room) ?? new Set<WebSocket>()).add(socket));
    socket.on('message', async (command: Buffer) => {
      const { data } = await nats.request(`floor.command.${room}`, command, { timeout: 10_000 });
      socket.send(data, { binary: false });
    });
  });
  await new Promise((resolve) => server.once('listening', resolve));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function floorEngine({ recordBytes, updateBytes, ...urls }: FloorOptions): Promise<string> {
  const [nats, redis] = [await connect({ servers: urls.nats }), new Redis(urls.redis)];
  const script = String(await redis.script('LOAD', COMPARE_AND_SET));
  const update = Buffer.from(JSON.stringify({ type: 'update', patch: 'x'.repeat(updateBytes) }));
  nats.subscribe('floor.command.*', {
    callback: async (_error, request) => {
      const room = request.subject.slice('floor.command.'.length);
      const [version, game] = await redis.hmget(`floor:${room}`, 'version', 'game');
      await redis.evalsha(script, 1, `floor:${room}`, version ?? 0, game ?? 'x'.repeat(recordBytes));
      nats.publish(`floor.room.${room}`, update);
      request.respond('{"type":"ack"}');
    },
  });
  await nats.flush();
  return 'its subjects';
}

export async function serveFloor(options: FloorOptions): Promise<void> {
  console.log(`The floor is ready at ${await (options.role === 'gateway' ? floorGateway : floorEngine)(options)}`);
}
