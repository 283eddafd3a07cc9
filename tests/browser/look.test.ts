import { MODULES } from '@sietch/catalog';
import { scenario } from '@sietch/rules/testing';
import type { Page } from 'playwright-core';
import { Client } from '../support/client';
import { smallTargets, violations } from './access';
import {
  button,
  LAPTOP,
  openMenu,
  PHONE,
  question,
  SCREENS,
  scrollsSideways,
  showPanel,
  sitDown,
  useRig,
} from './browser';

const rig = useRig();

const FIRST_LOAD_BYTES = 300_000;

/** Six factions and every module, with the fullest hand that the game allows. */
function crowded() {
  return scenario({
    mode: 'advanced',
    modules: MODULES.map(({ id }) => id),
    factions: ['harkonnen', 'emperor', 'fremen', 'ecaz', 'moritani', 'choam'],
  })
    .faction('harkonnen', {
      spice: 14,
      hand: ['crysknife', 'shield', 'gom-jabbar', 'snooper', 'lasgun', 'baliset', 'poison-blade', 'cheap-hero'],
      traitors: ['stilgar', 'caid', 'lupino-ord', 'sanya-ecaz'],
    })
    .forces('carthag', { harkonnen: 8 })
    .forces('arrakeen', { emperor: 5, moritani: 4 })
    .forces('sietch-tabr', { fremen: 7 })
    .forces('tueks-sietch', { choam: 4 })
    .forces('habbanya-sietch', { ecaz: 6 })
    .spice('red-chasm', 8)
    .lastBlows('red-chasm', 'the-great-flat')
    .allies('fremen', 'ecaz')
    .skill('warmaster', 'feyd-rautha')
    .skill('mentat', 'bashar')
    .skill('sandmaster', 'chani')
    .skill('swordmaster-of-ginaz', 'whitmore-bludd')
    .skill('master-of-assassins', 'lupino-ord')
    .skill('spice-banker', 'lady-jalma')
    .techTokens('fremen', 'emperor', 'choam')
    .at('shipment').game;
}

async function atCrowdedTable(page: Page) {
  await sitDown(page, (await rig.plant(crowded())).harkonnen);
  await question(page, 'shipment.ship').waitFor();
}

async function atHome(page: Page) {
  await page.goto(rig.product.url);
  await page.getByLabel('Your name').waitFor();
}

const box = (page: Page, selector: string) =>
  page.locator(selector).evaluate((element) => element.getBoundingClientRect().toJSON());

describe('the first load', () => {
  it.each([
    ['the home page', atHome, LAPTOP],
    ['a crowded table', atCrowdedTable, LAPTOP],
    ['a crowded table on a phone', atCrowdedTable, PHONE],
  ])('of %s is under 300 kB as served, all from its own origin', async (_name, open, screen) => {
    const page = await rig.newPage(screen);
    // Browsers ask for Brotli only over HTTPS or loopback, so a table on a home network gets gzip.
    await page.setExtraHTTPHeaders({ 'accept-encoding': 'gzip' });
    const requests = [];
    page.on('request', (request) => requests.push(request));

    await open(page);
    await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())).then(() => undefined));
    await page.waitForLoadState('networkidle');

    expect(new Set(requests.map((request) => new URL(request.url()).origin))).toEqual(new Set([rig.product.url]));
    const script = await requests.find((request) => request.resourceType() === 'script').response();
    expect(await script.allHeaders()).toMatchObject({ 'content-encoding': 'gzip', vary: 'accept-encoding' });
    const sizes = await Promise.all(requests.map((request) => request.sizes()));
    const bytes = sizes.reduce((total, size) => total + size.responseHeadersSize + size.responseBodySize, 0);
    expect(bytes).toBeLessThan(FIRST_LOAD_BYTES);
  });
});

it('on a laptop, the map, the hand, the question and the log share one screen', async () => {
  const page = await rig.newPage(LAPTOP);
  await atCrowdedTable(page);

  for (const screen of [{ width: 1280, height: 680 }, LAPTOP.viewport]) {
    await page.setViewportSize(screen);
    for (const [part, leastHeight] of Object.entries({ '.map': 400, '.hand': 90, '.answers': 44, '.log': 180 })) {
      const { top, right, bottom, left, height } = await box(page, part);
      const fits = top >= 0 && left >= 0 && right <= screen.width && bottom <= screen.height + 1;
      expect({ part, fits, tall: height >= leastHeight }).toEqual({ part, fits: true, tall: true });
    }
    expect(await scrollsSideways(page)).toBe(false);
  }
  const pictures = await page.locator('.hand .scene').evaluateAll((all) => all.map(({ innerHTML }) => innerHTML));
  expect(new Set(pictures).size).toBe(8);
  expect(await smallTargets(page)).toEqual([]);
  expect(await violations(page)).toEqual([]);

  await page.getByRole('link', { name: 'Go to the question' }).focus();
  await page.keyboard.press('Enter');
  await page.locator('.sheet:focus').waitFor();

  await button(page, 'Stilgar').click();
  await page.getByRole('dialog').getByText('This is your traitor').waitFor();
});

it('at 390 px nothing scrolls sideways, and the question leaves the map in view', async () => {
  const page = await rig.newPage(PHONE);
  await atCrowdedTable(page);

  const map = await box(page, '.map');
  expect(map.bottom).toBeLessThanOrEqual((await box(page, '.sheet')).top);
  expect(map.height).toBeGreaterThan(320);
  for (const [part, within] of Object.entries({ Hand: '.secrets', Factions: '.public', Log: 'html' })) {
    await showPanel(page, part);
    expect(await scrollsSideways(page)).toBe(false);
    expect(await smallTargets(page)).toEqual([]);
    expect(await violations(page, within)).toEqual([]);
  }
  const key = await openMenu(page, 'How to read the table');
  await key.getByText('Forces in reserve').waitFor();
  expect(await violations(page, 'dialog')).toEqual([]);
});

it.each(SCREENS)('the home page and the lobby on %s, where a disabled button says why', async (_name, screen) => {
  const host = await Client.host(rig.product.url);
  await host.post('chooseFaction', { faction: 'fremen' });
  const page = await rig.newPage(screen);
  await atHome(page);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await violations(page)).toEqual([]);

  await page.goto(`${rig.product.url}/r/${host.code}`);
  await page.getByLabel('Your name').fill('Jessica');
  await button(page, 'Take a seat').click();
  await button(page.locator('.faction-picker'), 'Atreides').click();
  await page.getByText('Thufir Hawat').waitFor();
  expect(await scrollsSideways(page)).toBe(false);
  expect(await violations(page)).toEqual([]);

  const { version } = await host.snapshot();
  await button(page, 'Fremen taken').focus();
  await page.keyboard.press('Enter');
  await page.getByText('Another seat has taken this faction.').waitFor();
  expect(await button(page, 'Fremen taken').isDisabled()).toBe(true);
  expect((await host.snapshot()).version).toBe(version);
});
