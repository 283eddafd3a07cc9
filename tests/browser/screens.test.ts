import { GAME_FORMAT, promptsFor } from '@sietch/rules';
import { scenario } from '@sietch/rules/testing';
import type { Page } from 'playwright-core';
import { readSaves } from '../saves/files';
import { Client } from '../support/client';
import { violations } from './access';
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

// Axe on the screens that no other test gives it.

const rig = useRig();

const SAVES = readSaves(GAME_FORMAT);
const QUESTIONS = [
  ...['setup.traitor', 'storm.dial', 'move.group', 'move.destination', 'shipment.landing', 'battle.traitor', 'window'],
  ...['ambassador.group', 'bidding.silent', 'ixians.route', 'nexus-card.orders', 'skill.choose', 'terror.place'],
  ...['battle.choose', 'battle.plan', 'battle.keep', 'nexus.negotiate', 'revival.revive', 'terror.entry'],
];

/** Gathers what is wrong with each screen, so that one run names it all. */
function inspector(page: Page) {
  const faults: string[] = [];
  const check = async (screen: string, within?: string) => {
    faults.push(...(await violations(page, within)).map((fault) => `${screen}: ${fault}`));
    if (await scrollsSideways(page)) faults.push(`${screen} scrolls sideways`);
  };
  return { faults, check };
}

describe.each(SCREENS)('On %s, axe finds nothing', (_name, screen) => {
  it('on the way to a table', async () => {
    const page = await rig.newPage(screen);
    const { faults, check } = inspector(page);
    const host = await Client.host(rig.product.url);
    await host.post('addBot', { level: 'easy' });
    for (const [path, sign] of [
      ['/r/ZZZZZZZZ', 'No table here'],
      ['/rules', 'The Basic game'],
      [`/r/${host.code}`, 'Take a seat'],
      [`/r/${host.code}#seat=pass`, 'Bring your seat here'],
    ]) {
      await page.goto(host.url + path);
      await page.getByText(sign).waitFor();
      await check(sign);
    }
    await sitDown(page, host);
    await page.reload();
    await button(page, 'Start the game').waitFor();
    await check("the host's lobby");
    expect(faults).toEqual([]);
  });

  async function atTable() {
    const { game } = scenario({ mode: 'advanced', factions: ['atreides', 'emperor'], people: true })
      .faction('atreides', { spice: 5, hand: ['karama'] })
      .at('bidding');
    const { atreides, emperor } = await rig.plant(game);
    const page = await rig.newPage(screen);
    const { faults, check } = inspector(page);
    const checkDialog = async (name: string) => {
      await page.getByRole('dialog').waitFor();
      await page.getByText(/^(Loading|Opening the rule book)…/).waitFor({ state: 'detached' });
      await check(name, 'dialog');
      await button(page.getByRole('dialog'), 'Close').click();
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    };
    await sitDown(page, atreides);

    return { page, atreides, emperor, faults, check, checkDialog };
  }

  it('in any dialog of the menu', async () => {
    const { page, faults, check, checkDialog } = await atTable();
    await button(page, 'Table menu').click();
    await check('the menu', '.table-menu');
    const entries = await page.locator('.table-menu > ul button').allInnerTexts();
    expect(entries).toContain('Bribes');
    await page.keyboard.press('Escape');
    for (const entry of entries) await openMenu(page, entry).then(() => checkDialog(entry));
    expect(faults).toEqual([]);
  });

  it('in any panel, or what a table opens', async () => {
    const { page, atreides, emperor, faults, check, checkDialog } = await atTable();
    for (const panel of ['Chat', 'Notes', 'Tracker']) {
      await showPanel(page, panel);
      await check(panel, '.side-column');
    }
    for (const [part, opener] of [
      ['Hand', button(page, 'Standing orders').first()],
      ['Hand', button(page.locator('.hand'), 'Karama')],
      ['Hand', button(page.locator('.secrets'), 'Thufir Hawat')],
      ['Factions', button(page.locator('.standings'), 'Emperor')],
      ['Factions', page.locator('.public .race-line')],
    ] as const) {
      if (screen.isMobile) await showPanel(page, part);
      await opener.click();
      await checkDialog(String(opener));
    }
    await emperor.post('call', {}, { seat: atreides.seat });
    await checkDialog('a call');

    if (screen.isMobile) await showPanel(page, 'Hand');
    await button(page, 'Pay a bribe').click();
    await button(question(page, 'bribe'), 'State them').click();
    await check('a bribe', '.sheet');
    expect(faults).toEqual([]);
  });
});

it.each(QUESTIONS)('axe finds nothing in the question %s, at either size', async (kind) => {
  const { game } = JSON.parse(SAVES.find(({ kinds }) => kinds.includes(kind)).game);
  const asked = game.public.order.find((faction) => promptsFor(game, faction).some((one) => one.kind === kind));
  const page = await rig.newPage(PHONE);
  const { faults, check } = inspector(page);
  await sitDown(page, (await rig.plant(game))[asked]);
  await question(page, kind).waitFor();
  for (const { viewport } of [PHONE, LAPTOP]) {
    await page.setViewportSize(viewport);
    await check(`${viewport.width} px`, '.sheet');
  }
  expect(faults).toEqual([]);
});
