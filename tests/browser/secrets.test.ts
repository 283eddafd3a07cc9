import { scenario } from '@sietch/rules/testing';
import { button, LAPTOP, SCREENS, scrollsSideways, sitDown, useRig } from './browser';

const rig = useRig();

async function pageOf(seat, screen = LAPTOP) {
  const page = await rig.newPage(screen);
  await sitDown(page, seat);
  await page.getByRole('region', { name: 'Battle', exact: true }).waitFor();
  return page;
}

const side = (page, faction) => page.locator(`.stage .side[data-faction="${faction}"]`);

it('shows a captive to its captor and its owner, and to the others only that there is one', async () => {
  const table = scenario({ mode: 'advanced' })
    .faction('harkonnen')
    .faction('emperor', { dead: ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'] })
    .forces('pasty-mesa', { harkonnen: 1, emperor: 1, guild: 1 })
    .at('battle')
    .fights({ harkonnen: { leader: 'feyd-rautha' }, emperor: { leader: 'caid' } });
  table.seats.harkonnen.chooses('harkonnen.capture', 'capture').chooses('harkonnen.captive', 'keep');
  const { harkonnen, emperor, guild } = await rig.plant(table.game);

  for (const seat of [harkonnen, emperor]) {
    const page = await pageOf(seat);
    await button(page.locator('.secrets'), /Caid\s*captive/).click();
    expect(await page.getByRole('dialog').innerText()).toMatch(/Captive of\s+Harkonnen/i);
  }

  const onlooker = await pageOf(guild);
  await button(onlooker.locator('.standings [data-faction="harkonnen"]'), 'Harkonnen').click();
  const sheet = await onlooker.getByRole('dialog').innerText();
  expect(sheet).toContain('one Emperor leader held by Harkonnen');
  expect(sheet).not.toContain('Caid');
});

it.each(SCREENS)(
  'shows on %s a foreseen plan to the Atreides alone, and its maker what it has committed',
  async (_name, screen) => {
    const table = scenario({ mode: 'advanced' })
      .faction('atreides', { hand: ['karama'] })
      .faction('emperor', { spice: 5, hand: ['stunner'] })
      .orders('atreides', 'atreides.special', 'ask')
      .forces('pasty-mesa', { atreides: 3, emperor: 4 })
      .at('battle');
    table.seats.atreides.chooses('atreides.prescience', 'skip').reacts('karama');
    table.seats.emperor.plans({ leader: 'caid', weapon: 'stunner', dial: 3, support: 2 });
    const { atreides, emperor, spectator } = await rig.plant(table.game);

    const seer = await pageOf(atreides, screen);
    expect(await side(seer, 'emperor').innerText()).toMatch(/foreseen.*Dial 3 with 2 spice.*Caid.*Stunner/is);
    expect(await scrollsSideways(seer)).toBe(false);

    const maker = await pageOf(emperor, screen);
    if (screen.isMobile) await button(maker.getByRole('navigation'), 'Hand').click();
    const hand = maker.getByRole('region', { name: 'Your hand' });
    expect(await hand.innerText()).toMatch(/5\s+spice\s+2 committed/i);
    expect(await button(hand, 'Stunner').innerText()).toMatch(/committed/i);

    expect(await (await pageOf(spectator, screen)).locator('body').textContent()).not.toMatch(/Stunner|Caid|foreseen/);
  },
);
