import type { LogEntry } from '@sietch/contracts';
import type { Game } from '../kernel/game';
import type { GameOptions } from '../new-game';
import { send, throughJson, type Command, type Subject } from './subject';
import { requireSame } from './violation';

const WHY = 'a replay from the seed and the commands differs from the game';

/** Deterministic: the seed and the commands reproduce the game. A replay builds no prompt that nobody answers. */
export class Recording {
  private readonly commands: Command[] = [];
  private readonly log: LogEntry[];

  constructor(
    private readonly rules: Subject,
    private readonly options: GameOptions,
    opening: LogEntry[],
  ) {
    this.log = throughJson(opening);
  }

  add(command: Command, events: LogEntry[]): void {
    // Copied, as an event may share objects with a game that goes on changing.
    const entry = throughJson({ command, events });
    this.commands.push(entry.command);
    this.log.push(...entry.events);
  }

  check(game: Game): void {
    const replay = this.rules.newGame(this.options);
    const log = throughJson(replay.events);
    for (const command of this.commands) log.push(...throughJson(send(this.rules, replay.game, command)));
    requireSame('Deterministic', WHY, 'events', log, this.log);
    requireSame('Deterministic', WHY, 'game', replay.game, game);
  }
}
