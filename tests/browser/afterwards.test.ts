import { readFileSync } from 'node:fs';
import { CARDS, FACTIONS, TERROR_TOKENS } from '@sietch/catalog';
import { completeRules, MODULE_IDS } from '@sietch/contracts';
import type { Locator, Page } from 'playwright-core';
import { startedRoom } from '../support/client';
import { outdated, plantPlayed, playWholeGame } from '../support/played-game';
import { smallTargets, violations } from './access';
import { button, LAPTOP, openMenu, PHONE, SCREENS, scrollsSideways, sitDown, useRig } from './browser';

const rig = useRig();
const played = playWholeGame(
  ['bene-gesserit', 'moritani', 'richese', 'ecaz', 'harkonnen', 'tleilaxu'],
  completeRules({ mode: 'advanced', modules: [...MODULE_IDS] }),
);
const { result, turn } = played.game.public;

async function save(page: Page, dialog: Locator): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(dialog, 'Save the file').click()]);
  return readFileSync(await file.path(), 'utf8');
}

it.each(SCREENS)('shows every secret and the charts on %s, and downloads the game', async (_name, screen) => {
  const [host] = await plantPlayed(rig.product, played);
  const page = await rig.newPage(screen);
  await sitDown(page, host);

  for (const [faction, { spice, hand, nexusCard, prediction, terror = {} }] of Object.entries(result.secrets)) {
    const shown = await page.locator(`.revealed > [data-faction="${faction}"]`).textContent();
    const secrets = [
      `${spice} spice`,
      ...hand.map((card) => CARDS[card].name),
      ...Object.keys(terror).map((token) => TERROR_TOKENS[token].name),
      nexusCard && `${FACTIONS[nexusCard].name} Nexus card`,
      prediction && `${FACTIONS[prediction.faction].name} on turn ${prediction.turn}`,
    ];
    for (const secret of secrets.filter(Boolean)) expect(shown).toContain(secret);
  }
  await button(page, 'Charts').click();
  await page.getByText('Spice in numbers').click();
  for (const [name, measure] of Object.entries({ Spice: 'spice', Strongholds: 'strongholds' })) {
    const cells = page.getByRole('table', { name }).getByRole('row', { name: 'Moritani' }).getByRole('cell');
    expect(await cells.allTextContents()).toEqual(
      result.tallies.map(({ factions }) => `${factions.moritani[measure]}`),
    );
  }
  expect(await violations(page, '.result')).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);

  await button(page, 'Download').click();
  expect(JSON.parse(await save(page, page.getByRole('dialog'))).commands).toEqual(played.commands);
});

it('loads the replay when asked, and steps through it on the board', async () => {
  const [host] = await plantPlayed(rig.product, played);
  const page = await rig.newPage(LAPTOP);
  const [asked, complaints] = [[], []];
  page.on('request', (request) => asked.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await sitDown(page, host);
  await page.getByRole('list', { name: 'Secrets' }).waitFor();

  expect(asked.filter((url) => /replay/i.test(url))).toEqual([]);
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  const heading = (text: string | RegExp) => page.locator('.replay > header').getByText(text).waitFor();
  await heading(/^1 \/ \d+$/);
  await button(page, 'Next step').click();
  await heading(/^2 \//);
  await button(page, 'Next turn').click();
  await button(page, 'Next turn').click();
  await heading(/^Turn 2 · /);
  const opening = await page.locator('.replay > header strong').innerText();
  await button(page, 'Next phase').click();
  expect(await page.locator('.replay > header strong').innerText()).not.toBe(opening);
  await button(page, 'Previous phase').click();
  await heading(opening);
  expect(await violations(page)).toEqual([]);

  await page.getByRole('slider', { name: 'Step' }).press('End');
  await page.getByRole('region', { name: 'This step' }).getByText(result.text).waitFor();
  await heading(`Turn ${turn} · `);
  await page.getByLabel(`storm in sector ${played.game.public.storm}`).waitFor();
  await button(page, 'Back to the result').click();
  await page.getByRole('region', { name: 'Result' }).waitFor();
  expect(complaints).toEqual([]);
});

it('plays to a spectator on a phone, as far as the rules still follow the game', async () => {
  const [host] = await plantPlayed(rig.product, outdated(played, 120));
  const page = await rig.newPage(PHONE);
  await sitDown(page, host.spectator);
  await page.getByRole('list', { name: 'Secrets' }).waitFor();
  expect(await scrollsSideways(page)).toBe(false);
  await page.getByRole('link', { name: 'Watch the replay' }).tap();
  await page.getByText(/^The replay stops in /).waitFor();

  await button(page, /^Speed/).tap();
  await button(page, /^Speed/).tap();
  await button(page, /^Play$/).tap();
  await page
    .locator('.replay > header')
    .getByText(/^Turn 1/)
    .waitFor();
  await button(page, 'Pause').tap();
  expect([await smallTargets(page), await violations(page)]).toEqual([[], []]);
  expect(await scrollsSideways(page)).toBe(false);
});

it('downloads no more of a running game than its asker sees', async () => {
  const [host] = await startedRoom(rig.product.url, { people: ['emperor', 'guild'] });
  await host.post('notes', { text: 'Betray the Guild' });
  const page = await rig.newPage(PHONE);
  await sitDown(page, host);
  const text = await save(page, await openMenu(page, 'Download this game'));

  const snapshot = { ...(await host.snapshot()), own: undefined };
  expect(JSON.parse(text)).toEqual({
    ...{ sietch: 'game', format: 1, at: expect.any(String) },
    ...{ snapshot, events: await host.events() },
  });
  expect(text).not.toContain(host.token);
});
