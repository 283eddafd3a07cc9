import { CHAT_LIMITS, pageOf, speak } from './chat';

const tableOf = (chatLines = 0, linesSent = 0) => ({
  chatLines,
  seats: [
    { id: 's1', name: 'Paul', tokenHash: 'a', linesSent },
    { id: 's2', name: 'Chani', tokenHash: 'b' },
  ],
});

it("a seat's limit counts what it sent, and not what it was sent", () => {
  const table = tableOf(0, CHAT_LIMITS.fromASeat - 1);
  const [paul, chani] = table.seats;
  speak(table, chani, { text: 'One', to: 's1' });
  speak(table, paul, { text: 'Two', to: 's2' });
  expect(() => speak(table, paul, { text: 'Three' })).toThrow('2000 lines');
});

it("whispers take none of the table's room, so its limit tells nothing of them", () => {
  const table = tableOf(CHAT_LIMITS.toTheTable - 1);
  const [paul] = table.seats;
  speak(table, paul, { text: 'Hush', to: 's2' });
  speak(table, paul, { text: 'The last word' });
  expect(() => speak(table, paul, { text: 'One more' })).toThrow('full');
});

it('pages follow on, numbered for their reader', () => {
  const log = Array.from({ length: 500 }, (_, i) => JSON.stringify({ from: 's1', to: i % 2 ? 's2' : null, text: i }));
  const first = pageOf(log, tableOf(250), 's3', 0);
  const second = pageOf(log, tableOf(250), 's3', first.next);
  expect([...first.lines, ...second.lines].map(({ n, text }) => [n, text])).toEqual(
    Array.from({ length: 250 }, (_, i) => [i + 1, 2 * i]),
  );
  expect(pageOf(log, tableOf(250), 's3', second.next)).toEqual({ lines: [], next: 250 });
});

it('a page holds no whisper that was stored after its reader was let in', () => {
  const table = tableOf();
  const log = [speak(table, table.seats[0], { text: 'For Chani', to: 's2' }), { to: 's2', text: 'For her heir' }];
  const { lines } = pageOf(
    log.map((line) => JSON.stringify(line)),
    table,
    's2',
    0,
  );
  expect(lines).toMatchObject([{ text: 'For Chani' }]);
});
