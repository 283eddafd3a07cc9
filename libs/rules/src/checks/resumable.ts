import type { LogEntry } from '@sietch/contracts';
import type { Game } from '../kernel/game';
import { send, throughJson, type Command, type Subject } from './subject';
import { requireSame } from './violation';

const WHY = 'a game that is saved and loaded at every question differs from one that never is';

/** Events are compared after every command. A difference in the state lasts, so it can wait. */
const COMMANDS_BETWEEN_COMPARISONS = 10;

/** Resumable: follows a game that is never saved with a copy that is saved and loaded at every question. */
export class SavedCopy {
  private saved: string;
  private commands = 0;

  constructor(
    private readonly rules: Subject,
    game: Game,
  ) {
    this.saved = JSON.stringify(game);
  }

  /** A fresh copy of the game as it stands, to try things on. */
  load(): Game {
    return JSON.parse(this.saved) as Game;
  }

  /** Takes the command that `game` has just taken, with the events that it caused there. */
  follow(command: Command, game: Game, events: LogEntry[]): void {
    const loaded = this.load();
    requireSame('Resumable', WHY, 'events', send(this.rules, loaded, throughJson(command)), events);
    this.saved = JSON.stringify(loaded);
    const due = ++this.commands % COMMANDS_BETWEEN_COMPARISONS === 0 || game.public.result !== null;
    if (due && this.saved !== JSON.stringify(game)) requireSame('Resumable', WHY, 'game', loaded, game);
  }
}
