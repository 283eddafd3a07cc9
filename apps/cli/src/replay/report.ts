import { Refusal } from '@sietch/contracts';
import { Breakdown, retracing } from '@sietch/engine';
import { PHASE_NAMES } from '@sietch/rules';
import type { SavedGame } from './read';

/** How much of the log is shown before a failure. */
const LEAD_UP = 5;

/** A file comes from a stranger, and must not steer the terminal. */
const say = (line: string): void => console.log(line.replace(/(?!\n)\p{Cc}/gu, '\uFFFD'));

function explain({ code, commands = [] }: SavedGame, breakdown: Breakdown, leadUp: string[]): void {
  const { index, moment, message, cause } = breakdown;
  if (index === null) {
    return say(`${code}: all ${commands.length} commands are accepted, but lead to another game. ${message}`);
  }
  say(`${code}: command ${index + 1} of ${commands.length} fails, in ${moment}. ${message}`);
  for (const line of leadUp) say(`  after    ${line}`);
  say(`  command  ${JSON.stringify(commands[index] ?? null)}`);
  if (cause instanceof Error && !(cause instanceof Refusal)) say(cause.stack ?? '');
}

/** Plays a game through today's rules, prints what came of it, and tells whether it is the game that was saved. */
export function report(saved: SavedGame, withLog: boolean): boolean {
  const { code, table, commands } = saved;
  const standing = `${PHASE_NAMES[table.phase]} of turn ${Math.max(1, table.turn)}`;
  if (!commands) {
    say(`${code}: saved in ${standing}, while the game ran, so it holds one viewer's table and log, and no commands.`);
    say(`To replay it, download it again once it is over, or have the operator run: sietch admin export ${code} FILE`);
    return false;
  }
  const told: string[] = [];
  try {
    for (const { index, entries } of retracing(commands, table)) {
      for (const { text, audience } of entries) {
        const line = audience ? `${text} (to ${audience.join(', ')})` : text;
        if (withLog) say(`${String(index + 1).padStart(5)}  ${line}`);
        else told.push(line);
      }
    }
  } catch (error) {
    if (!(error instanceof Breakdown)) throw error;
    explain(saved, error, told.slice(-LEAD_UP));
    return false;
  }
  say(`${code}: all ${commands.length} commands replay. ${table.result?.text ?? `The game stands in ${standing}.`}`);
  return true;
}
