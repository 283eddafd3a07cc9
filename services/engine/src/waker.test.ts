import { RoomRepository } from '@sietch/platform';
import { Subject } from 'rxjs';
import { Waker } from './waker';

const CODE = 'ARRAKEEN';
const held = (version, hold) => ({ version, format: 1, game: null, table: JSON.stringify({ seats: [{}], hold }) });

/** Wakes a room whose record is each of these in turn, and then stays the last. */
async function schedulesAfter(...records) {
  const store = {
    load: async () => ({ record: records.length > 1 ? records.shift() : records[0] }),
    schedule: jest.fn(),
  };
  const ringing = new Subject();
  const waker = new Waker(store, new RoomRepository(store), { ringing });
  waker.onApplicationBootstrap();
  ringing.next(CODE);
  waker.onModuleDestroy();
  await new Promise(setImmediate);
  return store.schedule.mock.calls.map(([, schedule]) => schedule);
}

it('stops waking a room that is closed or gone', async () => {
  expect(await schedulesAfter(held(5, 'closed'))).toEqual([{ version: 5, due: null, faults: 0 }]);
  expect(await schedulesAfter(null)).toEqual([{ version: 0, due: null, faults: 0 }]);
});

it('leaves a room due that was opened or imported just after it was missed', async () => {
  expect(await schedulesAfter(held(5, 'closed'), held(6))).toEqual([]);
  expect(await schedulesAfter(null, held(1))).toEqual([]);
});
