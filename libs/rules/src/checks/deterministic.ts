import type { LogEntry } from '@sietch/contracts';
import type { Game } from '../kernel/game';
import type { GameOptions } from '../new-game';
import { send, type Command, type Subject } from './subject';
import { requireSame } from './violation';

const WHY = 'a replay from the seed and the commands differs from the game';

/** Kept as text, since an event may share objects with a game that goes on changing. */
function requireLogged(logged: string, events: LogEntry[]): void {
  if (JSON.stringify(events) !== logged) requireSame('Deterministic', WHY, 'events', events, JSON.parse(logged));
}

/** Deterministic: the seed and the commands reproduce the game. A replay builds no prompt that nobody answers. */
export class Recording {
  private readonly opening: string;
  private readonly entries: { command: string; events: string }[] = [];

  constructor(
    private readonly rules: Subject,
    private readonly options: GameOptions,
    opening: LogEntry[],
  ) {
    this.opening = JSON.stringify(opening);
  }

  add(command: Command, events: LogEntry[]): void {
    this.entries.push({ command: JSON.stringify(command), events: JSON.stringify(events) });
  }

  check(game: Game): void {
    const replay = this.rules.newGame(this.options);
    requireLogged(this.opening, replay.events);
    for (const { command, events } of this.entries) {
      requireLogged(events, send(this.rules, replay.game, JSON.parse(command) as Command));
    }
    requireSame('Deterministic', WHY, 'game', replay.game, game);
  }
}
