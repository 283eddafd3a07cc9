import { scenario } from '@sietch/rules/testing';
import { button, LAPTOP, logLine, question, SCREENS, scrollsSideways, sitDown, useRig } from './browser';

const rig = useRig();

async function pageOf(seat, screen) {
  const page = await rig.newPage(screen);
  await sitDown(page, seat);
  await page.locator('.pieces').waitFor({ state: 'attached' });
  return page;
}

describe.each(SCREENS)('On %s', (_name, screen) => {
  it('NOFIELD-1 a token is drawn for all, and its value and the cache are shown to the Richese alone', async () => {
    const table = scenario()
      .faction('richese', { spice: 5 })
      .faction('guild')
      .forces('arrakeen', { richese: 2 })
      .at('shipment');
    table.seats.richese.shipsToken('arrakeen:10');
    const { richese, guild } = await rig.plant(table.game);
    const [owner, other] = [await pageOf(richese, screen), await pageOf(guild, LAPTOP)];

    await question(owner, 'richese.token').getByText('The 5').click();
    await button(question(owner), 'Confirm').click();
    await other.locator('.token-no-field').first().waitFor();
    await logLine(other, 'shipped a No-Field token to Arrakeen').waitFor();
    expect(await other.locator('body').textContent()).not.toMatch(/the 5|Stone Burner/i);

    if (screen.isMobile) await button(owner.getByRole('navigation'), 'Hand').click();
    expect(await owner.getByRole('region', { name: 'Your cache' }).innerText()).toContain('Stone Burner');
    await button(owner, /5\s*on the board/).click();
    expect(await owner.getByRole('dialog').innerText()).toMatch(/Arrakeen.*secret value\s+5/is);
    expect(await scrollsSideways(owner)).toBe(false);
  });

  it('RICH-10 a Silent auction shows its card and who has sealed, and takes a bid', async () => {
    const table = scenario().faction('richese', { spice: 5 }).faction('guild', { spice: 5 }).at('bidding');
    table.seats.richese
      .chooses('richese.cacheTiming', 'first')
      .answers('richese.cacheCard', { card: 'distrans', method: 'silent' })
      .chooses('bidding.silent', 'pass');
    const page = await pageOf((await rig.plant(table.game)).guild, screen);

    expect(await page.getByRole('region', { name: 'Auction' }).innerText()).toMatch(/Distrans.*Silent.*sealed/is);
    await button(question(page, 'bidding.silent'), 'Seal a bid of 1 spice').click();
    await logLine(page, 'The Guild won Distrans for 1 spice, paid to the Richese').waitFor({ state: 'attached' });
  });
});
