import { button, LAPTOP, question, useRig } from './browser';
import { answerOnPage } from './player';

const rig = useRig();

it('plays one seat from the home page to the result', async () => {
  const page = await rig.newPage(LAPTOP);
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));

  await page.goto(rig.product.url);
  await page.getByText('unofficial fan work').waitFor();
  await page.getByLabel('Your name').fill('Paul');
  await button(page, 'Open a table').click();
  await button(page.locator('.faction-picker'), 'Atreides').click();
  await button(page, 'Never').click();
  await button(page, '15 s').click();
  await button(page, /^Add a bot/).click();
  await button(page, /^Add a bot/).click();
  await page.getByText('3 of 6').waitFor();
  await button(page, 'Start the game').click();

  const result = page.getByRole('region', { name: 'Result' });
  const kinds = new Set();
  for (let answered = 0; ; answered++) {
    await result.or(question(page)).waitFor();
    if (await result.isVisible()) break;
    const kind = await question(page).getAttribute('data-kind');
    // Doing something the first time and then at intervals keeps the game short, and still uses every control.
    await answerOnPage(page, !kinds.has(kind) || answered % 3 === 0);
    kinds.add(kind);
  }

  expect([...kinds]).toEqual(expect.arrayContaining(['setup.traitor', 'bidding.bid', 'shipment.ship']));
  expect(await result.getByRole('heading').innerText()).toMatch(/^(You win|Victory for )/);
  await result.getByText('Traitors').first().waitFor();
  expect(await result.getByText('Traitors').count()).toBe(3);
  expect(complaints).toEqual([]);
}, 240_000);
