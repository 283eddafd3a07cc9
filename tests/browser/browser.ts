import { BOARD_LAYOUT } from '@sietch/catalog';
import type { Game } from '@sietch/rules';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { launchChromium } from '../support/chromium';
import type { Client, Seating } from '../support/client';
import { plant, type Plantable, type Seats, startPlantable } from '../support/planting';
import { violations } from './access';

export const LAPTOP: BrowserContextOptions = { viewport: { width: 1440, height: 900 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };

/** For `it.each`. */
export const SCREENS: [name: string, screen: BrowserContextOptions][] = [
  ['a laptop', LAPTOP],
  ['a phone', PHONE],
];

export interface Rig {
  product: Plantable;
  /** A room of people that stands at `game`. */
  plant(game: Game, pace?: Omit<Seating, 'people'>): Promise<Seats>;
  /** A page in a browser profile of its own. */
  newPage(screen: BrowserContextOptions): Promise<Page>;
}

/**
 * The built product and a Chromium, for one file of tests. An uncaught error in a page fails its test, and so does
 * what axe finds in a dialog that is left open.
 */
export function useRig(...args: string[]): Rig {
  let browser: Browser;
  const errors: Error[] = [];
  const rig = {
    plant: (game, pace) => plant(rig.product.url, rig.product.store, game, pace),
    async newPage(screen) {
      const page = await (await browser.newContext({ ...screen, reducedMotion: 'reduce' })).newPage();
      return page.on('pageerror', (error) => errors.push(error));
    },
  } as Rig;

  beforeAll(async () => {
    rig.product = await startPlantable(...args);
    browser = await launchChromium();
  });
  afterEach(async () => {
    const faults = [];
    try {
      for (const page of browser.contexts().flatMap((context) => context.pages())) {
        if (await page.locator('dialog[open]').count()) faults.push(...(await violations(page, 'dialog')));
      }
    } finally {
      await Promise.all(browser.contexts().map((context) => context.close()));
    }
    expect([...errors.splice(0), ...faults]).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), rig.product?.stop()]));
  return rig;
}

/** What a browser that took this seat has stored. A spectator's has nothing. */
export const storedSeats = ({ code, token }: Client) => JSON.stringify(token ? [{ code, token, since: 0 }] : []);

/** Opens a room as the browser that took this seat would. */
export async function sitDown(page: Page, seat: Client): Promise<void> {
  await page.addInitScript((seats) => localStorage.setItem('sietch.seats', seats), storedSeats(seat));
  await page.goto(`${seat.url}/r/${seat.code}`);
}

export const button = (within: Page | Locator, name: string | RegExp) => within.getByRole('button', { name });

export const question = (page: Page, kind?: string) =>
  page.locator(kind ? `.question[data-kind="${kind}"]` : '.question');

export const logLine = (page: Page, text: string | RegExp) =>
  page.locator('.log .log-line').filter({ hasText: text }).first();

/** Shows a side panel at either size, or a part of the table on a phone. */
export async function showPanel(page: Page, name: string): Promise<void> {
  await page.locator('.table').waitFor();
  const tab = button(page.locator('.tabs, .side-tabs'), new RegExp(`^${name}`));
  if ((await tab.count()) === 0) await button(page.locator('.tabs'), /^More/).click();
  await tab.click();
}

/** Opens an entry of the table's menu, and returns its dialog. */
export async function openMenu(page: Page, name: string): Promise<Locator> {
  await button(page, 'Table menu').click();
  await button(page.locator('.table-menu > ul'), name).click();
  return page.getByRole('dialog', { name });
}

export const scrollsSideways = (page: Page) =>
  page.evaluate(() =>
    [
      document.documentElement,
      ...document.querySelectorAll('.sheet, .secrets, .public, .side-panel, .log, .dialog-body'),
    ].some((element) => element.scrollWidth > element.clientWidth),
  );

/** Where a location's middle is on the screen. */
export const spot = (page: Page, id: string) =>
  page.locator(`[data-location="${id}"]`).evaluate((path, anchor) => {
    const { x, y } = new DOMPoint(...anchor).matrixTransform(path.getScreenCTM());
    return { x, y };
  }, BOARD_LAYOUT.locations[id].anchor);

export async function tapPlace(page: Page, id: string): Promise<void> {
  const { x, y } = await spot(page, id);
  await page.touchscreen.tap(x, y);
}
