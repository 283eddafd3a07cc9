import { scenario } from '@sietch/rules/testing';
import { until } from '../support/until';
import { button, PHONE, question, scrollsSideways, sitDown, useRig } from './browser';

const rig = useRig();

const SETTING = { modules: ['leader-skills'] };

async function seated(game, faction) {
  const seat = (await rig.plant(game))[faction];
  const page = await rig.newPage(PHONE);
  await sitDown(page, seat);
  const spiceOnceAt = async (place) => {
    await until('the arrival', async () => place in (await seat.snapshot()).game.public.factions[faction].forces);
    const view = (await seat.snapshot()).game;
    return { own: view.private.spice, board: view.public.spice };
  };
  return { page, spiceOnceAt };
}

const pilesOf = (page, name) => question(page).getByRole('group', { name: `Sandmaster: spice in ${name}` });
const preselected = (piles) => piles.getByRole('button', { pressed: true }).innerText();

describe('Sandmaster at 390 px', () => {
  it('SAND-16 SAND-33 draws the routes, shows each pile before and after, and takes from the chosen ones', async () => {
    const table = scenario(SETTING)
      .faction('emperor', { spice: 10 })
      .faction('harkonnen')
      .skill('sandmaster', 'caid')
      .forces('carthag', { emperor: 1 })
      .forces('red-chasm', { emperor: 3 })
      .spice('south-mesa:4', 4)
      .spice('south-mesa:5', 2)
      .spice('cielago-east:3', 4)
      .spice('false-wall-south:4', 1)
      .at('shipment');
    table.seats.emperor.skipsShipment();
    const { page, spiceOnceAt } = await seated(table.game, 'emperor');

    await button(question(page, 'move.group'), 'Red Chasm').tap();
    await button(page, 'Next: where to').tap();
    await question(page, 'move.destination').getByRole('combobox').selectOption('cielago-east:3');
    await button(question(page), /^Move$/).tap();

    const asked = question(page, 'journey.details');
    const drawn = page.locator('.route[data-chosen="true"]');
    await asked.waitFor();
    expect(await drawn.getAttribute('data-route')).toContain('false-wall-south');
    await button(asked, 'Through South Mesa (2 borders)').tap();
    expect(await drawn.getAttribute('data-route')).not.toContain('false-wall-south');
    expect(await page.locator('.route[data-chosen="false"]').count()).toBeGreaterThan(0);

    expect(await preselected(pilesOf(page, 'South Mesa'))).toBe('Sector 4: 4 → 3');
    expect(await preselected(pilesOf(page, 'Cielago East'))).toBe('Take 1: 4 → 3');
    await button(pilesOf(page, 'South Mesa'), 'Leave it').tap();
    expect(await page.locator('.tapped-pile').count()).toBe(1);
    await button(pilesOf(page, 'South Mesa'), 'Sector 5: 2 → 1').tap();
    expect(await scrollsSideways(page)).toBe(false);
    await button(asked, /^Go$/).tap();

    expect(await spiceOnceAt('cielago-east:3')).toEqual({
      own: 12,
      board: { 'south-mesa:4': 4, 'south-mesa:5': 1, 'cielago-east:3': 3, 'false-wall-south:4': 1 },
    });
  });

  it('SAND-18 a worm ride lands in one sector and takes from another', async () => {
    const { game } = scenario(SETTING)
      .faction('fremen', { spice: 5 })
      .faction('harkonnen')
      .skill('sandmaster', 'otheym')
      .forces('the-great-flat', { fremen: 4 })
      .spice('pasty-mesa:5', 2)
      .spice('pasty-mesa:6', 3)
      .lastBlows('the-great-flat')
      .spiceDeck('shai-hulud', 'red-chasm')
      .at('spice-blow')
      .playUntil('fremen.wormRide');
    const { page, spiceOnceAt } = await seated(game, 'fremen');

    await question(page, 'fremen.wormRide').getByRole('combobox').selectOption('pasty-mesa:5');
    await button(question(page), /^Ride$/).tap();
    const piles = pilesOf(page, 'Pasty Mesa');
    await button(piles, 'Sector 5: 2 → 1').tap();
    await button(piles, 'Sector 6: 3 → 2').tap();
    await button(question(page), /^Go$/).tap();

    expect(await spiceOnceAt('pasty-mesa:5')).toMatchObject({
      own: 6,
      board: { 'pasty-mesa:5': 2, 'pasty-mesa:6': 2 },
    });
  });
});
