import { EventEmitter } from 'node:events';
import { Limits, RATES } from '../limits/limits';
import { Connection } from './connection';

beforeAll(() => jest.useFakeTimers());

it.each(['ping', 'pong'])("counts each %s against its address's requests, and refuses once", async (frame) => {
  const socket = Object.assign(new EventEmitter(), { OPEN: 1, readyState: 1, send: jest.fn(), close: jest.fn() });
  socket.close.mockImplementation(() => (socket.readyState = 2));
  new Connection(socket, { address: 'here' }, { limits: new Limits(true) }).run();
  const receive = async (count: number) => {
    for (let n = 0; n < count; n++) socket.emit(frame);
    await jest.advanceTimersByTimeAsync(0);
  };

  // Opening the socket was the first.
  await receive(RATES.requests.points - 1);
  expect(socket.close).not.toHaveBeenCalled();
  await receive(3);
  expect(socket.close.mock.calls).toEqual([[4429, 'rate-limited']]);
});
