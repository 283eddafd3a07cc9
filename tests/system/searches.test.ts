import { readyRoom } from '../support/client';
import { OPS_TOKEN, WITH_OPS } from '../support/operator';
import { isOver, playUntil } from '../support/player';
import { type Embedded, startEmbedded } from '../support/product';

let product: Embedded;
beforeAll(async () => void (product = await startEmbedded(...WITH_OPS)));
afterAll(() => product?.stop());

async function playTurnAgainstBrutal() {
  const [host] = await readyRoom(product.url, { people: ['atreides'] });
  for (const faction of ['emperor', 'harkonnen'] as const) await host.post('addBot', { level: 'brutal', faction });
  await host.post('changeRules', { botDelayMs: 1 });
  await host.post('start', {});
  await playUntil(host, (snapshot) => isOver(snapshot) || (snapshot.game?.public.turn ?? 0) > 1);
}

/** The searches by their extent, and the failures by their cause. */
async function counts(): Promise<Record<string, number>> {
  const response = await fetch(`${product.url}/metrics`, { headers: { authorization: `Bearer ${OPS_TOKEN}` } });
  const lines = (await response.text()).matchAll(/^sietch_(?:searches|policy_failures)_total\{\w+="(\w+)"\} (\d+)$/gm);
  return Object.fromEntries([...lines].map(([, label, count]) => [label, Number(count)]));
}

it('Brutal finishes a search on a real thread, which neither throws nor dies', async () => {
  let finished = 0;
  // On a busy machine, searches are skipped while the thread starts, and some overrun.
  for (let rooms = 0; rooms < 8 && finished === 0; rooms++) {
    await playTurnAgainstBrutal();
    const { full = 0, reduced = 0, overran = 0, threw = 0, died = 0, refused = 0 } = await counts();
    expect({ threw, died, refused }).toEqual({ threw: 0, died: 0, refused: 0 });
    finished = Math.max(0, full + reduced - overran);
  }
  expect(finished).toBeGreaterThan(0);
});
