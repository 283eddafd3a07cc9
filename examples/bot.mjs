// A whole bot, on the public API alone. It joins a room, and plays its seat to the end.
//
//   node examples/bot.mjs http://127.0.0.1:3000 ROOMCODE
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

const [server, code, name = 'Example bot'] = process.argv.slice(2);
if (!code) throw new Error('Give the address of a server, and the code of a room.');
let token;

/** Sends the same request until it has an answer. That is safe: a POST with one key or id counts once. */
async function call(path, body) {
  const headers = { 'content-type': 'application/json', 'idempotency-key': randomUUID() };
  if (token) headers.authorization = `Bearer ${token}`;
  const request = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) };
  for (;;) {
    const response = await fetch(`${server}/api/v1/rooms/${code}${path}`, request).catch(() => null);
    const reply = await response?.json().catch(() => null);
    if (reply && response.ok) return reply;
    if (reply && ![429, 503].includes(response.status)) throw Object.assign(new Error(reply.detail), reply);
    console.error(reply?.detail ?? `No answer from ${server}.`);
    await sleep(1000 * Number(response?.headers.get('retry-after') ?? 1));
  }
}

/** The strategy: how much it likes an option. Chance breaks ties, so that it never goes round in circles. */
function appeal({ id, ref = '' }) {
  const isStronghold = /arrakeen|carthag|sietch/.test(ref);
  return Math.random() + (isStronghold ? 2 : 0) + (id === 'call' ? 5 : 0) - (['back', 'hold'].includes(id) ? 5 : 0);
}

/** Takes half of what it may, the cheapest first, within the budget. */
function countsFor({ slots, min, max, budget = Infinity }) {
  const counts = {};
  let wanted = Math.max(min, Math.ceil(max / 2));
  for (const { id, max: most, cost = 0 } of slots.toSorted((a, b) => (a.cost ?? 0) - (b.cost ?? 0))) {
    counts[id] = Math.min(wanted, most, cost > 0 ? Math.floor(budget / cost) : Infinity);
    wanted -= counts[id];
    budget -= counts[id] * cost;
  }
  return counts;
}

/** A form lists exactly the legal answers, so this needs to know no rule. A chosen option may bring more fields. */
function fill(form, answer = {}) {
  for (const field of form) {
    const ranked = (field.options ?? []).map((option) => [appeal(option), option]).sort(([a], [b]) => b - a);
    const chosen = ranked.slice(0, field.type === 'choice' ? 1 : field.min).map(([, option]) => option);
    if (field.type === 'choice') answer[field.name] = chosen[0].id;
    if (field.type === 'subset') answer[field.name] = chosen.map(({ id }) => id);
    if (field.type === 'number') answer[field.name] = field.default ?? field.min;
    if (field.type === 'counts') answer[field.name] = countsFor(field);
    if (field.type === 'text') answer[field.name] = '?';
    for (const option of chosen) fill(option.fields ?? [], answer);
  }
  return answer;
}

({ token } = await call('/seats', { name }));
await call('/ready', { ready: true });
console.log(`Seated in ${code}. Waiting for the host to start.`);

let snapshot = await call('');
while (snapshot.room.status !== 'finished') {
  const prompt = snapshot.prompts.find(({ required }) => required);
  if (prompt) {
    await call('/commands', { id: randomUUID(), prompt: prompt.id, answer: fill(prompt.form) }).catch((error) => {
      // Another seat acted first, and the question has gone or changed. The next snapshot has the new one.
      if (!['stale-prompt', 'illegal-answer'].includes(error.code)) throw error;
    });
  } else if (snapshot.room.seats.some(({ id, ready }) => id === snapshot.you && !ready)) {
    // A change of the rules in the lobby clears readiness.
    if (snapshot.room.status === 'lobby') await call('/ready', { ready: true });
  }
  snapshot = await call(`?after=${snapshot.version}`);
}
console.log(`I played ${snapshot.game.private.faction}. Winners: ${snapshot.game.public.winners.join(', ')}.`);
