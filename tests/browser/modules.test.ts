import { scenario } from '@sietch/rules/testing';
import { Client } from '../support/client';
import { button, logLine, PHONE, question, SCREENS, scrollsSideways, sitDown, useRig } from './browser';
import { idleUntil } from './seats';

const rig = useRig();

it.each(SCREENS)('the host picks modules on %s, and is told which would have no effect', async (_name, screen) => {
  const host = await Client.host(rig.product.url);
  const page = await rig.newPage(screen);
  await sitDown(page, host);
  for (const name of [/^Tech Tokens/, /^Stronghold Cards/, /^Ixian cards/]) {
    await page.getByRole('switch', { name }).click();
    await page.getByRole('switch', { name, checked: true }).waitFor();
  }
  expect(await page.locator('.no-effect').allTextContents()).toEqual([
    'No effect at this table: it needs three or more factions.',
    'No effect at this table: it needs the Advanced game.',
  ]);
  expect(await scrollsSideways(page)).toBe(false);

  await button(page, 'Advanced').click();
  for (const level of ['easy', 'medium'] as const) await host.post('addBot', { level });
  await page.locator('.no-effect').first().waitFor({ state: 'detached' });
  expect((await host.snapshot()).room.rules.modules).toEqual(['tech-tokens', 'stronghold-cards', 'ix-cards']);
});

it.each(SCREENS)(
  'a battle on %s: Poison Tooth, a Tech Token taken, and every new piece read',
  async (_name, screen) => {
    const table = scenario({
      mode: 'advanced',
      modules: ['ix-cards', 'tech-tokens', 'stronghold-cards'],
      factions: ['emperor', 'guild', 'fremen', 'harkonnen', 'tleilaxu', 'richese'],
    })
      .faction('emperor', {
        hand: ['poison-tooth', 'chemistry', 'thumper', 'artillery-strike'],
        traitors: ['cheap-hero'],
      })
      .techTokens('guild', 'fremen', 'guild')
      .strongholdCards({ 'habbanya-sietch': 'emperor', carthag: 'harkonnen' })
      .setAside('sandtrout')
      .forces('habbanya-sietch', { emperor: 3, guild: 3 })
      .at('battle');
    table.seats.guild.plans({ leader: 'staban-tuek' });
    table.seats.emperor.plans({ leader: 'caid', weapon: 'poison-tooth', defense: 'chemistry' });
    const seats = await rig.plant(table.game);
    const page = await rig.newPage(screen);
    await sitDown(page, seats.emperor);

    await button(page.getByRole('region', { name: 'Battle', exact: true }), 'Habbanya Sietch').click();
    await page.getByRole('dialog').getByText('the holder wins ties').waitFor();
    await button(page, 'Close').click();
    await button(question(page, 'poison-tooth.use'), 'Use it').click();
    await idleUntil([seats.emperor, seats.guild], ({ kind }) => kind === 'tech-tokens.take');
    await button(question(page, 'tech-tokens.take'), 'Heighliners').click();
    await question(page, 'tech-tokens.take').locator('button.primary').click();
    await logLine(page, 'took the Tech Token Heighliners from the').waitFor({ state: 'attached' });

    if (screen === PHONE) await button(page.getByRole('navigation'), 'Factions').click();
    else await page.locator('summary', { hasText: 'Tech Tokens' }).click();
    for (const [name, words] of [
      ['Heighliners, held by the Emperor', 'ships from off-planet'],
      ['Sandtrout', 'Ends every alliance'],
    ]) {
      await button(page.locator('.shelves'), name).click();
      await page.getByRole('dialog').getByText(words).waitFor();
      await button(page, 'Close').click();
    }
    expect(await scrollsSideways(page)).toBe(false);
  },
);

it('Weirding Way is offered as a defense only beside another weapon', async () => {
  const table = scenario({ modules: ['ix-cards'] })
    .faction('emperor', { hand: ['weirding-way', 'poison-blade'] })
    .forces('carthag', { emperor: 3, guild: 3 })
    .at('battle');
  const page = await rig.newPage(PHONE);
  await sitDown(page, (await rig.plant(table.game)).emperor);
  const plan = question(page, 'battle.plan');
  await button(plan, 'Caid').click();
  expect(await button(plan, 'Weirding Way').count()).toBe(1);
  await button(plan, 'Poison Blade').click();
  await button(plan, 'Weirding Way').nth(1).click();
  await button(plan, /^Seal/).click();
  await logLine(page, 'Caid (3) with Poison Blade and Weirding Way').waitFor({ state: 'attached' });
});
