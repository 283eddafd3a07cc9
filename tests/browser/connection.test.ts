import { startedRoom } from '../support/client';
import { LAPTOP, logLine, question, sitDown, useRig } from './browser';
import { idleUntil } from './seats';

const rig = useRig();

async function atFirstBid() {
  const seats = await startedRoom(rig.product.url, { people: ['emperor', 'harkonnen'] });
  const prompt = await idleUntil(seats, ({ kind }) => kind === 'bidding.bid');
  const page = await rig.newPage(LAPTOP);
  await sitDown(page, seats[0]);
  await question(page, 'bidding.bid').waitFor();
  return { page, prompt, emperor: seats[0] };
}

const amount = (page) => question(page).getByRole('textbox', { name: 'Spice' });
// Its caption depends on whether the deal has put a Karama in the hand.
const submit = (page) => question(page).locator('.answers .primary');

it('a refresh returns to the same seat, question and log', async () => {
  const { page, prompt, emperor } = await atFirstBid();
  const events = await emperor.events();
  await page.reload();
  expect(await question(page).getAttribute('data-prompt')).toBe(prompt.id);
  expect(await page.getByRole('region', { name: 'Your hand' }).innerText()).toContain('Emperor');
  await page
    .locator('.log .log-line')
    .nth(events.length - 1)
    .waitFor();
  expect(await page.locator('.log .log-line').count()).toBe(events.length);
});

it('a dropped connection comes back by itself, with the draft intact', async () => {
  const { page, prompt } = await atFirstBid();
  await amount(page).fill('4');

  await rig.product.server.stop('SIGKILL');
  await page.getByText('Connection lost').waitFor();
  await rig.product.server.start();
  await page.getByText('Connection lost').waitFor({ state: 'detached' });

  expect(await question(page).getAttribute('data-prompt')).toBe(prompt.id);
  await submit(page).click();
  await logLine(page, 'bid 4').waitFor();
});

it('a command whose reply is lost is resent with its id, and counts once', async () => {
  const { page, emperor } = await atFirstBid();
  const ids = [];
  await page.route('**/commands', async (route) => {
    ids.push(route.request().postDataJSON().id);
    const response = await route.fetch();
    await (ids.length === 1 ? route.abort() : route.fulfill({ response }));
  });

  const replied = page.waitForResponse('**/commands');
  await submit(page).click();
  expect((await replied).status()).toBe(200);
  expect(ids).toEqual([ids[0], ids[0]]);
  expect((await emperor.events()).filter(({ kind }) => kind === 'bid.made')).toHaveLength(1);
});
