import { Refusal, type FactionId, type LogEntry, type OrderChanges, type Problem, type Reply } from '@sietch/contracts';
import type { Game } from '../kernel/game';
import { awaited } from '../kernel/prompts';
import { apply, decisionFor, newGame, setOrders, viewOf } from '../play';

/** All that a server calls. The checks reach the rules only through this, so a test can hand them faulty ones. */
export const RULES = { newGame, apply, setOrders, viewOf, decisionFor, awaited };
export type Subject = typeof RULES;

export type Command = { faction: FactionId } & ({ reply: Reply } | { orders: OrderChanges });

export function send(rules: Subject, game: Game, command: Command): LogEntry[] {
  return 'reply' in command
    ? rules.apply(game, command.faction, command.reply)
    : rules.setOrders(game, command.faction, command.orders);
}

/** Sends a command that ought to be refused. Returns null if it was not. */
export function refusalOf(rules: Subject, game: Game, command: Command): Problem | null {
  try {
    send(rules, game, command);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
}

/** What is left of a value after the store or the wire. */
export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
