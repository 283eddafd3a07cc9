import { scenario } from '@sietch/rules/testing';
import { button, LAPTOP, PHONE, question, scrollsSideways, sitDown, useRig } from './browser';

const rig = useRig();

const position = () =>
  scenario({
    mode: 'advanced',
    modules: ['homeworlds'],
    factions: ['emperor', 'atreides', 'harkonnen', 'fremen', 'ixians', 'bene-gesserit'],
  })
    .faction('emperor', { spice: 10 })
    .occupied('giedi-prime', 'emperor', [2, 1])
    .population('giedi-prime', 0)
    .population('caladan', 4)
    .forces('wallach-ix', { fremen: [3, 1], ixians: 2 });

async function seated(table, viewport) {
  const page = await rig.newPage(viewport);
  await sitDown(page, (await rig.plant(table.game)).emperor);
  return page;
}

const world = (page, id) => page.locator(`[data-world="${id}"]`);
const labelled = (page, name) => page.getByRole('button', { name, exact: true }).waitFor();

describe.each([
  ['1440', LAPTOP],
  ['390', PHONE],
])('Homeworlds at %s px', (width, viewport) => {
  it('HOME-9 HOME-15 invades a world by tapping it, and shows the battle there', async () => {
    const page = await seated(position().at('shipment'), viewport);
    await labelled(page, 'Giedi Prime, occupied by Emperor: Emperor 2 + 1 Sardaukar');

    await world(page, 'caladan').click();
    await question(page)
      .getByRole('button', { name: /^More.*Forces in reserves/i })
      .click();
    expect(await scrollsSideways(page)).toBe(false);
    await page.screenshot({ path: `/tmp/hw-ship-${width}.png` });
    await button(question(page), 'Ship for 1 spice').click();
    await labelled(page, 'Caladan, low: Atreides 4, Emperor 1');

    const battle = await seated(
      position().forces('caladan', { emperor: 1 }).at('battle').playUntil('battle.plan'),
      viewport,
    );
    await battle.getByRole('heading', { name: 'Battle on Caladan' }).waitFor();
    await battle.getByText('At home: adds 2 to the dial').waitFor();
    await battle.screenshot({ path: `/tmp/hw-battle-${width}.png` });
    await world(battle, 'giedi-prime').click();
    await battle.getByRole('dialog').getByText('The occupier collects 2 spice a turn.').waitFor();
    await battle.screenshot({ path: `/tmp/hw-sheet-${width}.png` });
  });

  it('HOME-10 takes forces off an invaded world by tapping it', async () => {
    const page = await seated(position().at('shipment'), viewport);
    // A phone lists so many lines in a picker.
    if (viewport === PHONE) await question(page).getByRole('combobox').first().selectOption('descend');
    else await button(question(page), 'Ship from an invaded world to Arrakis').click();
    await world(page, 'giedi-prime').click();
    await button(page, 'Next: where to').click();
    await question(page, 'shipment.landing').getByRole('combobox').selectOption('carthag:11');
    await button(question(page), /^Ship$/).click();
    await labelled(page, 'Giedi Prime, occupied by Emperor: Emperor 1 + 1 Sardaukar');
  });
});
