import type { JournalEntry, RoomEntry, Seat } from '@sietch/contracts';
import { columns } from '../columns';

const timeOf = (at: number): string => new Date(at).toISOString().replace(/\.\d+/, '');

/** A name is its player's own text, and some characters would turn the rest of a terminal's line around. */
const plain = (name: string): string => name.replace(/\p{Bidi_Control}/gu, '');

function seatInWords({ id, name, faction, bot }: Seat, { game }: RoomEntry): string {
  const notes = [faction, bot && `${bot} bot`, faction && game?.waitingFor.includes(faction) && 'awaited'].filter(
    Boolean,
  );
  return `${id} ${plain(name)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

export function roomsInWords(rooms: RoomEntry[]): string {
  const rows = rooms.map((room) => [
    room.code,
    room.state,
    timeOf(room.changedAt),
    room.game ? `${room.game.turn} ${room.game.phase}` : '',
    room.seats.map((seat) => seatInWords(seat, room)).join('; '),
  ]);
  return columns(['ROOM', 'STATE', 'CHANGED', 'TURN', 'SEATS'], rows).join('\n');
}

export function journalInWords(entries: JournalEntry[]): string {
  const rows = entries.map(({ at, by, action, room = '', detail = '' }) => [timeOf(at), by, action, room, detail]);
  return columns(['WHEN', 'FROM', 'ACTION', 'ROOM', 'DETAIL'], rows).join('\n');
}
