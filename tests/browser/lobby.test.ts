import { Refusal } from '@sietch/contracts';
import { Client, startedRoom } from '../support/client';
import { violations } from './access';
import { button, LAPTOP, PHONE, scrollsSideways, sitDown, storedSeats, useRig } from './browser';

const rig = useRig();

const MARKUP = '<img src=x onerror=alert(1)><b>Piter</b>';
const SCRIPTS = 'مؤدب 保罗 🐛 WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW';

it('a friend joins by the invitation link, and names in any script or markup show as text', async () => {
  const [host, guest] = [await rig.newPage(LAPTOP), await rig.newPage(PHONE)];
  await host.goto(rig.product.url);
  await host.getByLabel('Your name').fill(MARKUP);
  await button(host, 'Open a table').click();
  await button(host, 'Advanced').click();
  await host.getByText('This link works only on this computer').waitFor();

  await guest.goto(await host.getByLabel('Invitation link').inputValue());
  await guest.getByRole('button', { name: 'Advanced', pressed: true }).waitFor();
  await guest.getByLabel('Your name').fill(SCRIPTS);
  await button(guest, 'Take a seat').click();
  await button(host, `Waiting for ${SCRIPTS} to be ready`).waitFor();

  const showsBoth = async (list) => {
    for (const page of [host, guest]) {
      await page.locator(`${list} bdi`).nth(1).waitFor();
      expect((await page.locator(`${list} bdi`).allTextContents()).sort()).toEqual([MARKUP, SCRIPTS]);
      expect(await page.locator('img, b').count()).toBe(0);
      expect(await scrollsSideways(page)).toBe(false);
    }
  };
  await showsBoth('.seats');
  await button(guest, 'I am ready').click();
  await button(host, 'Start the game').click();
  await button(guest.getByRole('navigation'), 'Factions').click();
  await showsBoth('.standings');
});

it("shows the server's reason for a refusal", async () => {
  const page = await rig.newPage(LAPTOP);
  await page.goto(rig.product.url);
  await page.getByLabel('Your name').fill('   ');
  await button(page, 'Open a table').click();
  expect(await page.getByRole('alert').innerText()).toContain('A name needs at least one character');

  await page.getByLabel('Table code').fill('zzzz-zzzz');
  await button(page, 'Join').click();
  await page.getByRole('heading', { name: 'No table here' }).waitFor();
});

it('the host removes a stranger who never gets ready, who is left to watch', async () => {
  const seat = await Client.host(rig.product.url);
  const [host, stranger] = [await rig.newPage(PHONE), await rig.newPage(LAPTOP)];
  await sitDown(stranger, await seat.join('Stranger'));
  await button(stranger, 'I am ready').waitFor();
  await sitDown(host, seat);
  await button(host, 'Remove Stranger').click();
  await host.getByText('1 of 6').waitFor();
  await button(stranger, 'Take a seat').waitFor();
});

it('a browser whose token no longer fits is offered a seat again', async () => {
  const { url, code } = await Client.host(rig.product.url);
  const page = await rig.newPage(LAPTOP);
  await sitDown(page, new Client(url, code, 'a-token-of-a-seat-that-has-left'));
  await button(page, 'Take a seat').waitFor();
});

it('a tab that has fallen behind takes up the seat that another tab has taken, and does not forget it', async () => {
  const host = await Client.host(rig.product.url);
  const [old, fresh] = [await host.join('Before'), await host.join('After')];
  const page = await rig.newPage(LAPTOP);
  await sitDown(page, old);
  await page
    .getByRole('listitem')
    .filter({ hasText: /Before.*you/ })
    .waitFor();

  await page.evaluate((seats) => localStorage.setItem('sietch.seats', seats), storedSeats(fresh));
  await old.post('leave', {});
  await page
    .getByRole('listitem')
    .filter({ hasText: /After.*you/ })
    .waitFor();
});

it('a seat outlasts a spell in which the server knows no such room', async () => {
  const host = await Client.host(rig.product.url);
  const page = await rig.newPage(LAPTOP);
  let lost = true;
  await page.routeWebSocket(/live$/, (socket) => {
    if (!lost) return void socket.connectToServer();
    const { problem } = new Refusal('not-found', 'There is no such room.');
    socket.onMessage(() => socket.send(JSON.stringify({ type: 'error', id: null, problem })));
  });
  await page.goto(host.url);
  await page.evaluate((seats) => localStorage.setItem('sietch.seats', seats), storedSeats(host));

  await page.goto(`${host.url}/r/${host.code}`);
  await page.getByRole('heading', { name: 'No table here' }).waitFor();

  lost = false;
  await page.goto(`${host.url}/r/${host.code}/`);
  await button(page, 'Leave').waitFor();
  await page.goto(host.url);
  expect(await page.getByRole('link', { name: host.code }).getAttribute('href')).toBe(`/r/${host.code}`);
});

it('a visitor to a running game watches it, with no hand and no question', async () => {
  const [{ url, code }] = await startedRoom(rig.product.url, { people: ['atreides', 'guild'] });
  const page = await rig.newPage(LAPTOP);
  await page.goto(`${url}/r/${code.toLowerCase()}`);
  await page.getByText('Waiting for the').waitFor();
  expect(await page.locator('.hand, .question').count()).toBe(0);
  expect(await violations(page)).toEqual([]);
});
