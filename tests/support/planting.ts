import { createHash } from 'node:crypto';
import { decide } from '@sietch/bots';
import { completeRules, type FactionId, type Reply } from '@sietch/contracts';
import { fingerprintOf, type Match, summaryOf } from '@sietch/engine';
import { LmdbStore, type RoomStore, type Table } from '@sietch/platform';
import { apply, awaited, decisionFor, type Game, newGame, promptsFor } from '@sietch/rules';
import { type Client, type Seating, startedRoom } from './client';
import { type Embedded, startEmbedded } from './product';
import { until } from './until';

// Positions reach the product the way a saved game does: through its store.

export type Plantable = Embedded & { store: RoomStore };

/** The embedded server, and a second handle on its store. */
export async function startPlantable(...args: string[]): Promise<Plantable> {
  const product = await startEmbedded(...args);
  const store = LmdbStore.open(product.data);
  return { ...product, store, stop: () => store.close().finally(product.stop) };
}

export interface Position {
  game: Game;
  /** The answer that leads from `game` to what was looked for, which is `next`. */
  move: { faction: FactionId; reply: Reply };
  next: Game;
}

const MOST_SEEDS = 200;

/** Plays seeded games, with nobody giving a standing order, until an answer leads to a game that is `wanted`. */
export function findPosition(factions: FactionId[], wanted: (game: Game) => boolean): Position {
  for (let attempt = 0; attempt < MOST_SEEDS; attempt++) {
    const seed = createHash('sha256').update(String(attempt)).digest('hex');
    const { game } = newGame({ seed, rules: completeRules(), factions, bots: [] });
    for (let turn = 0; awaited(game).length > 0; turn++) {
      const [{ faction }] = awaited(game);
      const { prompt, answer } = decide('easy', decisionFor(game, faction), `${seed}/${turn}`);
      const before = JSON.stringify(game);
      apply(game, faction, { prompt, answer });
      if (wanted(game)) return { game: JSON.parse(before), move: { faction, reply: { prompt, answer } }, next: game };
    }
  }
  throw new Error(`None of ${MOST_SEEDS} games reached the position`);
}

/** The kinds of the required prompts that are open, one for each seat that is asked. */
export function askedKinds(game: Game): string[] {
  return awaited(game).map(
    ({ faction, prompt }) => promptsFor(game, faction).find(({ id }) => id === prompt)?.kind ?? '',
  );
}

/** Changes a room's match without anything being published, as if an engine had died just after committing. */
export async function rewrite(store: RoomStore, code: string, change: (match: Match) => void, due?: number) {
  const { record } = await store.load(code);
  if (!record?.game) throw new Error(`Room ${code} has no game`);
  const match: Match = JSON.parse(record.game);
  const { game } = match;
  change(match);
  const { version, format } = record;
  // The rooms service knows a new position only by its summary. A game that was spoiled in place keeps its old one.
  const summary = match.game === game ? undefined : JSON.stringify(summaryOf(match));
  if (!(await store.commit(code, { version, format, game: JSON.stringify(match), summary, due }))) {
    throw new Error(`Room ${code} is still being played`);
  }
}

/** Changes a room's table without anything being published. */
export async function rewriteTable(store: RoomStore, code: string, change: (table: Table) => unknown): Promise<void> {
  await until('a quiet moment in the room', async () => {
    const { record } = await store.load(code);
    if (!record) throw new Error(`There is no room ${code}`);
    const table: Table = JSON.parse(record.table);
    change(table);
    return store.commit(code, { version: record.version, format: record.format, table: JSON.stringify(table) });
  });
}

/** As if every call to an absent seat had been made this much earlier. Followers learn of it at the next audit. */
export const ageCalls = (store: RoomStore, code: string, ms: number) =>
  rewriteTable(store, code, (table) => {
    for (const { call } of table.seats) if (call) call.at = new Date(Date.parse(call.at) - ms).toISOString();
    table.revision++;
  });

export function standAt(match: Match, game: Game): void {
  match.game = game;
  for (const [seat, faction] of Object.entries(match.factions)) {
    match.promptsSent[seat] = promptsFor(game, faction).map(fingerprintOf);
  }
}

export type Seats = Record<FactionId, Client> & { spectator: Client };

/** A started room of people, one for each faction of `game`, that stands at `game`. */
export async function plant(
  url: string,
  store: RoomStore,
  game: Game,
  pace: Omit<Seating, 'people'> = {},
): Promise<Seats> {
  const factions = game.public.order.toSorted();
  const people = await startedRoom(url, { people: factions, rules: game.public.rules, ...pace });
  await rewrite(store, people[0].code, (match) => standAt(match, game));
  const seats = Object.fromEntries(factions.map((faction, index) => [faction, people[index]]));
  return { ...seats, spectator: people[0].spectator } as Seats;
}
