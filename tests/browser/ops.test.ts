import { startedRoom } from '../support/client';
import { OPS_TOKEN, WITH_OPS } from '../support/operator';
import { violations } from './access';
import { button, LAPTOP, PHONE, scrollsSideways, sitDown, useRig } from './browser';

const rig = useRig(...WITH_OPS);

async function signIn(screen, token = OPS_TOKEN) {
  const page = await rig.newPage(screen);
  await page.goto(`${rig.product.url}/ops`);
  await page.getByLabel("Operator's token").fill(token);
  await button(page, 'Open').click();
  return page;
}

it('turns a wrong token away', async () => {
  const page = await signIn(LAPTOP, 'a guess');
  expect(await page.getByRole('alert').textContent()).toContain("operator's token");
  expect(await violations(page)).toEqual([]);
});

it('lets an operator find a room on a phone, pause it and give a seat to a bot, which its player is told', async () => {
  const [host] = await startedRoom(rig.product.url, { people: ['atreides', 'emperor'] });
  const [page, table] = [await signIn(PHONE), await rig.newPage(PHONE)];
  await sitDown(table, host);
  await page.getByRole('region', { name: 'Replicas' }).getByText('engine').waitFor();
  expect(await scrollsSideways(page)).toBe(false);
  expect(await violations(page)).toEqual([]);

  await page.getByLabel('Search by code or player').fill('guest');
  await button(page, host.code).click();
  await button(page, 'Pause').click();
  await table.getByText('operator has paused this room').waitFor();
  await page.getByLabel('Who plays the seat of Host').selectOption('easy');
  await button(page, 'Resume').click();
  await table.getByText('A bot is playing your seat.').waitFor();
  await page.getByRole('region', { name: 'Journal' }).getByText('s1 to a bot (easy)').waitFor();
});

it('saves a backup that it can read again, and refuses another file by name', async () => {
  await startedRoom(rig.product.url, { people: ['atreides', 'emperor'] });
  const page = await signIn(LAPTOP);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up every room').click()]);
  const picker = page.locator('input[type=file]');

  await page.getByText(/^Rooms saved: \d/).waitFor();
  await page.getByLabel('Leave out the rooms').check();
  await picker.setInputFiles(await download.path());
  await page.getByText(/^Rooms restored: 0\. Already there: [1-9]/).waitFor();
  await picker.setInputFiles({ name: '<b>notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Dear diary') });
  expect(await page.getByRole('alert').textContent()).toContain('Nothing was restored from <b>notes.txt.');
  expect(await violations(page)).toEqual([]);
});
