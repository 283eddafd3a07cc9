import type { ChatLine, FactionId, Seat, SeatId } from '@sietch/contracts';

/** The conversation that everyone reads. Each other one goes by the id of the seat whispered with. */
export const TABLE = 'table';

/** By conversation, the number of the last line that has been seen. */
export type ReadMarks = Record<string, number>;

export interface Conversation {
  id: string;
  name: string;
  faction: FactionId | null;
  /** Why nothing can be said in it. */
  closed?: string;
  lines: ChatLine[];
  unread: ChatLine[];
}

export function conversationOf({ from, to }: ChatLine, you: SeatId | null): string {
  if (to === null) return TABLE;
  return from === you ? to : from;
}

/** The table, each other person, and anyone who whispered before leaving. */
export function conversationsOf(
  chat: ChatLine[],
  seats: Seat[],
  you: SeatId | null,
  read: ReadMarks,
): [table: Conversation, ...whispers: Conversation[]] {
  const partners = you === null ? [] : seats.filter(({ id, bot }) => id !== you && !bot).map(({ id }) => id);
  const whispers = chat.filter(({ to }) => to !== null).map((line) => conversationOf(line, you));
  const gather = (id: string): Conversation => {
    const lines = chat.filter((line) => conversationOf(line, you) === id);
    // Whoever answers has read what came before, on whichever device.
    const seen = Math.max(read[id] ?? 0, lines.findLast(({ from }) => from === you)?.n ?? 0);
    const heard = { id, lines, unread: lines.filter(({ n }) => n > seen) };
    if (id === TABLE) return { ...heard, name: 'Everyone', faction: null };
    const seat = seats.find((candidate) => candidate.id === id);
    if (seat) return { ...heard, name: seat.name, faction: seat.faction };
    const name = lines.find(({ from }) => from === id)?.name ?? 'A guest';
    return { ...heard, name, faction: null, closed: `${name} has left the table.` };
  };
  return [gather(TABLE), ...[...new Set([...partners, ...whispers])].map(gather)];
}
