import { type GameEvent, standingEvents } from '@sietch/contracts';
import { playSince } from './standing';

const back = (after: number) => ({ kind: 'undo.done', data: { after } });
const events = [
  { kind: 'first' },
  { kind: 'seen', audience: ['guild'] },
  { kind: 'second' },
  { kind: 'chosen', audience: ['guild'] },
  { kind: 'third' },
  { kind: 'clock.set' },
  back(2),
  { kind: 'undo.private', audience: ['guild'], data: { after: 1 } },
  { kind: 'other' },
].map((event, index) => ({ ...event, n: index + 1 })) as GameEvent[];
const kinds = (some: GameEvent[]) => some.map(({ kind }) => kind);

it('drops what was undone, counting public and private lines apart, and keeps changes of the clock', () => {
  expect(kinds(standingEvents(events))).toEqual(['first', 'seen', 'second', 'clock.set', 'undo.done', 'other']);
});

it('lets a later undo go back past an earlier one', () => {
  const later = [...events, { ...back(1), n: 10 } as GameEvent];
  expect(standingEvents(later).map(({ n }) => n)).toEqual([1, 2, 6, 10]);
  expect(kinds(playSince(events, 1))).toEqual(['second', 'other']);
});
