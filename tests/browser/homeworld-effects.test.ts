import { withWorlds } from '@sietch/rules/testing';
import { button, LAPTOP, logLine, PHONE, question, scrollsSideways, sitDown, useRig } from './browser';

const rig = useRig();

async function seatAt(game, faction, screen) {
  const page = await rig.newPage(screen);
  await sitDown(page, (await rig.plant(game))[faction]);
  return page;
}

it('HOME-30 on a phone, the Emperor pays to discard a card', async () => {
  const { game } = withWorlds(['emperor', 'guild'])
    .faction('emperor', { spice: 5, hand: ['baliset', 'shield'] })
    .at('bidding')
    .playUntil('kaitain.discard');
  const page = await seatAt(game, 'emperor', PHONE);
  const asked = question(page, 'kaitain.discard');

  await asked.getByRole('textbox', { name: /Baliset/ }).fill('1');
  await button(asked, 'Pay to discard').click();

  await logLine(page, 'The Emperor paid 2 spice to discard Baliset').waitFor({ state: 'attached' });
  expect(await scrollsSideways(page)).toBe(false);
});

it('HOME-41 CHOAM questions a faction, and keeps the answer behind its shield', async () => {
  const { game } = withWorlds(['emperor', 'choam'])
    .faction('emperor', { spice: 7, hand: ['lasgun'] })
    .forces('tupile', { emperor: 1 })
    .population('tupile', 3)
    .at('bidding');
  const page = await seatAt(game, 'choam', LAPTOP);

  await button(page, /^Question a faction/).click();
  await question(page, 'tupile.inquiry').getByText('Weapons', { exact: true }).click();
  await button(page, 'Confirm').click();

  await page.getByText('Emperor, turn 2: 7 spice, 1 weapon').waitFor();
});
