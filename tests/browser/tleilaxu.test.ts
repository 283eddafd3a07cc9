import { scenario } from '@sietch/rules/testing';
import { button, logLine, question, SCREENS, scrollsSideways, sitDown, useRig } from './browser';

const rig = useRig();

const tleilaxu = () =>
  scenario({ mode: 'advanced' })
    .faction('tleilaxu', { spice: 12, tanks: 7, dead: ['zoal', 'blin'], traitors: ['caid', 'burseg', 'esmar-tuek'] })
    .faction('emperor', { dead: ['hasimir-fenring'] })
    .forces('carthag', { emperor: 6, guild: 1 });

async function seatedAt(game, screen) {
  const page = await rig.newPage(screen);
  await sitDown(page, (await rig.plant(game)).tleilaxu);
  return page;
}

describe.each(SCREENS)('The Tleilaxu on %s', (_name, screen) => {
  it('see the whole price of forces and of a ghola before they pay it', async () => {
    const page = await seatedAt(tleilaxu().at('revival').game, screen);
    const asked = question(page, 'revival.revive');

    await asked.getByText(/^Revive forces/).click();
    await asked.getByRole('textbox').fill('6');
    await button(asked, 'Revive 6 forces for 4 spice').click();
    await logLine(page, 'revived 6 forces for 4 spice').waitFor({ state: 'attached' });

    await asked.getByText(/as your ghola/).click();
    await button(asked, 'Revive Hasimir Fenring for 3 spice').click();
    await logLine(page, 'revived Hasimir Fenring').waitFor({ state: 'attached' });
    expect(await scrollsSideways(page)).toBe(false);
  });

  it("reveal a Face Dancer, and take the winner's place", async () => {
    const { game } = tleilaxu()
      .at('battle')
      .fights({ emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } });
    const page = await seatedAt(game, screen);

    await button(page, 'Reveal the Face Dancer').click();
    await question(page, 'tleilaxu.replace').getByRole('textbox').fill('6');
    await button(page, 'Place forces').click();

    await logLine(page, 'unmasked 6 forces in Carthag').waitFor({ state: 'attached' });
    expect(await scrollsSideways(page)).toBe(false);
  });
});
