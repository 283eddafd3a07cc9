import { scenario } from '@sietch/rules/testing';
import { button, PHONE, question, scrollsSideways, sitDown, tapPlace, useRig } from './browser';

const rig = useRig();

const barred = (page) => page.locator('.place-note').getByRole('status').innerText();

describe('Ambassadors at 390 px', () => {
  it('SAND-20 AMBFRE-5 plays a relocation by the Fremen Ambassador, with a choice of pile', async () => {
    const table = scenario({ modules: ['leader-skills'], storm: 7, factions: ['harkonnen', 'ecaz', 'emperor'] })
      .faction('harkonnen', { spice: 5 })
      .faction('ecaz', { spice: 20 })
      .ambassadors({ arrakeen: 'fremen', carthag: 'guild' })
      .skill('sandmaster', 'sanya-ecaz')
      .forces('the-great-flat', { ecaz: 3 })
      .forces('pasty-mesa:7', { ecaz: 1 })
      .forces('tueks-sietch', { ecaz: 1 })
      .forces('carthag', { harkonnen: 1, emperor: 1 })
      .spice('south-mesa:4', 4)
      .spice('south-mesa:5', 2)
      .at('shipment');
    table.playUntil(() => table.seats.harkonnen.asked === 'shipment.ship').seats.harkonnen.ships(2, 'arrakeen:10');
    const { ecaz, harkonnen } = await rig.plant(table.game);
    const page = await rig.newPage(PHONE);
    await sitDown(page, ecaz);
    const [group, destination] = ['group', 'destination'].map((kind) => question(page, `ambassador.${kind}`));
    const askedNow = async () => (await ecaz.snapshot()).prompts.find(({ required }) => required).kind;
    const lift = async () => {
      await tapPlace(page, 'the-great-flat:15');
      await button(destination, /^Less/).tap();
    };

    await button(question(page, 'ambassador.trigger'), 'Trigger it').tap();
    await group.waitFor();
    await tapPlace(page, 'pasty-mesa:7');
    expect(await barred(page)).toBe('No force can leave the storm');
    await lift();
    await tapPlace(page, 'carthag:11');
    expect(await barred(page)).toBe('Two other factions are here already');
    await tapPlace(page, 'south-mesa:5');
    expect(await destination.getByRole('combobox').inputValue()).toBe('south-mesa:5');
    expect(await askedNow()).toBe('ambassador.destination');

    await button(destination, 'Back').tap();
    expect(await button(group, 'Choose a lit place').isDisabled()).toBe(true);
    await lift();
    expect(await destination.getByRole('combobox').inputValue()).toBe('');
    await tapPlace(page, 'south-mesa:4');
    await button(destination, /^Relocate$/).tap();

    await button(question(page, 'journey.details'), 'Sector 5: 2 → 1').tap();
    expect(await scrollsSideways(page)).toBe(false);
    await button(question(page), /^Go$/).tap();
    await page.locator('.waiting').waitFor();

    const { game } = await ecaz.snapshot();
    expect([game.private.spice, game.public.spice]).toEqual([21, { 'south-mesa:4': 4, 'south-mesa:5': 1 }]);
    expect(game.public.factions.ecaz.forces).toMatchObject({
      'south-mesa:4': { normal: 2 },
      'the-great-flat:15': { normal: 1 },
    });
    expect((await harkonnen.snapshot()).prompts[0].kind).toBe('move.group');

    await page.locator('.ambassador[data-token="guild"]').tap();
    expect(await page.getByRole('dialog').innerText()).toContain('ships 1 to 4 forces');
  });
});
