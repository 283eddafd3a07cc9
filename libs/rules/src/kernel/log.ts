import type { FactionId, LogEntry } from '@sietch/contracts';
import type { Game } from './game';

type Details = Pick<LogEntry, 'faction' | 'data'>;

/** Tells the whole table. */
export function log(game: Game, kind: string, rule: string, text: string, details?: Details): void {
  game.outbox.push({ turn: game.public.turn, phase: game.public.phase, kind, rule, text, ...details });
}

/** Tells only the audience. */
export function tell(
  game: Game,
  audience: FactionId[],
  kind: string,
  rule: string,
  text: string,
  details?: Details,
): void {
  game.outbox.push({ turn: game.public.turn, phase: game.public.phase, kind, rule, text, ...details, audience });
}
