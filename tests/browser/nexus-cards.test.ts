import { scenario } from '@sietch/rules/testing';
import { until } from '../support/until';
import { button, LAPTOP, PHONE, question, scrollsSideways, sitDown, useRig } from './browser';

const rig = useRig();

/** The Fremen hold their own card, and a worm will come to the empty Great Flat once the storm is dialed. */
const beforeTheWorm = () =>
  scenario({ modules: ['nexus-cards'], people: true })
    .faction('fremen', { nexusCard: 'fremen' })
    .faction('emperor')
    .forces('south-mesa:5', { fremen: 4 })
    .forces('hagga-basin:12', { fremen: 1 })
    .forces('sietch-tabr', { fremen: 2 })
    .lastBlows('the-great-flat')
    .spiceDeck('shai-hulud', 'red-chasm')
    .at('storm');

describe('Nexus cards in the browser', () => {
  it('NXFRE-3 NXFRE-8 at 390 px, the Fremen order a stop, play their Cunning and ride from afar', async () => {
    const table = beforeTheWorm();
    table.seats.emperor.dials(1);
    const { fremen } = await rig.plant(table.game);
    const page = await rig.newPage(PHONE);
    await sitDown(page, fremen);
    const forces = async () => (await fremen.snapshot()).game.public.factions.fremen.forces;

    await button(page, /You hold the Fremen Nexus card/).tap();
    const dialog = page.getByRole('dialog');
    expect(await dialog.locator('dt').allInnerTexts()).toEqual([
      expect.stringMatching(/^Cunning.*for you$/is),
      expect.stringMatching(/^Betrayal/),
      expect.stringMatching(/^Secret Ally/),
    ]);
    await button(dialog, 'Ask and wait').tap();
    await dialog.getByRole('button', { name: 'Ask and wait', pressed: true }).waitFor();
    expect(await scrollsSideways(page)).toBe(false);
    await button(dialog, 'Close').tap();
    await question(page, 'storm.dial').locator('.answers .primary').tap();

    await button(question(page, 'window'), /Play your Nexus card/).tap();
    const source = question(page, 'nexus-card.remoteRide');
    await source.waitFor();
    expect(await button(source, 'Sietch Tabr').count()).toBe(0);
    await button(source, 'South Mesa').tap();
    await button(source, /^Next/).tap();

    const riders = question(page, 'nexus-card.remoteRiders');
    await riders.getByRole('combobox').selectOption('carthag:11');
    await button(riders, /^Less/).tap();
    expect(await scrollsSideways(page)).toBe(false);
    expect(await forces()).not.toHaveProperty(['carthag:11']);
    await button(riders, /^Ride$/).tap();

    await until('the arrival', async () => 'carthag:11' in (await forces()));
    expect(await forces()).toMatchObject({ 'carthag:11': { normal: 3 }, 'south-mesa:5': { normal: 1 } });
  });

  it('NXCARD-5 at 390 px, leads one who draws a card to the order that it needs', async () => {
    const table = scenario({ modules: ['nexus-cards'], people: true, factions: ['atreides', 'guild', 'ixians'] })
      .allies('guild', 'ixians')
      .nexusDeck('ixians')
      .spiceDeck('shai-hulud', 'red-chasm')
      .at('spice-blow')
      .playUntil('nexus-card.draw');
    const { atreides } = await rig.plant(table.seats.atreides.chooses('nexus-card.draw', 'draw').table.game);
    const page = await rig.newPage(PHONE);
    await sitDown(page, atreides);

    const asked = question(page, 'nexus-card.orders');
    await asked.getByText(/The Ixians do not see/).waitFor();
    expect(await scrollsSideways(page)).toBe(false);
    await button(asked, 'Stop and ask me').tap();

    const order = async () => (await atreides.snapshot()).game.private.orders['nexus-card.ixians.rowSight'];
    await until('the order', async () => (await order())?.do === 'ask');
  });

  it('NXCARD-5 shows others who holds a card, and lets them read all twelve', async () => {
    const { emperor } = await rig.plant(beforeTheWorm().game);
    const page = await rig.newPage(LAPTOP);
    await sitDown(page, emperor);

    await page.locator('.standings [data-faction="fremen"]').getByRole('img', { name: 'Nexus card: 1' }).waitFor();
    expect(await page.locator('.nexus-card').count()).toBe(0);
    await button(page, '11 in the deck').click();
    expect(await page.getByRole('dialog').locator('.chip').count()).toBe(12);
    await button(page.getByRole('dialog'), 'Guild').click();
    expect(await page.locator('.nexus-uses [data-yours="true"]').innerText()).toMatch(/^Secret Ally/);
  });
});
