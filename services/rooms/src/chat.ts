import { type ChatLine, type ChatPage, Refusal, type SayBody, type SeatId, type ViewerId } from '@sietch/contracts';
import { describeOwn, type Table, type TableSeat } from '@sietch/platform';

// Each line is stored once, and numbered for each reader as it is read, so that no gap betrays a whisper.

/** Whispers count only against their sender: a limit for the whole room would tell of other people's. */
export const CHAT_LIMITS = { fromASeat: 2000, toTheTable: 10_000 };

const PAGE_SIZE = 200;

type StoredLine = Omit<ChatLine, 'n'>;

function listenerAt(table: Table, speaker: TableSeat, id: SeatId): TableSeat {
  const listener = table.seats.find((seat) => seat.id === id);
  if (!listener) throw new Refusal('conflict', 'Nobody has that seat now.', 'to');
  if (listener === speaker) throw new Refusal('conflict', 'Whisper to another seat, or keep a note.', 'to');
  if (listener.tokenHash === null) throw new Refusal('conflict', `${listener.name} is a bot, and cannot read.`, 'to');
  return listener;
}

/** Counts a line in for each of its readers, and returns it to be stored. */
export function speak(table: Table, speaker: TableSeat, { text, to = null }: SayBody): StoredLine {
  const { linesSent = 0 } = speaker;
  const { chatLines = 0 } = table;
  if (linesSent >= CHAT_LIMITS.fromASeat) {
    throw new Refusal('conflict', `Your seat has sent the ${CHAT_LIMITS.fromASeat} lines that a room keeps for it.`);
  }
  if (to !== null) {
    for (const seat of [speaker, listenerAt(table, speaker, to)]) seat.whispers = (seat.whispers ?? 0) + 1;
  } else if (chatLines >= CHAT_LIMITS.toTheTable) {
    throw new Refusal('conflict', `The table's chat is full, at ${CHAT_LIMITS.toTheTable} lines.`);
  } else table.chatLines = chatLines + 1;
  speaker.linesSent = linesSent + 1;
  return { at: new Date().toISOString(), from: speaker.id, name: speaker.name, to, text };
}

/** It ends within `table`'s count, as a later line may be a whisper to somebody who has taken the seat since. */
export function pageOf(log: string[], table: Table, viewer: ViewerId, after: number): ChatPage {
  let inherited = table.seats.find(({ id }) => id === viewer)?.whispersBefore ?? 0;
  const lines = log
    .map((text): StoredLine => JSON.parse(text))
    .filter(({ from, to }) => to === null || ((to === viewer || from === viewer) && --inherited < 0))
    .slice(after, Math.min(after + PAGE_SIZE, describeOwn(table, viewer).chatLines))
    .map((line, index) => ({ ...line, n: after + index + 1 }));
  return { lines, next: after + lines.length };
}
