import { completeRules } from '@sietch/contracts';
import { newGame } from '@sietch/rules';
import { PAGE_BYTES, pageOf } from './page';
import { FILMS_KEPT, Projector } from './projector';

const setup = { seed: '1'.repeat(64), rules: completeRules(), factions: ['emperor', 'guild'] };
const match = { ...newGame(setup), botSeed: 'seed' };
const log = [JSON.stringify({ setup })];

it('plays a game through once, however many ask', async () => {
  const readLog = jest.fn(async () => log);
  const projector = new Projector({ readLog });
  await Promise.all([projector.page('A', match, 0), projector.page('A', match, 0)]);
  await projector.page('A', match, 1);
  expect(readLog).toHaveBeenCalledTimes(1);
});

it('plays one game at a time, turns away more than it can keep, and then makes room', async () => {
  let open;
  const gate = new Promise((resolve) => (open = resolve));
  const readLog = jest.fn(() => gate);
  const projector = new Projector({ readLog });
  const waiting = Array.from({ length: FILMS_KEPT }, (_, room) => projector.page(String(room), match, 0));
  await expect(projector.page('A', match, 0)).rejects.toMatchObject({ problem: { code: 'unavailable' } });
  expect(readLog).toHaveBeenCalledTimes(1);
  open(log);
  await Promise.all(waiting);
  await expect(projector.page('A', match, 0)).resolves.toHaveProperty('steps');
});

it('starts afresh after the store has failed', async () => {
  const projector = new Projector({
    readLog: jest.fn().mockRejectedValueOnce(new Error('down')).mockResolvedValue(log),
  });
  await expect(projector.page('A', match, 0)).rejects.toThrow('down');
  await expect(projector.page('A', match, 0)).resolves.toHaveProperty('steps');
});

it('lets other work run while it plays a long log', async () => {
  const long = [...log, ...Array(5000).fill(JSON.stringify({ faction: 'guild', orders: {} }))];
  let ranMeanwhile = false;
  const readLog = async () => (setImmediate(() => (ranMeanwhile = true)), long);
  const projector = new Projector({ readLog });
  while (!(await projector.page('A', match, 0)).done);
  expect(ranMeanwhile).toBe(true);
});

it('fills a page by bytes, not by characters', () => {
  const line = JSON.stringify('é'.repeat(Math.floor(PAGE_BYTES / 5)));
  expect(pageOf([line, line, line, line])).toHaveLength(2);
});
