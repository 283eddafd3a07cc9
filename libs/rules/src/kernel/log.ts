import type { FactionId, LogEntry } from '@sietch/contracts';
import type { Game } from './game';

type Details = Pick<LogEntry, 'faction' | 'data'>;

/** A name that ends in a full stop, as "Guild Rep." does, lends it to the sentence. */
const punctuated = (text: string): string => (text.endsWith('..') ? text.slice(0, -1) : text);

/** Tells the whole table. */
export function log(game: Game, kind: string, rule: string, text: string, details?: Details): void {
  game.outbox.push({
    turn: game.public.turn,
    phase: game.public.phase,
    kind,
    rule,
    text: punctuated(text),
    ...details,
  });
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
  game.outbox.push({
    turn: game.public.turn,
    phase: game.public.phase,
    kind,
    rule,
    text: punctuated(text),
    ...details,
    audience,
  });
}
