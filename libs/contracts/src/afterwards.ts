import { z } from 'zod';
import { type GameEvent, LogEntry } from './game/events';
import { Count } from './game/ids';
import type { Shields, View } from './game/state';
import { PatchOperation } from './live';
import type { Snapshot } from './room';

/** One moment of a finished game, with every shield lifted. */
export interface Scene extends Omit<View, 'private'> {
  secrets: Shields;
}

export const ReplayStep = z.object({
  /** Turns the scene before it into its own. The first applies to `{}`. */
  patch: z.array(PatchOperation),
  /** All that was told, in private too. */
  entries: z.array(LogEntry),
});
export type ReplayStep = z.infer<typeof ReplayStep>;

export const ReplayPage = z
  .object({
    steps: z.array(ReplayStep),
    next: Count,
    /** Until then, ask again, even after a page with no steps: the game is still being played through. */
    done: z.boolean(),
    /** On the last page: why the steps are not the whole game as it was played. */
    warning: z.string().optional(),
  })
  .meta({ id: 'ReplayPage' });
export type ReplayPage = z.infer<typeof ReplayPage>;

/** The log's lines are in the server's saved format, which is no part of the protocol. None means the end. */
export const CommandPage = z
  .object({ commands: z.array(z.record(z.string(), z.unknown())), next: Count })
  .meta({ id: 'CommandPage' });
export type CommandPage = z.infer<typeof CommandPage>;

export const GAME_FILE_FORMAT = 1;

/** A download: one viewer's game, without chat or notes. */
export interface GameFile {
  sietch: 'game';
  format: number;
  at: string;
  snapshot: Omit<Snapshot, 'own'>;
  events: GameEvent[];
  /** Only once the game is over, since they give away every secret. */
  commands?: CommandPage['commands'];
}
