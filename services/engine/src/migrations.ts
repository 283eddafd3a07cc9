import { newerFormat } from '@sietch/platform';
import { GAME_FORMAT } from '@sietch/rules';

/** A saved match, whose other fields are as its format had them. */
export type Saved = { format: number } & Record<string, unknown>;

/** Changes a match, in place, into the next format. It imports nothing of the rules, which will have moved on. */
export type Migration = (saved: Saved) => void;

/** By the format that each reads. There is one for every format below `GAME_FORMAT`. */
export const MIGRATIONS: Record<number, Migration> = {};

/** A room is migrated each time that it is read, and is saved in the new format by its next commit. */
export function migrate(saved: Saved, migrations = MIGRATIONS, latest = GAME_FORMAT): Saved {
  if (saved.format > latest) throw newerFormat();
  while (saved.format !== latest) {
    const migration = migrations[saved.format];
    if (!migration) throw new Error(`There is no migration from format ${saved.format}`);
    migration(saved);
    saved.format++;
  }
  return saved;
}
