import { scenario } from '@sietch/rules/testing';
import { violations } from './access';
import { button, PHONE, question, scrollsSideways, sitDown, useRig } from './browser';

const rig = useRig();
const STATION = 'ecological-testing-station';

const position = (setting = {}) => scenario({ modules: ['discovery'], factions: ['emperor', 'guild'], ...setting });

async function onPhone(seat) {
  const page = await rig.newPage(PHONE);
  await sitDown(page, seat);
  return page;
}

it('DISC-16 DISC-31 at 390 px a token is inspected in secret, revealed, and entered for nothing', async () => {
  const { emperor, guild } = await rig.plant(
    position().token('cistern').forces('gara-kulon', { emperor: 3 }).at('collection').game,
  );
  const [finder, rival] = [await onPhone(emperor), await onPhone(guild)];

  const found = question(finder, 'discovery.inspect');
  expect(await found.innerText()).toMatch(/In Gara Kulon you have found a location, the Cistern.*gains 2 spice/s);
  expect(await finder.locator('[data-token="hiereg-1"]').getAttribute('data-face')).toBe('cistern');
  await rival.locator('[data-token="hiereg-1"] circle').tap();
  expect(await rival.getByRole('dialog').innerText()).toMatch(/Hiereg token.*face down in Gara Kulon/s);
  expect(await rival.content()).not.toMatch(/cistern/i);
  expect(await violations(rival, 'dialog')).toEqual([]);
  await button(rival.getByRole('dialog'), 'Close').tap();

  await button(found, 'Reveal it').tap();
  await rival.locator('[data-location="cistern:0"]').tap();
  const note = await rival.locator('.place-note').innerText();
  expect(note).toMatch(/Cistern.*In Gara Kulon.*Sector: inside the location/s);
  expect(note).not.toContain('Polar Sink');

  const entry = question(finder, 'discovery.freeEntry');
  await button(entry, /^Less.*Forces in Gara Kulon/).tap();
  expect(await scrollsSideways(finder)).toBe(false);
  await button(entry, 'Move in').tap();

  await question(finder, 'storm.dial').waitFor();
  expect((await emperor.snapshot()).game.public.factions.emperor.forces).toEqual({
    'gara-kulon:8': { normal: 1, elite: 0 },
    'cistern:0': { normal: 2, elite: 0 },
  });
});

it('DISC-42 at 390 px the Testing Station lengthens a storm from sector 6 to sector 9', async () => {
  const { game } = position({ storm: 6 })
    .discovered(STATION)
    .forces(STATION, { emperor: 1 })
    .at('storm')
    .playUntil('discovery.testingStation');
  const page = await onPhone((await rig.plant(game)).emperor);
  const asked = question(page, 'discovery.testingStation');

  await button(asked, 'Lengthen: 3 sectors, to sector 9').tap();
  expect(await scrollsSideways(page)).toBe(false);
  await button(asked, 'Confirm').tap();

  await page.getByRole('img', { name: 'Arrakis, with the storm in sector 9' }).waitFor();
});
