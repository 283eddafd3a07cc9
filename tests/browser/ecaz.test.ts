import { scenario } from '@sietch/rules/testing';
import { button, logLine, question, SCREENS, scrollsSideways, sitDown, useRig } from './browser';

const rig = useRig();

describe.each(SCREENS)('Ecaz on %s', (_name, screen) => {
  it('names the lead, and sees what its forces add to the plan', async () => {
    const { game } = scenario()
      .allies('ecaz', 'guild')
      .forces('carthag', { ecaz: 5, guild: 4, emperor: 6 })
      .vidal('ecaz')
      .at('battle');
    const page = await rig.newPage(screen);
    await sitDown(page, (await rig.plant(game)).ecaz);

    await question(page, 'battle.lead')
      .getByText(/^Ecaz: 5 forces/)
      .click();
    await button(question(page, 'battle.plan'), 'Duke Prad Vidal').click();

    await button(page, 'Seal: 9 if your leader lives').waitFor();
    await logLine(page, 'adding 3 to the dialed forces of the Guild').waitFor({ state: 'attached' });
    expect(await scrollsSideways(page)).toBe(false);
  });
});
