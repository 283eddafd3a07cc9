import { startedRoom } from '../support/client';
import { until } from '../support/until';
import { smallTargets } from './access';
import { button, PHONE, question, scrollsSideways, sitDown, spot, useRig } from './browser';
import { idleUntil } from './seats';

const rig = useRig();

async function atShipment() {
  const seats = await startedRoom(rig.product.url, { people: ['emperor', 'harkonnen'] });
  await idleUntil(seats, ({ kind }) => kind === 'shipment.ship');
  const page = await rig.newPage(PHONE);
  await sitDown(page, seats[0]);
  await question(page, 'shipment.ship').waitFor();
  return { page, emperor: seats[0] };
}

describe('at 390 px', () => {
  it('a tap on the map chooses a destination and its price class, and sends nothing', async () => {
    const { page, emperor } = await atShipment();
    const { version } = await emperor.snapshot();

    const { x, y } = await spot(page, 'polar-sink:0');
    await page.touchscreen.tap(x, y);
    await page.locator('.lights .chosen').waitFor();
    expect(await question(page).innerText()).toContain('Polar Sink');
    expect((await emperor.snapshot()).version).toBe(version);

    await button(page, /^More/).tap();
    await button(page, 'Ship for 4 spice').tap();
    await question(page, 'move.group').waitFor();
    const { game } = await emperor.snapshot();
    expect(game.public.factions.emperor.forces).toEqual({ 'polar-sink:0': { normal: 2, elite: 0 } });
  });

  it('two fingers zoom the map and one pans it, without choosing a place', async () => {
    const { page } = await atShipment();
    const touch = await page.context().newCDPSession(page);
    const swipe = async (...moments) => {
      for (const [index, touchPoints] of moments.entries()) {
        await touch.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints });
      }
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const width = async () => (await page.locator('[data-location="polar-sink:0"]').boundingBox()).width;
    const { x, y } = await spot(page, 'polar-sink:0');
    const before = await width();

    await swipe(
      ...[30, 50, 70, 90].map((apart) => [
        { id: 0, x: x - apart, y },
        { id: 1, x: x + apart, y },
      ]),
    );
    await until('the zoom', async () => (await width()) > 2 * before);
    await swipe(...[0, 30, 60, 90].map((along) => [{ x: x + along, y }]));
    await until('the pan', async () => (await spot(page, 'polar-sink:0')).x > x + 50);
    expect(await page.locator('.lights .chosen').count()).toBe(0);
  });

  it('every part fits the width, keeps the question in view and has targets of 44 px', async () => {
    const { page } = await atShipment();
    for (const tab of ['Hand', 'Factions', 'Log', 'Map']) {
      await button(page.getByRole('navigation'), tab).tap();
      expect(await scrollsSideways(page)).toBe(false);
      const answers = await page.locator('.answers').boundingBox();
      expect(answers.y + answers.height).toBeLessThanOrEqual(PHONE.viewport.height);
      expect(await smallTargets(page)).toEqual([]);
    }
  });
});
