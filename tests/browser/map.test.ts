import { randomUUID } from 'node:crypto';
import { MODULE_IDS } from '@sietch/contracts';
import { scenario } from '@sietch/rules/testing';
import { until } from '../support/until';
import { smallTargets, violations } from './access';
import { button, LAPTOP, PHONE, question, scrollsSideways, showPanel, sitDown, spot, tapPlace, useRig } from './browser';

const rig = useRig();
const shot = (page, name) => page.screenshot({ path: `/tmp/map-shots/${name}.png` }); // SHOT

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
    const meet = (a, b) => a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    return all.filter((_, index) => boxes.some((other) => meet(boxes[index], other))).map(({ outerHTML }) => outerHTML.slice(0, 150));
  });

it('no piece covers another on a crowded board, at either size, and a list says it all in words', async () => {
  const { emperor } = await rig.plant(crowded().at('shipment').playUntil('shipment.ship').game);
  const page = await seated(emperor, LAPTOP);
  expect(await page.locator('.piece').count()).toBe(43);
  await shot(page, 'crowd-l'); // SHOT
  expect(await covered(page)).toEqual([]);

  await page.setViewportSize(PHONE.viewport);
  await page.locator('.piece[style*="scale(1.5)"]').first().waitFor();
  await shot(page, 'crowd-p'); // SHOT
  expect(await covered(page)).toEqual([]);
  expect(await smallTargets(page, '.map')).toEqual([]);
  await page.locator('.fold').click(); // SHOT
  await shot(page, 'crowd-p2'); // SHOT

  await button(page, 'The board as a list').click();
  const carthag = page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Carthag' });
  await shot(page, 'list-p'); // SHOT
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
  const tag = () => page.locator('.trip-tag').textContent();

  await tapPlace(page, 'meridian:1');
  expect(await page.locator('.place-note').innerText()).toContain('No force can arrive in the storm');
  await tapPlace(page, 'polar-sink:0');
  await tapPlace(page, 'polar-sink:0');
  expect(await tag()).toBe('+2 · 4 spice');
  await question(page).getByRole('combobox').selectOption({ label: 'Arrakeen: 1 spice a force' });
  expect(await tag()).toBe('+2 · 2 spice');
  await shot(page, 'ship-p'); // SHOT
  await button(page, 'Ship for 2 spice').tap();
  await other.locator('.map-caption').getByText('shipped 2 forces to Arrakeen').waitFor();
  expect(await other.locator('.traveller').evaluate((token) => getComputedStyle(token).animationName)).toBe('travel');
  await shot(other, 'ship-l'); // SHOT

  await question(page, 'move.group').waitFor();
  await tapPlace(page, 'carthag:11');
  await shot(page, 'group-p'); // SHOT
  await button(page, 'Next: where to').tap();
  await question(page, 'move.destination').waitFor();
  expect(await page.locator('[data-location="tueks-sietch:5"]').getAttribute('data-open')).toBe('false');
  await tapPlace(page, 'sietch-tabr:14');
  const route = await page.locator('.route').getAttribute('data-route');
  expect(route).toMatch(/^carthag:11>.*>plastic-basin:1\d>sietch-tabr:14$/);
  expect(await page.getByRole('status', { name: 'Route' }).innerText()).toMatch(/^Carthag → .* → Plastic Basin → Sietch Tabr$/);
  await shot(page, 'move-p'); // SHOT
  await button(question(page), /^Move$/).tap();
  await other.locator('.map-caption').getByText('moved 5 forces from Carthag to Sietch Tabr').waitFor();
  await shot(other, 'move-l'); // SHOT
  expect(Object.keys(await forcesOf(harkonnen, 'harkonnen')).sort()).toEqual(['arrakeen:10', 'sietch-tabr:14']);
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
  await page.locator('.log-line').first().waitFor({ state: 'attached' });
  expect(await page.locator('.map-scene').count()).toBe(0);
  await answer(harkonnen, { dial: 1 });
  await answer(emperor, { dial: 2 });

  await page.locator('[data-scene="storm"]').waitFor();
  expect(await page.locator('.swept').count()).toBe(3);
  await shot(page, 'storm-l'); // SHOT
  await page.locator('[data-scene="worm"]').waitFor();
  expect(await page.locator('.board').evaluate((board) => board.getAnimations({ subtree: true }).length)).toBe(0);
  await shot(page, 'worm-l'); // SHOT
  await page.locator('[data-scene="loss"]').getByText('−4').waitFor();

  await button(page, 'Show the latest moves').click();
  await page.locator('.map-caption').getByText('The storm moved 3 sectors').waitFor();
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
  expect(await spoken()).toMatch(/^Carthag.*On offer.*Harkonnen.*5.*Borders Arsunt/);
  await keys('Enter', 'ArrowRight');
  expect(await spoken()).toContain('You have no forces here');
  await shot(page, 'keys-l'); // SHOT
  expect(await violations(page, '.map')).toEqual([]);
  await button(page, 'Next: where to').press('Enter');
  await question(page, 'move.destination').waitFor();

  await keys('+', '+', 'p', 'Enter');
  expect(await spoken()).toMatch(/Chosen/);
  const to = await question(page).getByRole('combobox').inputValue();
  await shot(page, 'zoom-l'); // SHOT
  await button(question(page), /^Move$/).press('Enter');
  await until('the move', async () => to in (await forcesOf(harkonnen, 'harkonnen')));
});
