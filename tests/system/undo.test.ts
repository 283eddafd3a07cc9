import { randomUUID } from 'node:crypto';
import { decide } from '@sietch/bots';
import { ABSENT_AFTER_MS, completeRules, FACTION_IDS, MAX_UNDO_REQUESTS, MODULE_IDS } from '@sietch/contracts';
import { apply, awaited, decisionFor, newGame, takeUpAgain } from '@sietch/rules';
import { idleAnswer } from '@sietch/rules/testing';
import { type Client, startedRoom } from '../support/client';
import { replay } from '../support/inspector';
import { ageCalls, type Plantable, rewrite, startPlantable } from '../support/planting';
import { Socket } from '../support/socket';
import { until } from '../support/until';

let product: Plantable;
beforeAll(async () => {
  product = await startPlantable('--no-rate-limit');
});
afterAll(() => product.stop());

const asked = async (seat: Client) => (await seat.snapshot()).prompts.find(({ required }) => required);
const points = async (seat: Client) => (await seat.send('undoPoints')).body.points;
const offer = async (seat: Client) => (await seat.snapshot()).room.undo;

async function answer(seat: Client) {
  const prompt = await until('a question', () => asked(seat));
  await seat.post('command', { id: randomUUID(), prompt: prompt.id, answer: idleAnswer(prompt.form) });
  return prompt;
}

/** Both have yet to dial the first storm. */
async function atFirstStorm() {
  const people = await startedRoom(product.url, { people: ['emperor', 'guild'] });
  await until('the storm', async () => {
    if ((await people[0].snapshot()).game.public.phase === 'storm') return true;
    for (const seat of people) if (await asked(seat)) return void (await answer(seat));
  });
  return people;
}

async function expectToReplay({ code }: Client) {
  const { record, logs } = await product.store.dump(code);
  expect(replay(logs.commands.map((line) => JSON.parse(line)))).toEqual(JSON.parse(record.game).game);
}

it('goes back once everyone agrees, as a new commit in which no counter goes back', async () => {
  const [host, guest] = await atFirstStorm();
  const socket = await Socket.follow(guest);
  const before = await host.snapshot();
  const first = await answer(host);
  await host.post('orders', { orders: { storm: { do: 'ask' } } });
  await host.post('askUndo', { to: 'answer' });
  const { id, ...shown } = await offer(host.spectator);
  expect(shown).toEqual({
    ...{ to: 'answer', turn: 1, phase: 'storm', after: expect.any(Number), secretsSeen: false },
    ...{ by: host.seat, agreed: [host.seat] },
  });
  expect(await asked(host)).toBeUndefined();

  const [key, earlier] = [randomUUID(), await guest.events()];
  const { version } = await guest.post('voteUndo', { offer: id, agree: true }, { key });
  expect(await guest.post('voteUndo', { offer: id, agree: true }, { key })).toEqual({ version });
  const after = await host.snapshot();
  expect(after.game.public).toEqual(before.game.public);
  expect(after.game.private).toEqual({ ...before.game.private, orders: { storm: { do: 'ask' } } });
  expect(after.version).toBeGreaterThan(before.version);
  expect(await asked(host)).toEqual({ ...first, id: expect.not.stringMatching(`^${first.id}$`) });
  const again = await host.send('command', { id: 'old', prompt: first.id, answer: idleAnswer(first.form) });
  expect(again.body.code).toBe('stale-prompt');
  expect(await guest.events()).toEqual([...earlier, expect.objectContaining({ kind: 'undo.done' })]);
  await until('the update', () => socket.all('update').some((update) => update.version === version));
  expect(socket.all('snapshot')).toHaveLength(1);

  await answer(host);
  await answer(guest);
  await expectToReplay(host);
});

it('tells each seat alone how many of its private lines still hold', async () => {
  const [host] = await startedRoom(product.url, { people: ['emperor'], bots: ['guild'] });
  const secrets = async () => (await host.events()).filter(({ audience }) => audience);
  const dealt = await secrets();
  await answer(host);
  await host.post('askUndo', { to: 'answer' });
  expect((await secrets()).at(-1)).toMatchObject({ kind: 'undo.private', data: { after: dealt.length } });
});

it('ends an offer at one refusal, or when play shows a secret that it did not warn of', async () => {
  const [host, guest] = await atFirstStorm();
  await answer(host);
  await host.post('askUndo', { to: 'answer' });
  expect((await guest.send('askUndo', { to: 'phase' })).status).toBe(409);
  const { id } = await offer(guest);
  await guest.post('voteUndo', { offer: id, agree: false });
  expect([await offer(host), await asked(host)]).toEqual([undefined, undefined]);

  await host.post('askUndo', { to: 'answer' });
  expect((await guest.send('voteUndo', { offer: id, agree: true })).status).toBe(409);
  await answer(guest);
  expect(await offer(host)).toBeUndefined();
  expect((await points(host))[0]).toMatchObject({ to: 'answer', secretsSeen: true });
  expect((await host.send('askUndo', { to: 'answer', secretsSeen: false })).status).toBe(409);
});

it('says the same of what can be undone, whatever another seat has done in private', async () => {
  const [host, guest] = await atFirstStorm();
  const before = await points(host);
  // Nothing has happened in the Storm phase yet.
  expect(before).toMatchObject([{ to: 'answer' }, { to: 'phase', phase: 'setup' }]);
  await guest.post('orders', { orders: { storm: { do: 'ask' } } });
  expect(await points(host)).toEqual(before);
});

it("takes back a lone person's own answers at once, one by one, with all that bots did since", async () => {
  // Neither bot can reach three strongholds on turn 1, so the game outlasts four answers whatever is dealt.
  const [host] = await startedRoom(product.url, { people: ['emperor'], bots: ['guild', 'bene-gesserit'] });
  expect(await points(host)).not.toContainEqual(expect.objectContaining({ to: 'answer' }));
  expect((await host.send('askUndo', { to: 'answer' })).body.detail).toBe('There is nothing to take back.');
  const answered = [];
  while (answered.length < 4) answered.push(await answer(host));

  for (const { kind, title } of answered.slice(-3).reverse()) {
    await host.post('askUndo', { to: 'answer' });
    expect(await asked(host)).toMatchObject({ kind, title });
  }
  await answer(host);
  await until('a question', () => asked(host));
  const { turn, phase } = (await points(host))[1];
  await host.post('changePace', { botDelayMs: 60_000 });
  await host.post('askUndo', { to: 'phase' });
  expect((await host.snapshot()).game.public).toMatchObject({ turn, phase });
  await expectToReplay(host);
});

describe('when a seat goes to a bot', () => {
  async function threePeopleDeciding() {
    const people = await startedRoom(product.url, { people: ['emperor', 'guild', 'atreides'] });
    await answer(people[0]);
    await people[0].post('askUndo', { to: 'answer' });
    await people[1].post('voteUndo', { offer: (await offer(people[1])).id, agree: true });
    return people;
  }
  const leave = (seat: Client) => seat.post('giveToBot', {}, { seat: seat.seat });

  it.each([
    ['the asker', 0],
    ['the last to vote', 2],
  ])('an offer does not outlast %s', async (_who, place) => {
    const people = await threePeopleDeciding();
    await leave(people[place]);
    await until('the offer to end', async () => !(await offer(people[1])));
    expect((await people[1].events()).filter(({ kind }) => kind.startsWith('undo.'))).toMatchObject([
      { kind: 'undo.asked' },
      { text: 'A seat went to a bot, so the undo was dropped.' },
    ]);
  });

  it('its vote is not left to a newcomer, and its person keeps their latest orders', async () => {
    const [host, leaver, last] = await threePeopleDeciding();
    await leaver.post('orders', { orders: { storm: { do: 'ask' } } });
    await leave(leaver);
    await until('the vote to go', async () => (await offer(host)).agreed.length === 1);
    await host.post('changePace', { botDelayMs: 60_000 });
    await last.post('voteUndo', { offer: (await offer(last)).id, agree: true });
    expect((await leaver.snapshot()).game.private.orders).toEqual({ storm: { do: 'ask' } });
    await expectToReplay(host);
  });
});

it('gives whoever was called in that phase their whole time again', async () => {
  const [host, guest] = await startedRoom(product.url, { people: ['emperor', 'guild'] });
  await host.post('call', {}, { seat: guest.seat });
  await ageCalls(product.store, host.code, ABSENT_AFTER_MS.newcomer);
  await answer(host);
  await answer(guest);
  await host.post('askUndo', { to: 'answer' });
  await guest.post('voteUndo', { offer: (await offer(guest)).id, agree: true });

  const { body } = await host.send('giveToBot', {}, { seat: guest.seat });
  expect(body.detail).toBe('Guest 1 has 2 more minutes to answer the call.');
});

it('is refused, and changes nothing, once the log no longer leads to the game', async () => {
  const [host] = await startedRoom(product.url, { people: ['emperor'], bots: ['guild'] });
  await answer(host);
  await until('a question', () => asked(host));
  await until('the bot to answer', async () => !(await host.snapshot()).game.public.waitingFor.includes('guild'));
  await rewrite(product.store, host.code, ({ game }) => void (game.public.spice['oh-gap:10'] = 99));
  const before = await host.snapshot();

  expect((await host.send('askUndo', { to: 'answer' })).body).toMatchObject({
    status: 409,
    detail: expect.stringContaining('rules have been corrected'),
  });
  expect(await host.snapshot()).toEqual(before);
});

it('is refused to a spectator, and to a seat that has asked too often', async () => {
  const [host] = await atFirstStorm();
  expect((await host.spectator.send('undoPoints')).status).toBe(401);
  expect((await host.spectator.send('askUndo', { to: 'phase' })).status).toBe(401);
  await rewrite(product.store, host.code, (match) => void (match.undosAsked = { [host.seat]: MAX_UNDO_REQUESTS }));
  expect((await host.send('askUndo', { to: 'phase' })).body.detail).toMatch(/may ask for 100 undos/);
});

it.each([0, 6])('replays a log with undos at any question, with all modules and factions from %d', (first) => {
  const rules = completeRules({ mode: 'advanced', modules: [...MODULE_IDS] });
  const setup = { seed: 'a'.repeat(64), rules, factions: FACTION_IDS.slice(first, first + 6), bots: [] };
  let { game } = newGame(setup);
  const [log, saved, answered] = [[{ setup }] as object[], [JSON.stringify(game)], new Set()];
  while (log.length < 300 && awaited(game).length > 0) {
    if (log.length % 11 === 0) {
      const undo = { keep: log.length - 3, people: setup.factions.slice(0, 2) };
      const latest = game;
      game = JSON.parse(saved[undo.keep - 1]);
      takeUpAgain(game, latest, undo.people);
      log.push({ undo });
    } else {
      const [{ faction }] = awaited(game);
      const reply = decide('random', decisionFor(game, faction), String(log.length));
      expect(answered.has(reply.prompt)).toBe(false);
      answered.add(reply.prompt);
      apply(game, faction, reply);
      log.push({ faction, by: 'bot', reply });
    }
    saved.push(JSON.stringify(game));
  }
  expect(replay(log)).toEqual(JSON.parse(saved.at(-1)));
});
