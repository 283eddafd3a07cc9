import { scenario } from '@sietch/rules/testing';
import { button, LAPTOP, PHONE, question, scrollsSideways, sitDown, tapPlace, useRig } from './browser';

const rig = useRig();
const INSIDE = 'hidden-mobile-stronghold:0';

async function seated(screen, position, phase) {
  const { game } = position
    .faction('ixians', { spice: 10 })
    .faction('guild')
    .forces(INSIDE, { ixians: [3, 3] })
    .spice('arsunt:11', 12)
    .spice('arsunt:12', 5)
    .at(phase);
  const { ixians } = await rig.plant(game);
  const page = await rig.newPage(screen);
  await sitDown(page, ixians);
  await question(page).waitFor();
  return { page, ixians };
}

it('SAND-27 at 390 px the preview totals Sandmaster first, and the stronghold collects what it showed', async () => {
  const { page, ixians } = await seated(
    PHONE,
    scenario({ modules: ['leader-skills'] }).skill('sandmaster', 'ctair-pilru'),
    'storm',
  );
  await tapPlace(page, 'arsunt:11');
  await button(page, 'Choose a route').tap();

  const asked = question(page, 'ixians.route');
  await button(asked, /^Polar Sink → Arsunt \(sector 11\): 12 spice/).tap();
  const preview = asked.getByRole('status', { name: 'Collection' });
  expect(await preview.innerText()).toMatch(/Sandmaster 1 \+ stronghold 11 = 12 spice.*sector 11\): 12 → 0$/s);
  await button(asked, /Leave it$/).tap();
  expect(await preview.innerText()).toContain('Stronghold 12 spice');
  await button(asked, 'Sector 12: 5 → 4').tap();
  expect(await preview.innerText()).toMatch(/Sandmaster 1 \+ stronghold 12 = 13 spice.*12 → 0.*5 → 4/s);
  expect(await scrollsSideways(page)).toBe(false);

  await button(asked, 'Relocate and collect 13').tap();
  await page.locator('[data-anchor="arsunt:11"] .pin').waitFor();
  const { game } = await ixians.snapshot();
  expect([game.private.spice, game.public.spice]).toEqual([23, { 'arsunt:12': 4 }]);
});

it('the stronghold is read and shipped into by a click on it or on its anchor', async () => {
  const { page, ixians } = await seated(LAPTOP, scenario().anchor('hagga-basin:13'), 'shipment');
  await page.locator(`[data-location="${INSIDE}"]`).hover({ position: { x: 60, y: 25 } });
  expect(await page.locator('.place-note').innerText()).toMatch(/Anchored in Hagga Basin.*3 suboids \+ 3 cyborgs/s);
  await page.locator('.anchor .pin').click();
  await button(page, /^More.*Cyborgs/).click();
  await button(page, /^Ship for/).click();
  await question(page, 'move.group').waitFor();
  expect((await ixians.snapshot()).game.public.factions.ixians.forces).toEqual({
    [INSIDE]: expect.objectContaining({ elite: 4 }),
  });
});
