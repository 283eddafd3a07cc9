import type { FactionId, LogEntry, OrderChanges, Reply } from '@sietch/contracts';
import { apply, type Game, type GameOptions, newGame, setOrders } from '@sietch/rules';
import type { Match } from './match';

type Author = 'person' | 'bot' | 'clock';

/** An entry of a room's `commands` log. Replayed in order, they give the saved game. */
export type Command =
  | { setup: GameOptions }
  | { faction: FactionId; by: Author; reply: Reply }
  | { faction: FactionId; orders: OrderChanges };

/** A command that has been applied, and what it caused. */
export interface Played {
  command: Command;
  entries: LogEntry[];
}

export function playReply({ game }: Match, faction: FactionId, by: Author, reply: Reply): Played {
  return { command: { faction, by, reply }, entries: apply(game, faction, reply) };
}

export function playOrders({ game }: Match, faction: FactionId, orders: OrderChanges): Played {
  return { command: { faction, orders }, entries: setOrders(game, faction, orders) };
}

/** The game that a room's log leads to. */
export function replay([first, ...rest]: Command[]): Game {
  if (!first || !('setup' in first)) throw new Error('The log does not begin with a set-up');
  const { game } = newGame(first.setup);
  for (const command of rest) {
    if ('reply' in command) apply(game, command.faction, command.reply);
    else if ('orders' in command) setOrders(game, command.faction, command.orders);
    else throw new Error('The log has a second set-up');
  }
  return game;
}
