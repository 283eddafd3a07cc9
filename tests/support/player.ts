import { randomUUID } from 'node:crypto';
import { quickReply } from '@sietch/bots';
import type { CommandBody, Snapshot } from '@sietch/contracts';
import type { Client } from './client';

export const isAsked = (snapshot: Snapshot) => snapshot.prompts.some((prompt) => prompt.required);
export const isOver = (snapshot: Snapshot) => snapshot.room.status === 'finished';

/** A legal answer to the seat's required prompt, under a new id. */
export function commandFor({ game, prompts, triggers }: Snapshot): CommandBody {
  if (!game?.private) throw new Error('Only a seat in a game is asked anything');
  const { prompt, answer } = quickReply({ public: game.public, private: game.private, prompts, triggers, steps: [] });
  return { id: randomUUID(), prompt, answer };
}

/** Long-polls until the viewer's snapshot meets a condition. */
export async function watchUntil(client: Client, done: (snapshot: Snapshot) => boolean): Promise<Snapshot> {
  let snapshot = await client.snapshot();
  while (!done(snapshot)) snapshot = await client.snapshot(snapshot.version);
  return snapshot;
}

/** Plays a seat by HTTP, through any outage, and returns the commands that were acknowledged. */
export async function playUntil(
  client: Client,
  done: (snapshot: Snapshot) => boolean = isOver,
): Promise<CommandBody[]> {
  const acknowledged: CommandBody[] = [];
  for (;;) {
    const snapshot = await watchUntil(client, (seen) => done(seen) || isAsked(seen));
    if (done(snapshot)) return acknowledged;
    const command = commandFor(snapshot);
    const { status, body } = await client.persist('command', command);
    // A bot's any-time action may cover the prompt or change its form, but then the snapshot has changed too.
    const overtaken = status !== 200 && status < 500 && (await client.snapshot()).version > snapshot.version;
    if (status === 200) acknowledged.push(command);
    else if (!overtaken) throw new Error(`A legal answer was refused: ${JSON.stringify(body)}`);
  }
}
