import { findFrame, type Snapshot } from '@sietch/contracts';
import { awaited } from '@sietch/rules';
import { findPosition, plant, type Position, type Seats, type Plantable, startPlantable } from '../support/planting';
import { watchUntil } from '../support/player';
import { Socket } from '../support/socket';

/** Longer than any test. */
const AGES = 600_000;

let product: Plantable;
let position: Position;

beforeAll(async () => {
  product = await startPlantable();
  position = findPosition(
    ['emperor', 'guild'],
    (game) =>
      findFrame(game.public, 'window')?.trigger === 'storm' && awaited(game).filter(({ lapse }) => lapse).length === 2,
  );
});
afterAll(() => product.stop());

const inWindow = ({ game }: Snapshot) => game !== null && findFrame(game.public, 'window')?.trigger === 'storm';
const reaction = ({ prompts }: Snapshot) => prompts.find(({ kind }) => kind === 'window');

/** Both seats are asked, briefly, whether they answer the storm. The socket is the Guild's, from just before. */
async function openWindow(reactMs: number): Promise<Seats & { socket: Socket }> {
  const seats = await plant(product.url, product.store, position.game, { reactMs });
  const socket = await Socket.follow(seats.guild);
  await seats[position.move.faction].post('command', { id: 'opens', ...position.move.reply });
  await socket.nth('update', 1);
  return { ...seats, socket };
}

describe('a brief reaction', () => {
  it('shows its time, and passes by itself when that is up', async () => {
    const { spectator, socket } = await openWindow(200);
    await watchUntil(spectator, (snapshot) => !inWindow(snapshot));
    await socket.nth('update', 2);

    const [opened, closed] = socket.all('update');
    expect(opened.patch).toContainEqual({
      op: 'add',
      path: '/prompts/0',
      value: expect.objectContaining({ expiresAt: expect.any(String) }),
    });
    expect(opened.events.map(({ kind }) => kind)).not.toContain('storm.moved');
    expect(closed.events.map(({ kind }) => kind)).toContain('storm.moved');
    await socket.close();
  });

  it('never shows at a table that does not wait', async () => {
    const { socket } = await openWindow(0);

    expect(socket.all('update')[0].events.map(({ kind }) => kind)).toContain('storm.moved');
    await socket.close();
  });

  it('keeps its time while another seat answers, and loses it when held open', async () => {
    const { emperor, guild, socket } = await openWindow(AGES);
    const asked = await guild.snapshot();
    expect(reaction(asked)?.expiresAt).toBeDefined();

    await emperor.post('command', {
      id: '1',
      prompt: `${reaction(await emperor.snapshot())?.id}`,
      answer: { react: 'pass' },
    });
    expect(await guild.snapshot()).toEqual(asked);

    await guild.post('command', { id: '1', prompt: `${reaction(asked)?.id}`, answer: { react: 'hold' } });
    expect(reaction(await guild.snapshot())).toEqual(expect.not.objectContaining({ expiresAt: expect.anything() }));
    expect(inWindow(await guild.snapshot())).toBe(true);
    await socket.close();
  });

  it('is answered by a standing order, of which the table sees nothing until the window closes', async () => {
    const { emperor, guild, spectator, socket } = await openWindow(AGES);
    const during = await spectator.snapshot();
    const poll = spectator.snapshot(during.version);

    await emperor.post('orders', { orders: { storm: { do: 'pass' } } });
    expect(await spectator.snapshot()).toEqual(during);
    await guild.post('orders', { orders: { storm: { do: 'pass' } } });

    const after = await poll;
    expect([after.version, inWindow(after)]).toEqual([during.version + 1, false]);
    await socket.close();
  });

  it('still passes when the server that started its clock has died', async () => {
    const { spectator } = await openWindow(1500);
    await product.server.stop('SIGKILL');
    await product.server.start();

    await watchUntil(spectator, (snapshot) => !inWindow(snapshot));
    const commands = await product.store.readLog(spectator.code, 'commands', 2, 2);
    expect(commands.map((line) => JSON.parse(line).by)).toEqual(['clock', 'clock']);
  });
});
