import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe finds wrong with the screen, or with one part of it: a line for each element. Expect `[]`. */
export async function violations(page: Page, within = 'html'): Promise<string[]> {
  // Evaluated, since the content security policy would refuse a script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(
    async (selector) => (await window['axe'].run(selector, { resultTypes: ['violations'] })).violations,
    within,
  );
  return found.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

/** The visible controls that are under 44 px either way. Expect `[]`. */
export const smallTargets = (page: Page, within = 'html') =>
  page
    .locator(`${within} :is(button, a, select, input, summary):visible`)
    .evaluateAll((all: HTMLElement[]) =>
      all.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44).map((one) => one.outerHTML),
    );
