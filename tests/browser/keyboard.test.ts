import { scenario } from '@sietch/rules/testing';
import type { Locator, Page } from 'playwright-core';
import { button, LAPTOP, PHONE, question, sitDown, useRig } from './browser';
import { answerOnPage } from './player';
import { idleUntil } from './seats';

const rig = useRig();

const MOST_TABS = 40;

const hasFocus = (control: Locator) => control.evaluate((element) => element === document.activeElement);
const heard = (page: Page) => page.getByRole('log', { name: 'Announcements' });

async function useByKeyboard(control: Locator): Promise<void> {
  const { keyboard } = control.page();
  // A trial waits until the control takes input, and gives it none.
  await control.click({ trial: true });
  for (let tabs = 0; !(await hasFocus(control)); tabs++) {
    if (tabs === MOST_TABS) throw new Error(`Tab does not reach ${control}`);
    const isAhead = await control.evaluate(
      (element) => document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    await keyboard.press(isAhead ? 'Tab' : 'Shift+Tab');
  }
  await keyboard.press((await control.evaluate(({ tagName }) => tagName)) === 'SELECT' ? 'ArrowDown' : 'Enter');
}

it.each([
  ['a laptop', LAPTOP],
  ['a phone', PHONE],
])('plays a turn on %s by keyboard, keeps its place, and announces what happens', async (_name, screen) => {
  const { game } = scenario({ factions: ['emperor', 'guild'] })
    .faction('emperor', { spice: 10, hand: ['shield'] })
    .forces('carthag', { emperor: 6, guild: 3 })
    .forces('tueks-sietch', { emperor: 2, guild: 1 })
    .at('bidding');
  const { emperor, guild } = await rig.plant(game);
  const page = await rig.newPage(screen);
  await sitDown(page, emperor);
  await heard(page).getByText('It is your move.').waitFor({ state: 'attached' });
  expect(await heard(page).locator('p').count()).toBe(1);

  const kinds = new Set();
  while ((await emperor.snapshot()).game.public.turn === game.public.turn) {
    const { id, kind } = await idleUntil([emperor, guild], () => true);
    await page.locator(`.question[data-prompt="${id}"] h2:focus`).waitFor();
    await answerOnPage(page, !kinds.has(kind), useByKeyboard);
    kinds.add(kind);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['bidding.bid', 'shipment.ship', 'move.group', 'battle.plan']));
  const told = (await emperor.events()).findLast(({ kind }) => kind.startsWith('battle.'));
  await heard(page).getByText(told.text).last().waitFor({ state: 'attached' });

  await idleUntil([emperor, guild], () => true);
  await question(page).waitFor();
  await useByKeyboard(button(page, 'Table menu'));
  await useByKeyboard(button(page, 'Seats and bots'));
  await page.locator('dialog :focus').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('[aria-label="Table menu"]:focus').waitFor();

  // This dialog is taken away rather than closed.
  await useByKeyboard(button(page, 'Table menu'));
  await useByKeyboard(button(page, 'Undo'));
  await useByKeyboard(button(page, 'Ask to go back').first());
  await page.locator(':is(.question h2, [aria-label="Table menu"]):focus').waitFor();
});
