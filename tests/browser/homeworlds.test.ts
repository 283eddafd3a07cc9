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
])('Homeworlds at %s px', (_width, viewport) => {
  it('HOME-9 invades a world by tapping it', async () => {
    const page = await seated(position().at('shipment'), viewport);
    await labelled(page, 'Giedi Prime, occupied by Emperor: Emperor 2 + 1 Sardaukar');

    await world(page, 'caladan').click();
    await question(page)
      .getByRole('button', { name: /^More.*Forces in reserves/i })
      .click();
    expect(await scrollsSideways(page)).toBe(false);
    await button(question(page), 'Ship for 1 spice').click();
    await labelled(page, 'Caladan, low: Atreides 4, Emperor 1');
  });
});

describe('An invaded world at 390 px', () => {
  it('HOME-15 HOME-16 shows the battle there, and opens a world to read', async () => {
    const page = await seated(
      position().forces('caladan', { emperor: 1 }).at('battle').playUntil('battle.plan'),
      PHONE,
    );
    await question(page, 'battle.plan').getByRole('heading', { name: 'Caladan' }).waitFor();
    await page.getByText('At home: adds 2 to the dial').waitFor();
    await button(page, /^Hide$/).tap();
    await world(page, 'giedi-prime').click();
    await page.getByRole('dialog').getByText('The occupier collects 2 spice a turn.').waitFor();
  });

  it('HOME-10 takes forces off an invaded world by tapping it', async () => {
    const page = await seated(position().at('shipment'), PHONE);
    await question(page).getByRole('combobox').first().selectOption('descend');
    await world(page, 'giedi-prime').click();
    await button(question(page), /^More/).first().click();
    await button(page, 'Next: where to').click();
    await question(page, 'shipment.landing').getByRole('combobox').selectOption('carthag:11');
    await button(question(page), /^Ship for \d+ spice$/).click();
    await labelled(page, 'Giedi Prime, occupied by Emperor: Emperor 1 + 1 Sardaukar');
  });
});
