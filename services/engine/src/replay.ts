import type { LogEntry } from '@sietch/contracts';
import { apply, type Game, newGame, setOrders, takeUpAgain } from '@sietch/rules';
import type { Command } from './play';

export interface Replayed {
  /** The command's place in the log. */
  index: number;
  /** The game after it, which the next command changes in place. */
  game: Game;
  entries: LogEntry[];
}

/** Plays a room's log one command at a time, those that were later undone included. */
export function* replaying(commands: Command[]): Generator<Replayed> {
  const [first] = commands;
  if (!first || !('setup' in first)) throw new Error('The log does not begin with a set-up');
  const wanted = new Set(commands.flatMap((command) => ('undo' in command ? command.undo.keep : [])));
  const kept = new Map<number, string>();
  let { game, events: entries } = newGame(first.setup);

  for (const [index, command] of commands.entries()) {
    if ('reply' in command) entries = apply(game, command.faction, command.reply);
    else if ('orders' in command) entries = setOrders(game, command.faction, command.orders);
    else if ('undo' in command) {
      const [saved, latest] = [kept.get(command.undo.keep), game];
      if (!saved) throw new Error('The log goes back to a game that it never reached');
      game = JSON.parse(saved);
      entries = takeUpAgain(game, latest, command.undo.people);
    } else if (index > 0) throw new Error('The log has a second set-up');
    if (wanted.has(index + 1)) kept.set(index + 1, JSON.stringify(game));
    yield { index, game, entries };
  }
}

/** The game that a room's log leads to. */
export function replay(commands: Command[]): Game {
  let last: Game | undefined;
  for (const { game } of replaying(commands)) last = game;
  if (!last) throw new Error('The log is empty');
  return last;
}

/** The places in a log of the commands that no undo has taken back, in order. An undo is such a command too. */
export function standingIn(commands: Command[]): number[] {
  let standing: number[] = [];
  for (const [index, command] of commands.entries()) {
    if ('undo' in command) standing = standing.filter((place) => place < command.undo.keep);
    standing.push(index);
  }
  return standing;
}
