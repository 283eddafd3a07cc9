import { decide, quickReply } from '@sietch/bots';
import type { CardId, FactionId, OrderChanges, Reply } from '@sietch/contracts';
import { apply, awaited, decisionFor, type Game, setOrders, triggersFor } from '@sietch/rules';
import { findPosition, plant, type Plantable, startPlantable } from '../support/planting';
import { Socket } from '../support/socket';

const SUSPECTS: FactionId[] = ['emperor', 'guild'];
const WITNESSES = ['atreides', 'bene-gesserit', 'fremen', 'spectator'] as const;
const LAST_TURN = 2;

let product: Plantable;

beforeAll(async () => {
  product = await startPlantable();
});
afterAll(() => product.stop());

/** The first storm, with a Karama in one suspect's hand and a Baliset in the other's. Both ask at every window. */
function dealt(holder: FactionId): Game {
  const inDeck = (game: Game) =>
    ['karama', 'baliset'].every((card) => game.sealed.treachery.deck.some((one) => one === card));
  const { next: game } = findPosition(
    ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild'],
    (reached) => reached.public.turn === 1 && inDeck(reached),
  );
  const { deck } = game.sealed.treachery;
  const places = [deck.indexOf('karama'), deck.indexOf('baliset')];
  for (const [index, suspect] of SUSPECTS.entries()) {
    const card: CardId = suspect === holder ? 'karama' : 'baliset';
    [deck[places[index]]] = game.private[suspect]?.hand.splice(0, 1, card) ?? [];
    setOrders(game, suspect, Object.fromEntries(triggersFor(game, suspect).map(({ id }) => [id, { do: 'ask' }])));
  }
  return game;
}

/** The suspects do the least that they may, so the table has no fair way to tell their hands apart. */
function replyOf(game: Game, faction: FactionId): Reply {
  const decision = decisionFor(game, faction);
  const asked = { ...decision, prompts: decision.prompts.filter(({ required }) => required) };
  const { prompt, answer } = SUSPECTS.includes(faction)
    ? quickReply(asked)
    : decide('easy', asked, asked.prompts[0].id);
  return { prompt, answer };
}

/** Plays the first turns through the gateway, and returns all that each witness was sent. */
async function witness(holder: FactionId) {
  const game = dealt(holder);
  const seats = await plant(product.url, product.store, game, { reactMs: 600_000 });
  const sockets = await Promise.all(WITNESSES.map((name) => Socket.follow(seats[name])));
  const acks: Record<string, number[]> = {};
  let temptations = 0;

  for (let id = 0; game.public.turn <= LAST_TURN; id++) {
    const [{ faction }] = awaited(game);
    const [prompt] = decisionFor(game, faction).prompts;
    if (faction === holder && prompt.kind === 'window' && JSON.stringify(prompt.form).includes('card:karama')) {
      // Only the holder wavers, which its own version counts and nobody else's may.
      temptations++;
      for (const order of ['brief', 'ask'] as const) {
        const orders: OrderChanges = { storm: { do: order } };
        await seats[holder].post('orders', { orders });
        setOrders(game, holder, orders);
      }
    }
    const reply = replyOf(game, faction);
    apply(game, faction, reply);
    // The result shows every hand, so a command that ends the game is never sent.
    if (game.public.winners.length > 0) break;
    const { version } = await seats[faction].post('command', { id: String(id), ...reply });
    (acks[faction] ??= []).push(version);
  }
  expect(temptations).toBeGreaterThan(0);
  expect(game.private[holder]?.hand).toContain('karama');

  // The room's code and the wall clock are the only things that two rooms cannot share.
  const plain = (text: string) =>
    text.replaceAll(seats.spectator.code, 'CODE').replace(/"expiresAt":"[^"]+"/g, '"expiresAt":""');
  return Promise.all(
    WITNESSES.map(async (name, index) => {
      const last = await seats[name].snapshot();
      await sockets[index].reach(last.version);
      await sockets[index].close();
      return { name, messages: sockets[index].texts.map(plain), acks: acks[name], last: plain(JSON.stringify(last)) };
    }),
  );
}

it('sends every other seat and a spectator the same messages, whoever holds a Karama', async () => {
  const [first, second] = [await witness('emperor'), await witness('guild')];

  for (const { messages } of first) expect(messages.length).toBeGreaterThan(20);
  expect(second).toEqual(first);
});
