import type { Locator, Page } from 'playwright-core';
import { question } from './browser';

/** Fills in the first field that lacks something. False if none does. */
async function fillOne(asked: Locator): Promise<boolean> {
  const field = asked.locator('.field[data-lacking="true"]').first();
  if ((await field.count()) === 0) return false;
  if ((await field.locator('select').count()) > 0) await field.locator('select').selectOption({ index: 1 });
  else
    await field
      .locator('button:enabled:not([aria-disabled]):is([aria-pressed="false"], [aria-label^="More"])')
      .first()
      .click();
  return true;
}

/** Answers the question on screen with the page's own controls: by its form if `eager`, else by a one-tap answer. */
export async function answerOnPage(page: Page, eager: boolean): Promise<void> {
  const id = await question(page).getAttribute('data-prompt');
  const asked = page.locator(`.question[data-prompt="${id}"]`);
  const shortcuts = asked.locator(
    ':is(.answers, .partners [data-suitor="true"]) button[type="button"]:not([aria-disabled])',
  );
  const submit = asked.locator('.answers .primary');
  if ((await submit.count()) > 0 && (eager || (await shortcuts.count()) === 0)) {
    while (await fillOne(asked));
    await submit.click();
  } else await shortcuts.first().click();
  await asked.waitFor({ state: 'detached' });
}
