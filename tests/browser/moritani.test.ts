import { scenario } from '@sietch/rules/testing';
import { button, LAPTOP, logLine, PHONE, question, scrollsSideways, sitDown, useRig } from './browser';

const rig = useRig();

it('TERROR-1 TERROR-2 a token is hidden by a tap on the map, and only Moritani is shown its face', async () => {
  const { moritani, guild } = await rig.plant(scenario().faction('moritani').faction('guild').at('mentat').game);
  const [owner, other] = [await rig.newPage(LAPTOP), await rig.newPage(PHONE)];
  await Promise.all([sitDown(owner, moritani), sitDown(other, guild)]);

  await question(owner, 'terror.place').getByText('Hide a token from your supply').click();
  await question(owner).getByText('Robbery').click();
  await owner.locator('[data-location="carthag:11"]').click();
  expect(await question(owner).innerText()).toContain("half of the entrant's spice");
  await button(question(owner), /Confirm|Hide a token/).click();

  await logLine(other, 'Moritani hid a Terror token in Carthag').waitFor({ state: 'attached' });
  await owner.locator('.terror[data-territory="carthag"][data-face="robbery"]').waitFor();
  expect(await other.locator('.terror[data-territory="carthag"]').getAttribute('data-face')).toBeNull();
  await other.locator('.terror .mark').click();
  expect(await other.getByRole('dialog').innerText()).toMatch(/Robbery \(hidden\).*Hidden in\s+Carthag/is);
  expect(await scrollsSideways(other)).toBe(false);
});
