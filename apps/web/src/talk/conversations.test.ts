import { conversationsOf } from './conversations';

const seats = [
  { id: 's1', name: 'Paul', faction: 'atreides', bot: null },
  { id: 's2', name: 'Chani', faction: 'fremen', bot: null },
  { id: 's3', name: 'Bot 1', faction: 'guild', bot: 'easy' },
];
const chat = (...lines) => lines.map(([from, to], index) => ({ n: index + 1, from, to, name: `Once ${from}` }));
const unread = (conversations) => conversations.map(({ id, unread }) => [id, unread.map(({ n }) => n)]);

it('a seat can whisper to each other person, and a spectator to nobody', () => {
  expect(conversationsOf([], seats, 's1', {}).map(({ name }) => name)).toEqual(['Everyone', 'Chani']);
  expect(conversationsOf([], seats, null, {}).map(({ name }) => name)).toEqual(['Everyone']);
});

it('a line is unread until its own conversation has been seen or answered', () => {
  const lines = chat(['s2', null], ['s2', 's1'], ['s1', 's2'], ['s2', null], ['s2', 's1']);
  expect(unread(conversationsOf(lines, seats, 's1', { table: 1 }))).toEqual([
    ['table', [4]],
    ['s2', [5]],
  ]);
});

it('the whispers of someone who has left stay to be read', () => {
  expect(conversationsOf(chat(['s4', 's1']), seats, 's1', {}).at(-1)).toMatchObject({
    name: 'Once s4',
    closed: 'Once s4 has left the table.',
  });
});
