import { randomUUID } from 'node:crypto';
import { scenario } from '@sietch/rules/testing';
import { operatorAt, WITH_OPS } from '../support/operator';
import { until } from '../support/until';
import { smallTargets, violations } from './access';
import { button, LAPTOP, logLine, PHONE, question, scrollsSideways, sitDown, useRig } from './browser';
import { idleUntil } from './seats';

const rig = useRig(...WITH_OPS);

async function pageOf(seat, screen) {
  const page = await rig.newPage(screen);
  await sitDown(page, seat);
  await page.locator('.sheet').waitFor();
  return page;
}

const region = (page, name) => page.getByRole('region', { name, exact: true });
const logged = (page, text) => logLine(page, text).waitFor({ state: 'attached' });

async function isUsable(page) {
  expect(await violations(page, '.sheet')).toEqual([]);
  expect(await smallTargets(page, ':is(.question, .stage)')).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
}

async function answer(seat, kind, reply) {
  const { id } = await until(kind, async () => (await seat.snapshot()).prompts.find((one) => one.kind === kind));
  await seat.post('command', { id: randomUUID(), prompt: id, answer: reply });
}

const auction = () =>
  scenario()
    .faction('atreides', { spice: 10 })
    .faction('guild', { spice: 1 })
    .faction('fremen', { spice: 9 })
    .at('bidding');

it('an auction takes one tap to raise, pass or stay out, and shows each bidder only what is theirs', async () => {
  const seats = await rig.plant(auction().game);
  const [seer, poor] = [await pageOf(seats.atreides, LAPTOP), await pageOf(seats.guild, PHONE)];
  expect(await region(seer, 'Auction').innerText()).toMatch(/Face down to the table.*afford 10/s);
  await region(poor, 'Auction').getByRole('img', { name: 'A face-down card' }).waitFor();

  await button(seer, 'Bid 1 spice').click();
  expect(await button(poor, 'Bid 2 spice').getAttribute('aria-description')).toBe('You have only 1 spice to bid');
  await isUsable(poor);
  await button(poor, 'Pass').tap();
  await region(seer, 'Auction').getByText('Guild: passed').waitFor();

  await button(seer, 'Stay out of this card').click();
  await button(poor, 'Stay out of this card').tap();
  await answer(seats.fremen, 'bidding.bid', { action: 'bid', amount: 2 });
  await logged(seer, 'The Fremen won card 1 of 3 for 2 spice');
  await question(poor, 'bidding.bid').waitFor();
  await region(poor, 'Auction').getByText('The Fremen won card 1 of 3').waitFor();
  expect(await button(poor, 'Stay out of this card').getAttribute('aria-pressed')).toBe('false');
});

it('on a phone a bid stays in view under a warning of victory, and with a Karama to offer', async () => {
  const { game } = scenario({ people: true })
    .faction('atreides', { spice: 10, hand: ['karama'] })
    .forces('arrakeen', { guild: 1 })
    .forces('carthag', { guild: 1 })
    .forces('tueks-sietch', { guild: 1 })
    .faction('fremen', { spice: 9 })
    .at('bidding');
  const page = await pageOf((await rig.plant(game)).atreides, PHONE);
  await page.locator('.sheet').getByText('will win this turn').waitFor();
  const sheet = await page.locator('.sheet').boundingBox();
  for (const part of [region(page, 'Auction'), button(page, 'Pass'), question(page).locator('.primary')]) {
    const { y, height } = await part.boundingBox();
    expect(y).toBeGreaterThanOrEqual(sheet.y);
    expect(y + height).toBeLessThanOrEqual(sheet.y + sheet.height);
  }
});

it('RICH-9 Once Around shows who has had their turn', async () => {
  const table = scenario()
    .faction('richese', { spice: 5 })
    .faction('guild', { spice: 5 })
    .faction('fremen', { spice: 5 })
    .at('bidding');
  table.seats.richese.chooses('richese.cacheTiming', 'first');
  const method = table.seats.richese
    .options('richese.cacheCard', 'method')
    .find((id) => !['silent', 'normal'].includes(id));
  table.seats.richese.answers('richese.cacheCard', { card: 'distrans', method });
  table.seats[table.game.public.waitingFor[0]].bids(2);
  const page = await pageOf((await rig.plant(table.game))[table.game.public.waitingFor[0]], PHONE);

  expect(await button(page, 'Stay out').count()).toBe(0);
  await button(page, 'Bid 3 spice').tap();
  await region(page, 'Auction').getByText('Richese: to bid').waitFor();
  expect(await region(page, 'Auction').innerText()).toMatch(/Distrans.*Once Around.*bid 2/is);
});

it('controls lock, and say why, while an answer is in flight, the room is paused or a bot has the seat', async () => {
  const { atreides } = await rig.plant(auction().game);
  const page = await pageOf(atreides, LAPTOP);
  const operator = operatorAt(rig.product.url);
  const isLocked = async (why) => {
    await question(page).getByText(why).waitFor();
    expect(await question(page).locator(':is(button, input):enabled:not([aria-disabled=true])').count()).toBe(0);
  };

  await operator.call('pause', { code: atreides.code });
  await isLocked('Locked while the room is paused');
  await operator.call('seat', { code: atreides.code, seat: (await atreides.snapshot()).you, level: 'easy' });
  await isLocked('Locked while a bot has your seat');

  await sitDown(page, (await rig.plant(auction().game)).atreides);
  await page.route('**/commands', () => undefined);
  await button(page, 'Pass').click();
  await isLocked('Sending your answer');
});

it('two people plan a battle with its true total, and can read its result while the next is fought', async () => {
  const table = scenario({ mode: 'advanced', modules: ['leader-skills', 'ecaz-cards'] })
    .faction('emperor', { spice: 6, hand: ['crysknife', 'baliset', 'reinforcements'] })
    .faction('guild', { spice: 3, hand: ['snooper'] })
    .skill('swordmaster-of-ginaz', 'caid')
    .forces('carthag', { emperor: 6, guild: 4 })
    .forces('pasty-mesa', { harkonnen: 1, fremen: 1 })
    .at('battle')
    .playUntil('skill.stance');
  table.seats.emperor.chooses('skill.stance', 'behind');
  const seats = await rig.plant(table.game);
  const [emperor, guild] = [await pageOf(seats.emperor, LAPTOP), await pageOf(seats.guild, PHONE)];

  for (const piece of ['Caid', 'Crysknife', 'Reinforcements']) await button(question(emperor), piece).click();
  for (const key of ['End', 'ArrowLeft', 'ArrowLeft'])
    await emperor.getByRole('slider', { name: 'Dial', exact: true }).press(key);
  expect(await emperor.getByRole('status', { name: 'Your total' }).innerText()).toMatch(
    /Dial\s+5\s+Reinforcements\s+\+2\s+Caid\s+\+3\s+Swordmaster of Ginaz\s+\+3\s+Total\s+13\s+7 if your leader is killed/,
  );
  await button(emperor, 'Seal for 4 spice: 13 if your leader lives').click();

  for (const piece of ['Staban Tuek', 'Snooper']) await button(question(guild), piece).tap();
  await guild.getByRole('slider', { name: 'Dial', exact: true }).tap({ position: { x: 90, y: 15 } });
  await isUsable(guild);
  await button(guild, 'Seal: 6½ if your leader lives').tap();
  await question(guild, 'battle.traitor').getByText('You are asked anyway').waitFor();
  await idleUntil([seats.harkonnen, seats.emperor, seats.guild, seats.fremen], ({ kind }) => kind === 'battle.plan');
  await button(region(guild, 'Battle result'), 'Carthag: Victory for the Emperor').click({ trial: true });
  await region(emperor, 'Battle result').getByText('The higher total wins').click();
  await idleUntil(
    [seats.harkonnen, seats.emperor, seats.guild, seats.fremen],
    ({ kind }) => !kind.includes('.plan') && !kind.includes('.traitor'),
  );

  const result = region(emperor, 'Battle result');
  await result.getByText('Battle 1 of 2').waitFor();
  expect(await result.innerText()).toMatch(
    /13 to 1½.*Total\s+13.*Leader killed by Crysknife.*The Guild lost 4 forces/s,
  );
  await isUsable(guild);
  await button(result, 'Later').click();
  await result.getByText('Pasty Mesa: Victory').waitFor();
  await button(result, 'Put the result away').click();
  await result.waitFor({ state: 'detached' });
});

it('a plan warns of an explosion that its planner can foresee', async () => {
  const table = scenario()
    .faction('atreides', { hand: ['lasgun', 'stunner'] })
    .faction('guild', { hand: ['shield'] })
    .forces('carthag', { atreides: 3, guild: 3 })
    .at('battle')
    .playUntil('atreides.prescience');
  table.seats.atreides.chooses('atreides.prescience', 'defense');
  table.seats.guild.answers('atreides.prescienceAnswer', { answer: 'shield' });
  const page = await pageOf((await rig.plant(table.playUntil('battle.plan').game)).atreides, PHONE);

  for (const piece of ['Thufir Hawat', 'Lasgun']) await button(question(page), piece).tap();
  await button(page, 'Seal: it will explode').waitFor();
  await isUsable(page);
  await button(question(page), 'Stunner').tap();
  await button(page, 'Seal: 5 if your leader lives').waitFor();
});

it('revival shows the price of each number of forces and of each leader', async () => {
  const dead = ['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep'];
  const { game } = scenario().faction('guild', { spice: 9, tanks: 5, dead }).faction('fremen').at('revival');
  const page = await pageOf((await rig.plant(game)).guild, PHONE);
  await button(page, 'Revive 1 force for free').waitFor();
  await button(page, '3 4 spice').tap();
  await isUsable(page);
  await button(page, 'Revive 3 forces for 4 spice').tap();
  await button(page, /Staban Tuek.*5 spice/).tap();
  await button(page, 'Revive Staban Tuek for 5 spice').tap();
  await logged(page, 'revived Staban Tuek');
});

it('in a Nexus one tap offers, withdraws or accepts, and a faction that cannot be asked says why', async () => {
  const { game } = scenario({ turn: 2 })
    .forces('arrakeen', { atreides: 2 })
    .forces('sietch-tabr', { fremen: 2 })
    .allies('guild', 'emperor')
    .spiceDeck('shai-hulud')
    .at('spice-blow')
    .playUntil('nexus.negotiate');
  const seats = await rig.plant(game);
  const [suitor, asked] = [await pageOf(seats.atreides, LAPTOP), await pageOf(seats.fremen, PHONE)];
  expect(await button(suitor, 'Offer the Guild').getAttribute('aria-description')).toBe('They have an ally already');
  await button(suitor, 'Offer the Fremen').click();
  await asked.locator('[data-suitor="true"]').getByText('2 strongholds together').waitFor();
  await isUsable(asked);

  await button(suitor, 'Withdraw my offer').click();
  await button(asked, 'Offer the Atreides').tap();
  await button(suitor, 'Accept the Fremen').click();
  await region(asked, 'Nexus')
    .getByText(/Atreides and Fremen are allies/)
    .waitFor();
});
