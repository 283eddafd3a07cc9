import { decide } from '@sietch/bots';
import { completeRules } from '@sietch/contracts';
import { apply, awaited, decisionFor, newGame } from '@sietch/rules';
import { startedRoom } from '../support/client';
import { rewrite, standAt } from '../support/planting';
import { until } from '../support/until';
import { violations } from './access';
import { LAPTOP, question, sitDown, useRig } from './browser';
import { answerOnPage } from './player';

const rig = useRig();

const SEED = '2'.padStart(64, '0');
const [PERSON, ...BOTS] = ['atreides', 'emperor', 'harkonnen', 'guild'];

/** A server picks its own seeds, so its game is replaced while it waits for the person's first answer. */
async function seededSeat() {
  const { game } = newGame({ seed: SEED, rules: completeRules(), factions: [PERSON, ...BOTS], bots: BOTS });
  for (const { faction } of awaited(game).filter(({ faction }) => faction !== PERSON)) {
    apply(game, faction, decide('easy', decisionFor(game, faction), SEED));
  }
  // No window may lapse while axe reads it.
  const [seat] = await startedRoom(rig.product.url, { people: [PERSON], bots: BOTS, botDelayMs: 0, reactMs: 60_000 });
  await until('the bots to rest', async () => `${(await seat.snapshot()).game.public.waitingFor}` === PERSON);
  await rewrite(rig.product.store, seat.code, (match) => {
    standAt(match, game);
    match.botSeed = SEED;
  });
  return seat;
}

it('plays one seat to the result, with a clean console and no violation at any kind of question', async () => {
  const page = await rig.newPage(LAPTOP);
  const complaints = [];
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && complaints.push(message.text()));
  await sitDown(page, await seededSeat());

  const result = page.getByRole('region', { name: 'Result', exact: true });
  const kinds = new Set();
  for (let answered = 0; ; answered++) {
    await result.or(question(page)).waitFor();
    if (await result.isVisible()) break;
    const kind = await question(page).getAttribute('data-kind');
    if (!kinds.has(kind)) expect({ kind, found: await violations(page) }).toEqual({ kind, found: [] });
    // Doing something the first time and then at intervals keeps the game short, and still uses every control.
    await answerOnPage(page, !kinds.has(kind) || answered % 3 === 0);
    kinds.add(kind);
  }

  expect([...kinds]).toEqual(expect.arrayContaining(['setup.traitor', 'bidding.bid', 'shipment.ship']));
  expect(await result.getByRole('heading').innerText()).toMatch(/^(You win|Victory for )/);
  await result.getByText('Traitors').first().waitFor();
  expect(await result.getByText('Traitors').count()).toBe(4);
  expect(await violations(page)).toEqual([]);
  expect(complaints).toEqual([]);
}, 240_000);
