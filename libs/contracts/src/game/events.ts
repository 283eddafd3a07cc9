import { z } from 'zod';
import { Count, FactionId, Phase } from './ids';

/** A line of the log, as the rules write it. */
export const LogEntry = z.object({
  turn: Count,
  phase: Phase,
  kind: z.string(),
  text: z.string(),
  /** The id of the rule that caused it. */
  rule: z.string().optional(),
  /** The faction that it is mainly about. */
  faction: FactionId.optional(),
  /** The same facts for programs; the keys depend on `kind`. */
  data: z.record(z.string(), z.unknown()).optional(),
  /** The only factions that are told. Absent when the whole table is. */
  audience: z.array(FactionId).optional(),
});
export type LogEntry = z.infer<typeof LogEntry>;

/** A line of one viewer's log. `n` counts from 1 for that viewer, without gaps. */
export const GameEvent = LogEntry.extend({ n: z.int().min(1) }).meta({ id: 'GameEvent' });
export type GameEvent = z.infer<typeof GameEvent>;
