import { randomUUID } from 'node:crypto';
import { TERRITORIES } from '@sietch/catalog';
import { MODULE_IDS } from '@sietch/contracts';
import { scenario } from '@sietch/rules/testing';
import { until } from '../support/until';
import { smallTargets, violations } from './access';
import {
  button,
  LAPTOP,
  PHONE,
  question,
  scrollsSideways,
  showPanel,
  sitDown,
  spot,
  tapPlace,
  useRig,
} from './browser';
import { useByKeyboard } from './player';
import { idleUntil } from './seats';

const rig = useRig();

async function seated(seat, screen) {
  const page = await rig.newPage(screen);
  await sitDown(page, seat);
  await page.locator('.board').waitFor();
  return page;
}

async function answer(seat, answer) {
  const { id } = (await seat.snapshot()).prompts.find(({ required }) => required);
  await seat.post('command', { id: randomUUID(), prompt: id, answer });
}

/** Has the page keep each scene as it first appears, as one may be over before a test could look. */
async function watchScenes(page) {
  await page.locator('.log-line').first().waitFor({ state: 'attached' });
  const seen = await page.locator('.planet').evaluateHandle((planet) => {
    const scenes = new Map();
    const look = () => {
      const art = planet.querySelector<SVGElement>('.map-scene');
      if (!art || scenes.has(art)) return;
      scenes.set(art, {
        kind: art.dataset.scene,
        caption: planet.querySelector('.map-caption:not([hidden])').textContent,
        arrows: art.querySelectorAll('.arrow').length,
        animations: art.getAnimations({ subtree: true }).map((animation: CSSAnimation) => animation.animationName),
      });
    };
    look();
    new MutationObserver(look).observe(planet, { childList: true, subtree: true });
    return scenes;
  });
  return (count) =>
    until(`${count} scenes`, async () => {
      const scenes = await seen.evaluate((all) => [...all.values()]);
      return scenes.length >= count ? scenes.slice(0, count) : undefined;
    });
}

const forcesOf = async (seat, faction) => (await seat.snapshot()).game.public.factions[faction].forces;

const crowded = () =>
  scenario({
    mode: 'advanced',
    modules: [...MODULE_IDS],
    factions: ['emperor', 'bene-gesserit', 'ixians', 'richese', 'ecaz', 'moritani'],
    storm: 18,
  })
    .faction('emperor', { spice: 12 })
    .discovered('jacurutu-sietch', { at: 'gara-kulon:8' })
    .discovered('shrine', { at: 'pasty-mesa:7' })
    .token('cistern', 'gara-kulon:8')
    .token('spice-stash', 'pasty-mesa:7')
    .token('ornithopter', 'false-wall-west:17')
    .forces('jacurutu-sietch', { emperor: [3, 1], ixians: [2, 2] })
    .forces('shrine', { moritani: 2 })
    .forces('gara-kulon', { ecaz: 4, richese: 2 })
    .forces('pasty-mesa:7', { richese: 3, emperor: 1 })
    .forces('pasty-mesa:8', { moritani: 1 })
    .forces('arrakeen', { ecaz: 10, emperor: [2, 1] })
    .advisors('arrakeen', 2)
    .forces('carthag', { moritani: 6, richese: 2 })
    .noField('carthag', 3)
    .advisors('carthag', 1)
    .forces('tueks-sietch', { 'bene-gesserit': 5 })
    .forces('polar-sink', { emperor: 1, 'bene-gesserit': 3, ixians: [1, 1], richese: 1, ecaz: 1, moritani: 1 })
    .forces('wind-pass-north:17', { ixians: 2, ecaz: 1 })
    .forces('wind-pass:16', { moritani: 2 })
    .forces('false-wall-east:7', { richese: 1, 'bene-gesserit': 1 })
    .forces('hidden-mobile-stronghold', { ixians: [3, 3], moritani: 1 })
    .occupied('ix', 'emperor', 2)
    .anchor('wind-pass-north:17')
    .ambassadors({ arrakeen: 'fremen', carthag: 'guild', 'sietch-tabr': 'ecaz' })
    .terror('arrakeen', 'robbery')
    .terror('carthag', 'sabotage', 'atomics')
    .spice('wind-pass-north:17', 6)
    .spice('sihaya-ridge:9', 6)
    .spice('the-minor-erg:8', 8)
    .spice('oh-gap:10', 6);

/** The pieces that cover one another, as they are drawn. */
const covered = (page) =>
  page.locator('.piece, .discovered, .circle, .trip-tag').evaluateAll((all) => {
    const boxes = all.map((piece) => piece.getBoundingClientRect());
    const meet = (a, b) =>
      a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    return all
      .filter((_, index) => boxes.some((other) => meet(boxes[index], other)))
      .map(({ outerHTML }) => outerHTML.slice(0, 150));
  });

/** The names with a letter whose middle lies under a piece. */
const coveredNames = (page) =>
  page.locator('.names text').evaluateAll((all: SVGTextElement[]) => {
    const pieces = [...document.querySelectorAll('.piece')].map((piece) => piece.getBoundingClientRect());
    const isCovered = (name, letter) => {
      const box = name.getExtentOfChar(letter);
      const { x, y } = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2).matrixTransform(name.getScreenCTM());
      return pieces.some(({ left, right, top, bottom }) => left < x && x < right && top < y && y < bottom);
    };
    return all
      .filter((name) => [...name.textContent].some((_, letter) => isCovered(name, letter)))
      .map(({ textContent }) => textContent);
  });

it('no piece covers another or a name on a crowded board, at either size, and a list says it all in words', async () => {
  const { emperor } = await rig.plant(crowded().at('shipment').playUntil('shipment.ship').game);
  const page = await seated(emperor, LAPTOP);
  expect(await page.locator('.piece').count()).toBe(42);
  expect(await covered(page)).toEqual([]);
  expect(await page.locator('.names text').count()).toBe(TERRITORIES.length);
  expect(await coveredNames(page)).toEqual([]);

  const size = () => page.locator('.piece').first().getAttribute('style');
  const onLaptop = await size();
  await page.setViewportSize(PHONE.viewport);
  await until('the phone layout', async () => (await size()) !== onLaptop);
  expect(await covered(page)).toEqual([]);
  expect(await smallTargets(page, '.map')).toEqual([]);

  await button(page, 'The board as a list').click();
  const carthag = page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Carthag' });
  expect(await carthag.innerText()).toMatch(/2 hidden Terror tokens.*Guild.*1 as advisors.*Moritani\s+6.*No-Field/s);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await violations(page, 'dialog')).toEqual([]);
});

const shipping = () =>
  scenario({ factions: ['harkonnen', 'emperor'], storm: 1 })
    .faction('harkonnen', { spice: 10 })
    .forces('carthag', { harkonnen: 5 })
    .forces('sietch-tabr', { emperor: 2 })
    .at('shipment');

it('a phone ships and moves on the map, and a laptop sees each happen', async () => {
  const { harkonnen, emperor } = await rig.plant(shipping().game);
  const [page, other] = [await seated(harkonnen, PHONE), await seated(emperor, LAPTOP)];
  await other.emulateMedia({ reducedMotion: 'no-preference' });
  const scenes = await watchScenes(other);
  const tag = () => page.locator('.trip-tag').textContent();

  await tapPlace(page, 'meridian:1');
  expect(await page.locator('.place-note').innerText()).toContain('No force can arrive in the storm');
  await tapPlace(page, 'polar-sink:0');
  await tapPlace(page, 'polar-sink:0');
  expect(await tag()).toBe('+2 · 4 spice');
  await question(page).getByRole('combobox').selectOption({ label: 'Arrakeen: 1 spice a force' });
  expect(await tag()).toBe('+2 · 2 spice');
  await button(page, 'Ship for 2 spice').tap();

  await question(page, 'move.group').waitFor();
  await tapPlace(page, 'carthag:11');
  await button(question(page, 'move.destination'), 'Less: Forces in Carthag').tap();
  expect(await page.locator('[data-location="tueks-sietch:5"]').getAttribute('data-open')).toBe('false');
  await tapPlace(page, 'sietch-tabr:14');
  expect(await tag()).toBe('+4');
  const route = await page.locator('.route').getAttribute('data-route');
  expect(route).toMatch(/^carthag:11>.*>plastic-basin:1\d>sietch-tabr:14$/);
  expect(await page.getByRole('status', { name: 'Route' }).innerText()).toMatch(
    /^Carthag → .* → Plastic Basin → Sietch Tabr$/,
  );
  await button(question(page), /^Move$/).tap();
  const travelling = { kind: 'journey', arrows: 1, animations: expect.arrayContaining(['travel']) };
  expect(await scenes(2)).toEqual([
    { ...travelling, caption: 'The Harkonnen shipped 2 forces to Arrakeen.' },
    { ...travelling, caption: 'The Harkonnen moved 4 forces from Carthag to Sietch Tabr.' },
  ]);
  expect(await forcesOf(harkonnen, 'harkonnen')).toMatchObject({
    'arrakeen:10': { normal: 2 },
    'carthag:11': { normal: 1 },
    'sietch-tabr:14': { normal: 4 },
  });
});

it('the reach follows the forces that go, and a place beyond it is not moved to', async () => {
  const table = scenario({ factions: ['ixians', 'emperor'], storm: 1 })
    .forces('pasty-mesa:7', { ixians: [2, 1] })
    .forces('pasty-mesa:6', { ixians: 1 })
    .at('shipment');
  table.playUntil(() => table.seats.ixians.asked === 'shipment.ship').seats.ixians.skipsShipment();
  const { ixians } = await rig.plant(table.game);
  const page = await seated(ixians, PHONE);
  const asked = question(page, 'move.destination');
  const offers = (at) => page.locator(`[data-location="${at}"]`).getAttribute('data-open');

  await tapPlace(page, 'pasty-mesa:7');
  await asked.getByRole('combobox').selectOption('imperial-basin:9');
  await button(asked, /^Less: Cyborgs/).tap();
  await until('the reach of suboids', async () => (await offers('imperial-basin:9')) === 'false');
  await asked.getByRole('combobox').selectOption('red-chasm:7');
  await button(asked, /^Less: .*sector 6/).tap();
  await button(asked, /^Move$/).tap();
  await until('the move', async () => 'red-chasm:7' in (await forcesOf(ixians, 'ixians')));
  expect(await forcesOf(ixians, 'ixians')).toEqual({
    'pasty-mesa:6': { normal: 1, elite: 0 },
    'pasty-mesa:7': { normal: 0, elite: 1 },
    'red-chasm:7': { normal: 2, elite: 0 },
  });
});

it('a phone brings the map forward and closes in on what a question asks about', async () => {
  const { harkonnen } = await rig.plant(shipping().game);
  const page = await seated(harkonnen, PHONE);
  const width = async () => (await page.locator('[data-location="carthag:11"]').boundingBox()).width;
  const whole = await width();
  await showPanel(page, 'Hand');
  await button(page, 'Ship nothing').tap();
  await page.locator('.table[data-tab="Map"] [data-kind="move.group"]').waitFor();

  expect(await width()).toBeGreaterThan(2 * whole);
  const { y } = await spot(page, 'carthag:11');
  expect(y).toBeGreaterThan((await page.locator('.planet').boundingBox()).y);
  expect(y).toBeLessThan((await page.locator('.sheet').boundingBox()).y);
});

it('with reduced motion the storm and a worm are shown still, in order, and can be shown again', async () => {
  const { game } = scenario({ factions: ['harkonnen', 'emperor'], storm: 3 })
    .forces('the-great-flat', { emperor: 4 })
    .lastBlows('the-great-flat')
    .spiceDeck('shai-hulud', 'red-chasm')
    .at('storm');
  const { harkonnen, emperor } = await rig.plant(game);
  const page = await seated(emperor, LAPTOP);
  const scenes = await watchScenes(page);
  await answer(harkonnen, { dial: 1 });
  await button(question(page), /^2$/).click();
  const forecast = await page.locator('.storm-path').evaluateAll((all) => all.map(({ dataset }) => dataset.sure));
  expect(forecast).toEqual(['true', 'true', 'true', 'false', 'false']);
  await button(question(page), 'Confirm').click();

  const storm = { kind: 'storm', caption: expect.stringContaining('moved 3 sectors'), arrows: 1, animations: [] };
  expect(await scenes(4)).toMatchObject([
    storm,
    { kind: 'worm', caption: 'Shai-Hulud appeared in The Great Flat.', animations: [] },
    { kind: 'loss', caption: expect.stringContaining('lost 4 forces'), animations: [] },
    { kind: 'blow', caption: expect.stringContaining('Red Chasm'), animations: [] },
  ]);
  await button(page, 'Show the latest moves').click();
  expect((await scenes(5)).at(-1)).toEqual(storm);

  const { x, y } = await spot(page, 'pasty-mesa:6');
  await page.mouse.click(x, y);
  const sheet = page.getByRole('dialog', { name: 'The storm' });
  expect(await sheet.innerText()).toMatch(/It is in sector 6.*Red Chasm\s+1 sector ahead\s+8 spice/s);
  expect(await violations(page, 'dialog')).toEqual([]);
});

it("a phone's note on a place can be closed, and goes when a question comes", async () => {
  const { harkonnen, emperor } = await rig.plant(shipping().game);
  const page = await seated(emperor, PHONE);
  const note = page.locator('.place-note');

  await tapPlace(page, 'carthag:11');
  expect(await violations(page, '.map')).toEqual([]);
  await button(note, 'Close the note').tap();
  expect(await note.count()).toBe(0);

  await tapPlace(page, 'carthag:11');
  await note.waitFor();
  await idleUntil([emperor, harkonnen], ({ kind }) => kind === 'shipment.ship');
  await question(page, 'shipment.ship').waitFor();
  expect(await note.count()).toBe(0);
});

it('the keyboard walks the map, hears each place, zooms and chooses', async () => {
  const table = shipping();
  table.seats.harkonnen.skipsShipment();
  const { harkonnen } = await rig.plant(table.game);
  const page = await seated(harkonnen, LAPTOP);
  const spoken = () => page.locator('.map [aria-live="polite"]').textContent();
  const keys = async (...keys) => {
    await page.getByRole('application', { name: 'Places' }).focus();
    for (const key of keys) await page.keyboard.press(key);
  };

  await keys('n');
  expect(await spoken()).toMatch(/^Carthag.*Chosen.*Harkonnen.*5.*Borders Arsunt/);
  await keys('ArrowRight');
  expect(await spoken()).toContain('You have no forces here');
  expect(await violations(page, '.map')).toEqual([]);
  await useByKeyboard(button(page, 'Next: where to'));
  await question(page, 'move.destination').waitFor();

  await keys('+', '+', 'p', 'Enter');
  expect(await spoken()).toMatch(/Chosen/);
  const to = await question(page).getByRole('combobox').inputValue();
  await useByKeyboard(button(question(page), /^Move$/));
  await until('the move', async () => to in (await forcesOf(harkonnen, 'harkonnen')));
});
