import { FACTIONS } from '@sietch/catalog';
import { CLASSIC_FACTIONS, FACTION_IDS } from '@sietch/contracts';
import { scenario } from '@sietch/rules/testing';
import { Client } from '../support/client';
import { button, LAPTOP, sitDown, useRig } from './browser';

const rig = useRig();

const ADVANCED_ONLY =
  /Sardaukar|Fedaykin|elite|advisor|Kwisatz|capt[iu]|special (Karama|power)|Advanced game|Lost in battle|Next storm/gi;

const mentions = (text: string) => [...new Set(text.match(ADVANCED_ONLY))];

/** The words of the lobby, with each faction picked in turn. */
async function lobbyText(mode) {
  const page = await rig.newPage(LAPTOP);
  await sitDown(page, await Client.host(rig.product.url, { rules: { mode } }));
  let text = '';
  for (const faction of FACTION_IDS) {
    await button(page.locator('.faction-picker'), FACTIONS[faction].name).click();
    await page.locator(`.advantages[data-faction="${faction}"]`).waitFor();
    text += await page.locator('body').textContent();
  }
  return text;
}

/** The words of a six-seat table, and of its key, orders, faction sheets and Karama. */
async function tableText(mode) {
  const { game } = scenario({ mode, factions: [...CLASSIC_FACTIONS], people: true })
    .faction('bene-gesserit', { spice: 5, hand: ['karama', 'baliset'] })
    .at('shipment');
  const page = await rig.newPage(LAPTOP);
  await sitDown(page, (await rig.plant(game))['bene-gesserit']);
  await page.locator('.standings').waitFor();
  let text = '';
  const openers = page.locator(':is(.top-bar, .standings, .hand) button:not([popovertarget])');
  for (const opener of await openers.all()) {
    if (await opener.evaluate((element) => !!element.closest('[popover]'))) await button(page, 'Table menu').click();
    await opener.click();
    await page.getByRole('dialog').waitFor();
    text += await page.locator('body').textContent();
    await button(page, 'Close').click();
  }
  return text;
}

it.each([
  ['lobby', lobbyText],
  ['table', tableText],
])('the %s speaks of Advanced things only in the Advanced game', async (_what, textOf) => {
  expect(mentions(await textOf('basic'))).toEqual([]);
  expect(mentions(await textOf('advanced'))).toEqual(expect.arrayContaining(['Sardaukar', 'Fedaykin', 'Kwisatz']));
});
