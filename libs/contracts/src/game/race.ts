import { z } from 'zod';
import { Count, FactionId, TerritoryId } from './ids';

/** One way for a side to win at a Mentat Pause, and how far along it the side is. */
export const VictoryPath = z.object({
  rule: z.string(),
  /** What is counted, in the plural. */
  counts: z.string(),
  /** The names of those that the side has. */
  held: z.array(z.string()),
  needed: Count,
});
export type VictoryPath = z.infer<typeof VictoryPath>;

/** `how` ends the sentence that begins "The Guild would win". */
const Claim = z.object({ winners: z.array(FactionId), rule: z.string(), how: z.string() });

/** Who is close to winning, by public facts alone: a prediction is no part of it. */
export const Race = z
  .object({
    /** The closest first. A side's first path is the usual one, by strongholds. */
    sides: z.array(
      z.object({
        factions: z.array(FactionId),
        /** The strongholds that each member has a part in holding. */
        strongholds: z.partialRecord(FactionId, z.array(TerritoryId)),
        paths: z.array(VictoryPath),
        short: Count,
      }),
    ),
    /** Who would win if victory were checked now. */
    now: Claim.nullable(),
    /** Who would win, failing that, if this were the last turn. */
    atTheEnd: Claim,
  })
  .meta({ id: 'Race' });
export type Race = z.infer<typeof Race>;
