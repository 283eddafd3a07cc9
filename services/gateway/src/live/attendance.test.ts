import { EventEmitter } from 'node:events';
import { HEARTBEAT_MS, SPECTATOR } from '@sietch/contracts';
import { Attendance, LINGER_MS, SILENCE_MS } from './attendance';

const CODE = 'ARRAKEEN';

let wire: EventEmitter;
let told;
let near;
let far;

function gateway() {
  const link = {
    cut: false,
    publish: (subject, report) => link.cut || setTimeout(() => wire.emit(subject, JSON.stringify(report))),
    subscribe: (subject, listener) => (wire.on(subject, listener), () => wire.off(subject, listener)),
    onReconnect: (listener) => (link.reconnected = listener),
  };
  return Object.assign(new Attendance(link), { link });
}

const wait = (ms = 1000) => jest.advanceTimersByTime(ms);

beforeEach(() => {
  jest.useFakeTimers();
  [wire, told, near, far] = [new EventEmitter(), [], gateway(), gateway()];
  near.enter(CODE, 's1', (presence) => told.push(presence));
});
afterEach(() => jest.useRealTimers());

it('a seat that reconnects at once, to whichever gateway, is never shown away', () => {
  const leave = far.enter(CODE, 's2');
  wait();
  told.length = 0;
  leave();
  wait(LINGER_MS / 2);
  near.enter(CODE, 's2');
  wait(10 * HEARTBEAT_MS);
  expect(told).toEqual([]);
});

it('the people of a gateway that falls silent are forgotten, and return with it', () => {
  far.enter(CODE, 's2');
  far.enter(CODE, SPECTATOR);
  wait();
  far.link.cut = true;
  wait(SILENCE_MS + HEARTBEAT_MS);
  expect(told.at(-1)).toEqual({ seats: ['s1'], spectators: 0 });

  far.link.cut = false;
  far.link.reconnected();
  wait();
  expect(told.at(-1)).toEqual({ seats: ['s1', 's2'], spectators: 1 });
});

it('a gateway that stops says so, and listens no more', () => {
  far.enter(CODE, 's2');
  wait();
  far.onModuleDestroy();
  wait();
  expect(told.slice(-2).map(({ seats }) => seats)).toEqual([['s1', 's2'], ['s1']]);
  expect(wire.listenerCount(`presence.${CODE}`)).toBe(1);
});
