import { scenario } from '@sietch/rules/testing';
import { startedRoom } from '../support/client';
import { violations } from './access';
import { button, LAPTOP, logLine, PHONE, question, sitDown, useRig } from './browser';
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

it('a phone that loses its network in mid-battle seals its plan and sees the reveal, without a reload', async () => {
  const { game } = scenario()
    .faction('emperor', { hand: ['crysknife', 'baliset'] })
    .faction('guild', { hand: ['shield'] })
    .forces('carthag', { emperor: 6, guild: 4 })
    .at('battle');
  const seats = await rig.plant(game);
  const [phone, rival] = [await rig.newPage(PHONE), await rig.newPage(LAPTOP)];
  await Promise.all([sitDown(phone, seats.emperor), sitDown(rival, seats.guild)]);
  let loads = 0;
  phone.on('load', () => loads++);
  for (const choice of ['Hasimir Fenring', 'Crysknife', 'More: Dial']) await button(question(phone), choice).tap();

  await phone.context().setOffline(true);
  await phone.getByText('Connection lost').waitFor();
  expect(await violations(phone)).toEqual([]);
  for (const choice of ['Staban Tuek', 'Shield', /^Seal/]) await button(question(rival), choice).click();
  await logLine(rival, 'The Guild sealed').waitFor();
  await button(phone, 'Seal: 7 if your leader lives').tap();
  await question(phone).getByText('Sending your answer').waitFor();
  await phone.context().setOffline(false);

  await Promise.all([phone, rival].map((page) => button(question(page, 'battle.traitor'), 'Continue').click()));
  await button(phone, 'Keep Crysknife').waitFor();
  expect(await phone.getByRole('region', { name: 'Battle', exact: true }).innerText()).toMatch(
    /Victory for the Emperor.*7 to 5.*Shield stops Crysknife/s,
  );
  await button(question(phone), /^Crysknife/).tap();
  await button(phone, 'Discard Crysknife').tap();
  await logLine(rival, 'The Emperor discarded Crysknife').waitFor();
  expect((await seats.emperor.events()).filter(({ text }) => text.includes('sealed a plan'))).toHaveLength(2);
  expect(loads).toBe(0);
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
