import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '../support/client';
import { playUntil, watchUntil } from '../support/player';
import { startEmbedded } from '../support/product';

it('the example bot takes a seat, and plays a game to its end', async () => {
  const product = await startEmbedded();
  try {
    const host = await Client.host(product.url, { rules: { mode: 'advanced' } });
    const bot = promisify(execFile)(process.execPath, [
      join(__dirname, '../../examples/bot.mjs'),
      product.url,
      host.code,
    ]);
    await watchUntil(host, ({ room }) => room.seats[1]?.ready);
    await host.post('start', {});
    const [{ stdout }] = await Promise.all([bot, playUntil(host)]);

    expect(stdout).toContain(`Winners: ${(await host.snapshot()).game.public.winners.join(', ')}.`);
  } finally {
    await product.stop();
  }
});
