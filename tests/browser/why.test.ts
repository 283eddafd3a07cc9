import { scenario } from '@sietch/rules/testing';
import type { Page } from 'playwright-core';
import { Client } from '../support/client';
import { until } from '../support/until';
import { smallTargets, violations } from './access';
import {
  button,
  LAPTOP,
  logLine,
  openMenu,
  PHONE,
  question,
  scrollsSideways,
  showPanel,
  sitDown,
  useRig,
} from './browser';

const rig = useRig();

const link = (within, name: string | RegExp) => within.getByRole('link', { name });
const dialog = (page: Page) => page.getByRole('dialog');

/** The Emperor holds two strongholds, and the next card up for auction is a Lasgun. */
function atAuction() {
  const table = scenario({ factions: ['atreides', 'emperor', 'guild'] })
    .faction('atreides', { spice: 5 })
    .faction('emperor', { spice: 5 })
    .forces('carthag', { emperor: 2 })
    .forces('sietch-tabr', { emperor: 2 })
    .treacheryDeck('shield', 'lasgun', 'snooper')
    .at('bidding');
  table.seats.atreides.bids(1);
  table.seats.emperor.passes();
  return table;
}

async function sellLasgun(seats) {
  const say = async (seat: Client, answer) => {
    const { id } = (await seat.snapshot()).prompts.find(({ required }) => required);
    await seat.post('command', { id, prompt: id, answer });
  };
  await say(seats.guild, { action: 'pass' });
  await say(seats.emperor, { action: 'bid', amount: 1 });
  await say(seats.guild, { action: 'pass' });
  await say(seats.atreides, { action: 'pass' });
}

it('opens the rule behind a line of the log, and explains the table, on a laptop', async () => {
  const seats = await rig.plant(atAuction().game);
  const page = await rig.newPage(LAPTOP);
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await sitDown(page, seats.atreides);
  await sellLasgun(seats);
  await logLine(page, /Emperor won card 2 .* BID-6/).waitFor();
  expect(fetched.filter((url) => url.includes('RuleBook'))).toEqual([]);

  await logLine(page, 'Emperor won card 2').click();
  await dialog(page).locator('.the-rule').getByText('The high bidder wins').waitFor();
  expect(await dialog(page).locator('blockquote').textContent()).toContain('Emperor won card 2');
  expect(await violations(page, 'dialog')).toEqual([]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowUp');
  expect(await page.locator('.log a:focus').textContent()).toContain('passed');

  for (const [name, said] of [
    ['Revival', 'come back from the tanks'],
    [/^Turn/, 'at most ten turns'],
    [/^\d+ spice$/, 'How much you have is your secret'],
    ['Shield Wall', 'Family Atomics destroys it'],
    ['One short of winning: the Emperor', '2 of 3 strongholds'],
  ] as const) {
    await page.locator('.explain, .race-line').and(link(page, name)).click();
    await dialog(page).getByText(said).waitFor();
    await page.keyboard.press('Escape');
  }
  await button(page.locator('.hand'), 'Shield').click();
  await link(dialog(page), /^CARD-/).click();
  await dialog(page).locator('.the-rule').waitFor();
});

it('opens the rule behind a line of the log, on a phone', async () => {
  const seats = await rig.plant(atAuction().game);
  await sellLasgun(seats);
  const page = await rig.newPage(PHONE);
  await sitDown(page, seats.atreides);
  await showPanel(page, 'Log');
  await logLine(page, 'Emperor won card 2').tap();
  await dialog(page).locator('.the-rule').getByText('The high bidder wins').waitFor();
  expect(await scrollsSideways(page)).toBe(false);
});

it('tracks a card from the auction for the Atreides alone, on a laptop', async () => {
  const seats = await rig.plant(atAuction().game);
  await sellLasgun(seats);
  const page = await rig.newPage(LAPTOP);
  await sitDown(page, seats.atreides);
  await showPanel(page, 'Tracker');
  await page.locator('[data-hand="emperor"]').getByText('Lasgun').waitFor();
  const other = await rig.newPage(LAPTOP);
  await sitDown(other, seats.guild);
  await button(other.locator('.side-tabs'), 'Notes').waitFor();
  expect(await button(other, 'Tracker').count()).toBe(0);
});

it('has a rule book that is searched and cross-linked, from the home page of a phone', async () => {
  const page = await rig.newPage(PHONE);
  await page.goto(rig.product.url);
  await link(page, 'Rule book').tap();
  await page.getByText('Secrecy', { exact: true }).tap();
  await page.getByRole('table').waitFor();
  expect(await scrollsSideways(page)).toBe(false);

  await page.getByRole('searchbox').fill('(<b>');
  await page.getByText('Nothing has all those words').waitFor();
  await page.getByRole('searchbox').fill('prescience');
  const best = page.locator('.rule-book li').first();
  await link(best, 'ATR-5').waitFor();
  await page.getByRole('searchbox').fill('storm 7');
  await link(best, 'CARD-12').tap();
  await page.locator('.the-rule').getByText('It sends all forces on the Shield Wall').waitFor();
  expect(await violations(page)).toEqual([]);
  await button(page, 'Back').tap();
  expect(await page.getByRole('searchbox').inputValue()).toBe('storm 7');

  await page.goto(`${rig.product.url}/rules#WIN-3`);
  await page.locator('.the-rule').getByText('Allies win together').waitFor();
});

it('gives everyone a tracker as a table option, which knows only what each was told, on a phone', async () => {
  const host = await Client.host(rig.product.url, { faction: 'guild' });
  const page = await rig.newPage(PHONE);
  await sitDown(page, host);
  await button(page.getByRole('group', { name: 'Card tracker' }), 'Everyone').tap();
  await until('the option', async () => (await host.snapshot()).room.rules.tracker);

  const table = atAuction();
  table.game.public.rules.tracker = true;
  table.game.public.factions.emperor.forces['habbanya-sietch:17'] = { normal: 1, elite: 0 };
  const seats = await rig.plant(table.game);
  await sellLasgun(seats);
  await sitDown(page, seats.guild);
  await link(page.locator('.sheet'), 'The Emperor will win this turn unless stopped').waitFor();
  await showPanel(page, 'Tracker');
  await page.locator('[data-hand="emperor"]').getByText('1 card, 1 unknown').waitFor();
  const book = await openMenu(page, 'Rule book');
  await book.getByText('The Basic game').waitFor();
});

it('guides a first game from the home page, with a hint that fills in the answer, on a phone', async () => {
  const page = await rig.newPage(PHONE);
  await page.goto(rig.product.url);
  await button(page, 'Learn to play').tap();
  const guide = page.getByRole('region', { name: 'Guide' });
  const lesson = (name: string) => guide.getByRole('heading', { name }).waitFor();
  await lesson('Welcome to Arrakis');
  expect(await question(page).isVisible()).toBe(false);
  expect(await violations(page, '.guide')).toEqual([]);
  await button(guide, 'Next').tap();
  await lesson('Winning');
  await button(guide, 'Next').tap();
  await lesson('Setup');
  expect(await smallTargets(page, '.guide')).toEqual([]);
  await button(guide, 'Got it').tap();
  await question(page).locator('h2:focus').waitFor();

  const asked = await question(page).getAttribute('data-prompt');
  await button(page, 'Hint').tap();
  const advice = await page.locator('.hint strong').textContent();
  expect(await question(page).locator('[aria-pressed="true"]').textContent()).toContain(advice.split(/[,(]/)[0].trim());
  expect(await question(page).getAttribute('data-prompt')).toBe(asked);
  expect(await page.locator('.hint .reason').textContent()).toContain(advice.split(/[,(]/)[0].trim());
  expect(await violations(page, '.sheet')).toEqual([]);
  await button(page, 'Play this').tap();
  await lesson('Storm');
  await button(guide, 'End the guide').tap();
  await page.reload();
  await page.locator('.table').waitFor();
  expect(await guide.count()).toBe(0);
});

it('tells of the phases that passed without a question, in order, on a laptop', async () => {
  const table = scenario({ factions: ['atreides', 'emperor'] }).at('storm');
  table.seats.emperor.dials(1);
  const { atreides } = await rig.plant(table.game);
  const page = await rig.newPage(LAPTOP);
  await page.addInitScript(
    (code) => localStorage.setItem('sietch.guide', JSON.stringify({ code, read: [] })),
    atreides.code,
  );
  await sitDown(page, atreides);
  const guide = page.getByRole('region', { name: 'Guide' });
  await guide.getByRole('heading', { name: 'Storm' }).waitFor();
  await button(page, 'Hint').click();
  await button(page, 'Play this').click();
  await guide.getByRole('heading', { name: /Spice Blow.*has just passed/ }).waitFor();
  await button(guide, 'Next').click();
  await guide.getByRole('heading', { name: 'Charity' }).waitFor();
});
