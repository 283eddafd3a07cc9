import { scenario } from '@sietch/rules/testing';
import type { Page } from 'playwright-core';
import { button, question, SCREENS, sitDown, useRig } from './browser';
import { answerOnPage, useByKeyboard } from './player';
import { idleUntil } from './seats';

const rig = useRig();

const heard = (page: Page) => page.getByRole('log', { name: 'Announcements' });

it.each(SCREENS)(
  'plays a turn on %s by keyboard, keeps its place, and announces what happens',
  async (_name, screen) => {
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
  },
);
