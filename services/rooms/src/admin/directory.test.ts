import { LEASE_MS, PARKED } from '@sietch/platform';
import { entryOf } from './directory';

const cover = {
  format: 1,
  faults: 0,
  table: JSON.stringify({ seats: [{ id: 's1' }] }),
  summary: JSON.stringify({ winners: [], factions: {} }),
};

it.each([
  ['has waited a day for a person', 86_400_000, null, 'playing'],
  ['waits for a long clock', 60_000, 60_000 + LEASE_MS, 'playing'],
  ['has just asked a bot', 100, LEASE_MS - 100, 'playing'],
  ['has been asking a bot for a minute', 60_000, LEASE_MS - 100, 'stalled'],
  ['no engine has taken up', 60_000, -50_000, 'stalled'],
])('tells whether a room that %s is stalled', (_what, idleMs, dueInMs, state) => {
  const listing = { code: 'ARRAKEEN', changedAt: Date.now() - idleMs, due: dueInMs && Date.now() + dueInMs };
  expect(entryOf(listing, cover).state).toBe(state);
});

it('a room that engines have given up on is parked', () => {
  expect(entryOf({ code: 'ARRAKEEN', changedAt: 0, due: PARKED }, { ...cover, faults: 6 }).state).toBe('parked');
});
