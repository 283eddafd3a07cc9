import { scenario } from '@sietch/rules/testing';
import type { Page } from 'playwright-core';
import { Client, startedRoom } from '../support/client';
import { until } from '../support/until';
import { smallTargets, violations } from './access';
import { button, LAPTOP, logLine, openMenu, PHONE, question, scrollsSideways, sitDown, useRig } from './browser';
import { idleUntil } from './seats';

const rig = useRig();

const choose = (page: Page, setting: string, name: string) =>
  page.getByRole('group', { name: setting }).getByRole('button', { name, exact: true }).click();
const titled = (page: Page, title: string) => until(title, async () => (await page.title()) === title);
const vote = (page: Page) => page.getByRole('region', { name: 'Undo request' });
const phaseOf = async (seat: Client) => (await seat.snapshot()).game.public.phase;

async function expectAccessible(page: Page, within: string) {
  expect([await violations(page, within), await smallTargets(page, within)]).toEqual([[], []]);
  expect(await scrollsSideways(page)).toBe(false);
}

it('sets a clock in the lobby, changes the pace in play, and has a bot answer when time runs out', async () => {
  const host = await Client.host(rig.product.url, { name: 'Paul', faction: 'emperor' });
  await host.post('addBot', { level: 'easy', faction: 'guild' });
  const page = await rig.newPage(PHONE);
  await sitDown(page, host);
  await page.getByLabel('Clock').selectOption('3 days a question');
  await page.getByText('When time runs out').scrollIntoViewIfNeeded();
  await button(page, 'Start the game').click();
  await page.getByText(/A bot answers for you in (3 d 0|2 d 23) h/).waitFor();

  const dialog = await openMenu(page, 'Pace and alerts');
  await choose(page, 'Bots pause', '2 s');
  await choose(page, 'Time to react', '15 s');
  await page.getByLabel('Clock').selectOption('30 seconds a question');
  await page.getByText(/A bot answers for you in 0:[23]/).waitFor();
  expect((await host.snapshot()).room).toMatchObject({ botDelayMs: 2000, reactMs: 15_000, clockMs: 30_000 });
  await expectAccessible(page, 'dialog');
  await button(dialog, 'Close').click();

  await host.post('changePace', { clockMs: 1000 });
  await logLine(page, 'Time ran out for Paul, so a bot answered one question.').waitFor({ state: 'attached' });
  await host.post('changePace', { clockMs: 0 });
});

it('calls a person who is away by the title, a sound that can be muted, and a notification', async () => {
  const { game } = scenario({ people: true })
    .faction('emperor', { spice: 9 })
    .faction('guild', { spice: 9 })
    .at('bidding');
  const seats = await rig.plant(game);
  const [first, second] = game.public.order.map((faction) => seats[faction]);
  const bid = async (seat: Client) => {
    const { id, form } = await until('a bid', async () => (await seat.snapshot()).prompts.find((one) => one.required));
    const { id: action, fields } = form[0].options.find((option) => option.fields?.length);
    await seat.post('command', { id, prompt: id, answer: { [form[0].name]: action, [fields[0].name]: fields[0].min } });
  };
  const page = await rig.newPage(LAPTOP);
  // A headless browser has no ears, no other window, and nowhere to show a notification.
  await page.addInitScript(() => {
    const heard = (window['heard'] = { notes: 0, shown: [] });
    document.hasFocus = () => false;
    OscillatorNode.prototype.stop = () => void heard.notes++;
    Object.defineProperty(Notification, 'permission', { value: 'granted' });
    Notification.requestPermission = async () => 'granted';
    ServiceWorkerRegistration.prototype.showNotification = async (title) => void heard.shown.push(title);
  });
  const heard = () => page.evaluate(() => window['heard']);
  await sitDown(page, second);
  const dialog = await openMenu(page, 'Pace and alerts');
  const isHost = (await second.snapshot()).room.seats.find(({ host }) => host).id === second.seat;
  expect(await dialog.getByLabel('Clock').isEnabled()).toBe(isHost);
  await choose(page, 'Notification', 'On');
  await page.getByRole('group', { name: 'Notification' }).getByRole('button', { name: 'On', pressed: true }).waitFor();
  expect(await page.title()).toBe('Sietch');

  await bid(first);
  await titled(page, '● Your move · Sietch');
  await until('a notification', async () => (await heard()).shown.length > 0);
  expect(await heard()).toEqual({ notes: 2, shown: ['Your move · Sietch'] });

  await choose(page, 'Sound', 'Off');
  await bid(second);
  await titled(page, 'Sietch');
  await bid(first);
  await until('another', async () => (await heard()).shown.length > 1);
  expect((await heard()).notes).toBe(2);
});

it('goes back when the other person agrees, and warns both of secrets seen', async () => {
  const [host, guest] = await startedRoom(rig.product.url, { people: ['emperor', 'guild'] });
  await idleUntil([host, guest], ({ kind }) => /bid/.test(kind));
  const [laptop, phone] = await Promise.all([rig.newPage(LAPTOP), rig.newPage(PHONE)]);
  await Promise.all([sitDown(laptop, host), sitDown(phone, guest)]);
  const ask = async () => {
    const point = (await openMenu(laptop, 'Undo')).getByRole('region', { name: 'Before your last answer' });
    await point.getByText('Secrets have been seen since.').waitFor();
    await expectAccessible(laptop, 'dialog');
    await button(point, 'Ask to go back').click();
    await vote(phone).getByText('Secrets have been seen since.').waitFor();
  };

  await ask();
  await titled(phone, '● Your vote · Sietch');
  await vote(laptop).getByText('Waiting for Guest 1').waitFor();
  await expectAccessible(phone, '.undo-vote');
  await button(vote(phone), 'Decline').click();
  await logLine(laptop, 'Guest 1 declined the undo.').waitFor();
  expect(await phaseOf(host)).toBe('bidding');

  await ask();
  await button(vote(phone), 'Agree').click();
  await logLine(laptop, "The game went back to before Host's last answer.").waitFor();
  await question(laptop).waitFor();
  expect(await phaseOf(host)).not.toBe('bidding');
  expect(await logLine(laptop, 'declined').count()).toBe(0);
});

it('takes a person who plays only bots straight back to the start of the phase', async () => {
  const [host] = await startedRoom(rig.product.url, { people: ['emperor'], bots: ['guild'] });
  await idleUntil([host], ({ kind }) => kind.startsWith('storm'));
  const page = await rig.newPage(PHONE);
  await sitDown(page, host);
  const point = (await openMenu(page, 'Undo')).getByRole('region', { name: 'The start of the phase' });
  await point.waitFor();
  await button(point, 'Go back').click();
  await logLine(page, 'The game went back to the start of').waitFor({ state: 'attached' });
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});
