import { scenario } from '@sietch/rules/testing';
import { button, logLine, PHONE, question, SCREENS, sitDown, useRig } from './browser';

const rig = useRig();

it.each(SCREENS)(
  'CHOAM-6 CHOAM-15 on %s, marks made during a turn are carried out without a question',
  async (_name, size) => {
    const table = scenario({ factions: ['guild', 'choam'] })
      .faction('choam', { hand: ['kulon', 'shield', 'shield'] })
      .at('shipment');
    table.seats.guild.endsTurn();
    const { choam } = await rig.plant(table.game);
    const page = await rig.newPage(size);
    await sitDown(page, choam);

    const show = async (tab: string) => {
      if (size === PHONE) await button(page.getByRole('navigation'), tab).tap();
    };

    await show('Hand');
    await button(page, 'Discard for spice').click();
    await question(page, 'choam.sale').getByRole('textbox', { name: /Kulon/ }).fill('1');
    await button(page, 'Confirm').click();
    await show('Hand');
    await button(page, 'Plan Inflation').click();
    await question(page, 'choam.inflation')
      .getByText(/^Double/)
      .click();
    await button(page, 'Confirm').click();
    await button(page, 'Ship nothing').click();

    await question(page, 'storm.dial').waitFor();
    await show('Factions');
    await button(page.getByRole('region', { name: 'Decks' }), 'Double').click();
    await page.getByRole('dialog').getByText('It flips.').waitFor();
    await logLine(page, 'CHOAM discarded Kulon for 2 spice').waitFor({ state: 'attached' });
    await logLine(page, 'Inflation shows Double').waitFor({ state: 'attached' });
  },
);
