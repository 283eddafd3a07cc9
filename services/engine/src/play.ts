import type { FactionId, LogEntry, OrderChanges, Reply } from '@sietch/contracts';
import { apply, type GameOptions, setOrders } from '@sietch/rules';
import type { Match } from './match';

/** A `clock` lets a brief reaction pass, and a `stand-in` is the bot that answers for a person who is out of time. */
type Author = 'person' | 'bot' | 'clock' | 'stand-in';

/** Back to the game that the log's first `keep` entries lead to, but for the standing orders of `people`. */
export interface Undo {
  keep: number;
  people: FactionId[];
}

/** An entry of a room's `commands` log. Replayed in order, they give the saved game. */
export type Command =
  | { setup: GameOptions }
  | { faction: FactionId; by: Author; reply: Reply }
  | { faction: FactionId; orders: OrderChanges }
  | { undo: Undo };

/** A command that has been applied, and what it caused; or only something to tell. */
export interface Played {
  command?: Command;
  entries: LogEntry[];
}

/** A line of the log that the rules know nothing of. */
export function notice({ game }: Match, line: Omit<LogEntry, 'turn' | 'phase'>): Played {
  return { entries: [{ turn: game.public.turn, phase: game.public.phase, ...line }] };
}

export function playReply({ game }: Match, faction: FactionId, by: Author, reply: Reply): Played {
  return { command: { faction, by, reply }, entries: apply(game, faction, reply) };
}

export function playOrders({ game }: Match, faction: FactionId, orders: OrderChanges): Played {
  return { command: { faction, orders }, entries: setOrders(game, faction, orders) };
}
