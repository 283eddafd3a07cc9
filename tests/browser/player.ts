import type { Locator, Page } from 'playwright-core';
import { question } from './browser';

/** Presses a button, or picks an option from a list. */
type Use = (control: Locator) => Promise<unknown>;

const byPointer: Use = async (control) =>
  (await control.evaluate(({ tagName }) => tagName)) === 'SELECT'
    ? control.selectOption({ index: 1 })
    : control.click();

const MOST_TABS = 40;

const hasFocus = (control: Locator) => control.evaluate((element) => element === document.activeElement);

export async function useByKeyboard(control: Locator): Promise<void> {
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

/** Fills in the first field that lacks something. False if none does. */
async function fillOne(asked: Locator, use: Use): Promise<boolean> {
  const field = asked.locator('.field[data-lacking="true"]').first();
  if ((await field.count()) === 0) return false;
  const list = field.locator('select');
  const buttons = field.locator('button:enabled:not([aria-disabled]):is([aria-pressed="false"], [aria-label^="More"])');
  await use((await list.count()) > 0 ? list : buttons.first());
  return true;
}

/** Answers the question on screen with the page's own controls: by its form if `eager`, else by a one-tap answer. */
export async function answerOnPage(page: Page, eager: boolean, use = byPointer): Promise<void> {
  const id = await question(page).getAttribute('data-prompt');
  const asked = page.locator(`.question[data-prompt="${id}"]`);
  const shortcuts = asked.locator(
    ':is(.answers, .partners [data-suitor="true"]) button[type="button"]:not([aria-disabled])',
  );
  const submit = asked.locator('.answers .primary');
  if ((await submit.count()) > 0 && (eager || (await shortcuts.count()) === 0)) {
    while (await fillOne(asked, use));
    await use(submit);
  } else await use(shortcuts.first());
  await asked.waitFor({ state: 'detached' });
}
