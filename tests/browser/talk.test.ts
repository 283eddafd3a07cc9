import { randomUUID } from 'node:crypto';
import { idleAnswer, scenario } from '@sietch/rules/testing';
import { Client } from '../support/client';
import { until } from '../support/until';
import { smallTargets, violations } from './access';
import {
  button,
  LAPTOP,
  logLine,
  openMenu,
  PHONE,
  question,
  scrollsSideways,
  showPanel,
  sitDown,
  useRig,
} from './browser';
import { answerOnPage } from './player';

const rig = useRig();

const MARKUP = '<img src=x onerror=alert(1)><b>hi</b>';

const said = (page, text) => page.locator('.chat-line:not([data-sending]) .said').filter({ hasText: text });
const transcript = (page) => page.locator('.chat-line .said').allTextContents();
const markup = (page) => page.locator('img[src="x"], b:text-is("hi")').count();
const marks = (page, label) => page.locator('.standings').getByRole('img', { name: label, includeHidden: true });

async function pageOf(seat, screen) {
  const page = await rig.newPage(screen);
  await sitDown(page, seat);
  return page;
}

async function say(page, text) {
  await page.locator('.composer input').fill(text);
  await page.keyboard.press('Enter');
}

const sixAtBidding = () =>
  scenario({ bribes: true, factions: ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'] })
    .faction('emperor', { spice: 10 })
    .at('bidding').game;

it('talk begins in the lobby and goes on in the game, and markup in a name or a line stays text', async () => {
  const host = await Client.host(rig.product.url, { name: MARKUP, faction: 'atreides' });
  const guest = await host.join('Chani');
  const page = await pageOf(guest, PHONE);
  await host.post('say', { text: MARKUP });
  await said(page, MARKUP).waitFor();
  await say(page, 'I will take the Fremen');
  await said(page, 'Fremen').waitFor();
  await page.getByRole('list', { name: 'Seats' }).getByRole('img', { name: 'away' }).waitFor();
  expect(await page.locator('.chat-line bdi').allTextContents()).toEqual([MARKUP, 'Chani']);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await violations(page, '.lobby-chat')).toEqual([]);

  await guest.post('ready', { ready: true });
  await host.post('start', {});
  await showPanel(page, 'Chat');
  expect(await transcript(page)).toEqual([MARKUP, 'I will take the Fremen']);
  expect(await markup(page)).toBe(0);
});

it('a whisper is marked unread for its reader alone, and leads to a bribe whose terms all can hear', async () => {
  const { emperor, guild, fremen, spectator } = await rig.plant(sixAtBidding());
  const [laptop, phone] = await Promise.all([pageOf(emperor, LAPTOP), pageOf(guild, PHONE)]);
  await button(phone, 'Chat').waitFor();
  // A line shows over the table for only a moment.
  await phone.clock.install({ time: 0 });
  await phone.clock.pauseAt(Date.now());
  await showPanel(laptop, 'Chat');
  await button(laptop, /^Whisper with .*Guild/).click();
  await say(laptop, 'Three spice if you let me have this card');

  await phone.locator('.peek button').waitFor();
  await button(phone, 'Chat, 1 unread').waitFor();
  await fremen.post('say', { text: 'What are you two plotting?' });
  await button(laptop, /^Everyone.*1 unread/).waitFor();
  await button(phone, 'What are you two plotting?').click();
  expect(await transcript(phone)).toEqual(['What are you two plotting?']);
  await phone.clock.resume();
  await phone.reload();
  await button(phone, 'Chat, 1 unread').click();
  await button(phone, /^Whisper with .*Emperor.*1 unread/).click();
  await phone.locator('.unread').first().waitFor({ state: 'detached' });
  await say(phone, 'Done');
  await said(laptop, 'Done').waitFor();
  expect(await transcript(laptop)).toEqual(['Three spice if you let me have this card', 'Done']);
  expect((await fremen.chat()).map(({ text }) => text)).toEqual(['What are you two plotting?']);
  expect(await scrollsSideways(phone)).toBe(false);
  expect([await smallTargets(phone, '.chat'), await smallTargets(laptop, '.chat')]).toEqual([[], []]);
  expect(await violations(laptop, '.chat')).toEqual([]);

  await button(laptop, /^Bribe the .*Guild/).click();
  await question(laptop, 'bribe').getByRole('textbox', { name: 'Spice' }).fill('3');
  await question(laptop, 'bribe').getByRole('textbox', { name: 'What it buys' }).fill(MARKUP);
  await question(laptop, 'bribe').locator('.primary').click();
  const bribes = await openMenu(phone, 'Bribes');
  expect(await bribes.locator('q').innerText()).toBe(MARKUP);
  expect((await spectator.events()).at(-1).data).toEqual({ to: 'guild', amount: 3, terms: MARKUP });
  expect(await logLine(phone, 'bribe of 3').textContent()).toContain(MARKUP);
  expect(await markup(phone)).toBe(0);
});

it('the table sees who is connected and how many watch, and a spectator gets no whisper', async () => {
  const { emperor, guild, spectator } = await rig.plant(sixAtBidding());
  await guild.post('say', { text: 'Hush', to: emperor.seat });
  await guild.post('say', { text: 'Welcome, stranger' });
  const [player, watcher] = await Promise.all([pageOf(emperor, PHONE), pageOf(spectator, LAPTOP)]);
  await player.getByRole('img', { name: '1 watching' }).waitFor();
  await marks(watcher, 'connected').waitFor();
  expect(await marks(watcher, 'away').count()).toBe(5);
  await showPanel(watcher, 'Chat');
  await said(watcher, 'Welcome').waitFor();
  expect(await transcript(watcher)).toEqual(['Welcome, stranger']);
  expect(await watcher.locator('.conversations, .composer input, .notes').count()).toBe(0);
  expect(await scrollsSideways(player)).toBe(false);

  await player.close();
  await marks(watcher, 'connected').waitFor({ state: 'detached' });
});

it('talk goes on once the game is over', async () => {
  const { game } = ['arrakeen', 'carthag', 'sietch-tabr', 'tueks-sietch']
    .reduce((position, place) => position.forces(place, { emperor: 1 }), scenario({ factions: ['emperor', 'guild'] }))
    .at('mentat');
  expect(game.public.winners).toEqual(['emperor']);
  const { emperor, guild } = await rig.plant(game);
  const page = await pageOf(guild, PHONE);
  await showPanel(page, 'Chat');
  await page.locator('.composer input').fill('Well played');
  await button(page, 'Send').tap();
  await said(page, 'Well played').waitFor();
  expect(await emperor.chat()).toMatchObject([{ text: 'Well played' }]);
});

it('notes follow the seat to another device, as text', async () => {
  const { emperor, guild } = await rig.plant(scenario({ factions: ['emperor', 'guild'] }).at('bidding').game);
  const [laptop, phone] = await Promise.all([pageOf(emperor, LAPTOP), pageOf(emperor, PHONE)]);
  const notes = (page) => page.getByRole('textbox', { name: 'Your notes' });
  const reads = (page, text) => until('the notes', async () => (await notes(page).inputValue()) === text);
  await Promise.all([showPanel(laptop, 'Notes'), showPanel(phone, 'Notes')]);

  await notes(laptop).fill(`</textarea>${MARKUP}`);
  await reads(phone, `</textarea>${MARKUP}`);
  expect(await markup(phone)).toBe(0);
  await notes(phone).fill('The Guild bought\na shield');
  await reads(laptop, 'The Guild bought\na shield');
  expect((await guild.snapshot()).own.notes).toBe('');
  expect(await violations(phone, '.notes')).toEqual([]);
});

it('a phone that loses its network in mid-battle catches up and fights on, without a reload', async () => {
  const { game } = scenario()
    .faction('emperor', { hand: [] })
    .faction('guild', { hand: [] })
    .forces('carthag', { emperor: 6, guild: 3 })
    .at('battle')
    .playUntil('battle.plan');
  const { emperor, guild } = await rig.plant(game);
  const page = await pageOf(emperor, PHONE);
  const plan = await question(page, 'battle.plan').getAttribute('data-prompt');
  const loadedAt = await page.evaluate(() => performance.timeOrigin);

  await page.context().setOffline(true);
  await page.getByText('Connection lost').waitFor();
  const theirs = (await guild.snapshot()).prompts.find(({ kind }) => kind === 'battle.plan');
  await guild.post('command', { id: randomUUID(), prompt: theirs.id, answer: idleAnswer(theirs.form) });
  await guild.post('say', { text: 'My plan is in' });
  await guild.post('say', { text: 'Are you there?', to: emperor.seat });
  await showPanel(page, 'Chat');
  await say(page, 'In a tunnel');
  await page.getByText('Sending…').waitFor();
  expect(await said(page, 'My plan is in').count()).toBe(0);

  await page.context().setOffline(false);
  await page.getByText('Connection lost').waitFor({ state: 'detached' });
  await said(page, 'In a tunnel').waitFor();
  expect(await transcript(page)).toEqual(['My plan is in', 'In a tunnel']);
  await button(page, /^Whisper with .*1 unread/).click();
  expect(await transcript(page)).toEqual(['Are you there?']);

  await showPanel(page, 'Map');
  expect(await question(page).getAttribute('data-prompt')).toBe(plan);
  await answerOnPage(page, true);
  const revealed = (await emperor.events()).find(({ kind }) => kind === 'battle.revealed');
  await logLine(page, revealed.text).waitFor({ state: 'attached' });
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
});
