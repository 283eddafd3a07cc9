import { randomUUID } from 'node:crypto';
import type { Answer, CardId, FactionId, Field, Prompt } from '@sietch/contracts';
import { LmdbStore } from '@sietch/platform';
import type { Client } from '../support/client';
import type { Embedded } from '../support/product';
import { until } from '../support/until';

function idleAnswer(form: Field[]): Answer {
  return Object.assign(
    {},
    ...form.map((field) => {
      if (field.type === 'number') return { [field.name]: field.min };
      if (field.type !== 'choice') throw new Error(`An idle seat cannot fill in ${field.label}`);
      const option = field.options.find(({ id }) => ['pass', 'skip', 'done'].includes(id)) ?? field.options[0];
      return { [field.name]: option.id, ...idleAnswer(option.fields ?? []) };
    }),
  );
}

/** Has every seat do as little as it can, until the first of them is asked the wanted question. */
export function idleUntil(seats: Client[], wanted: (prompt: Prompt) => boolean): Promise<Prompt> {
  return until('the wanted question', async () => {
    for (const seat of seats) {
      const prompt = (await seat.snapshot()).prompts.find(({ required }) => required);
      if (!prompt) continue;
      if (seat === seats[0] && wanted(prompt)) return prompt;
      await seat.post('command', { id: randomUUID(), prompt: prompt.id, answer: idleAnswer(prompt.form) });
    }
  });
}

/** Moves every copy of a card from the deck to a hand, in the saved game. No page may be following it yet. */
export async function plant({ data }: Embedded, code: string, faction: FactionId, card: CardId): Promise<void> {
  const store = LmdbStore.open(data);
  try {
    await until('the planted game to be saved', async () => {
      const { record } = await store.load(code);
      const match = JSON.parse(record.game);
      const { public: table, private: secrets, sealed } = match.game;
      secrets[faction].hand.push(...sealed.treachery.deck.filter((id) => id === card));
      sealed.treachery.deck = sealed.treachery.deck.filter((id) => id !== card);
      table.treachery.deck = sealed.treachery.deck.length;
      table.factions[faction].handSize = secrets[faction].hand.length;
      return store.commit(code, { version: record.version, format: record.format, game: JSON.stringify(match) });
    });
  } finally {
    await store.close();
  }
}
