import { bytesToHex } from '@noble/hashes/utils';
import { sha256 } from '@noble/hashes/sha2';
import { completeRules, type Decision, type FactionId, type Reply, type RulesInput } from '@sietch/contracts';
import { apply, awaited, decisionFor, newGame, type Game } from '@sietch/rules';
import type { TestTable } from '@sietch/rules/testing';
import { decide } from '../decide';

export type Level = Parameters<typeof decide>[0];

/** Several times what a game takes. */
const MOST_COMMANDS = 8000;

/** Plays a seeded game to its end. A refused reply throws. */
export function playGame(
  seed: string,
  rules: RulesInput,
  factions: readonly FactionId[],
  replyTo: (decision: Decision, seed: string) => Reply,
): Game {
  const { game } = newGame({ seed: bytesToHex(sha256(seed)), rules: completeRules(rules), factions });
  for (let count = 0; count < MOST_COMMANDS; count++) {
    const [next] = awaited(game);
    if (!next) return game;
    apply(game, next.faction, replyTo(decisionFor(game, next.faction), `${seed}/${count}`));
  }
  throw new Error(`Game ${seed} did not end.`);
}

/** Lets a bot answer for a seat of a scenario once. */
export function botAnswers(table: TestTable, faction: FactionId, level: Level = 'medium', seed = ''): Reply {
  const reply = decide(level, decisionFor(table.game, faction), `${seed}/${table.events.length}`);
  table.send((game) => apply(game, faction, reply));
  return reply;
}

/** Lets a bot answer for a seat for as long as it is asked in the current phase. */
export function botPlays(table: TestTable, faction: FactionId, level: Level = 'medium'): TestTable {
  const { phase } = table.public;
  while (table.public.phase === phase && table.seats[faction].asked) botAnswers(table, faction, level);
  return table;
}
