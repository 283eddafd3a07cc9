import { scenario } from '@sietch/rules/testing';
import { until } from '../support/until';
import { button, LAPTOP, logLine, PHONE, question, sitDown, useRig } from './browser';
import { idleUntil } from './seats';

const rig = useRig();

const AUCTION_SIGHT = 'The Atreides look at the card up for auction';

/** The Guild holds both Karamas at the first storm dial, and has opened one from the tip that a newcomer gets. */
async function readingKarama(screen, reactMs = 60_000) {
  const { game } = scenario({ mode: 'advanced', turn: 1, people: true })
    .faction('guild', { spice: 5, hand: ['karama', 'karama'] })
    .faction('atreides', { spice: 10 })
    .at('storm');
  const { guild, atreides } = await rig.plant(game, { reactMs });
  const seats = [guild, atreides];

  const page = await rig.newPage(screen);
  await sitDown(page, guild);
  await button(page, /You hold Karama/).click();
  const order = async (name) => {
    const row = page.getByRole('listitem', { name: AUCTION_SIGHT });
    await row.getByRole('button', { name, exact: true }).click();
    await row.getByRole('button', { name, exact: true, pressed: true }).waitFor();
    await button(page, 'Close').click();
  };
  return { page, seats, guild, atreides, order };
}

const karamas = async (seat) => (await seat.snapshot()).game.private.hand.filter((card) => card === 'karama').length;
const seenCard = async (seat) => (await seat.snapshot()).game.private.auctionCard;
const asks =
  (wanted) =>
  ({ kind }) =>
    kind === wanted;

it('cancels an advantage from a window that it has held open', async () => {
  const { page, seats, guild, atreides, order } = await readingKarama(PHONE);
  await order('Ask me');
  await idleUntil(seats, asks('window'));

  const window = question(page, 'window');
  expect(await window.getByRole('heading').innerText()).toContain('Atreides');
  expect(await window.getByRole('timer').innerText()).toMatch(/Passing in \d+ s/);
  await button(window, 'Hold').click();
  await window.getByRole('timer').waitFor({ state: 'detached' });
  await button(window, 'Play Karama').click();

  await until('the Karama to be spent', async () => (await karamas(guild)) === 1);
  await idleUntil(seats, asks('bidding.bid'));
  expect(await seenCard(atreides)).toBeUndefined();
});

it('cancels an advantage by a standing order, without being asked', async () => {
  const { page, seats, guild, atreides, order } = await readingKarama(LAPTOP);
  await order('Play it');
  await idleUntil(seats, asks('bidding.bid'));

  await logLine(page, /Guild played Karama/).waitFor();
  expect(await karamas(guild)).toBe(1);
  expect(await seenCard(atreides)).toBeUndefined();

  await button(page, 'Standing orders').click();
  await page
    .getByRole('listitem', { name: AUCTION_SIGHT })
    .getByRole('button', { name: 'Play it', pressed: true })
    .waitFor();
});

it('lets an unanswered window pass, and the advantage stand', async () => {
  const { page, seats, guild, atreides, order } = await readingKarama(LAPTOP, 500);
  await order('Ask me');
  await idleUntil(seats, ({ kind }) => kind !== 'storm.dial');

  await until('the Atreides to see the card', () => seenCard(atreides));
  await page.getByRole('region', { name: 'Auction' }).waitFor();
  expect(await karamas(guild)).toBe(2);
});

it('a seat with nothing to play can pass at a moment for good, in one tap', async () => {
  const table = scenario()
    .faction('guild', { hand: ['shield'] })
    .faction('atreides')
    .orders('guild', 'storm', 'ask')
    .at('storm');
  table.playUntil(() => table.seats.guild.asked === 'window');
  const { guild } = await rig.plant(table.game, { reactMs: 60_000 });
  const page = await rig.newPage(PHONE);
  await sitDown(page, guild);
  await button(question(page, 'window'), 'Always pass').tap();
  await question(page, 'window').waitFor({ state: 'detached' });
  expect((await guild.snapshot()).game.private.orders).toMatchObject({ storm: { do: 'pass' } });
});

it('promises a newcomer no question at a table that leaves no time to react', async () => {
  const { game } = scenario({ people: true })
    .faction('guild', { hand: ['weather-control'] })
    .faction('atreides')
    .at('storm');
  const page = await rig.newPage(LAPTOP);
  await sitDown(page, (await rig.plant(game, { reactMs: 0 })).guild);
  await button(page, /You hold Weather Control.*no time to react/).click();
  expect(await page.getByRole('dialog').innerText()).toContain('passes at once at this table');
});
