import { z } from 'zod';
import { Sighted, TrackedHands } from './card-tracker';
import { CardId, Count, FactionId, LeaderId } from './ids';

/** What the table's own log has shown of one faction. */
export const Dossier = z.object({
  /** Its spice, by all that it has paid and been paid in the open. Gifts and allies' shares are not in it. */
  spice: Count.optional(),
  /** The leaders that it has faced without calling them traitors, since its traitor cards last changed. */
  faced: z.array(LeaderId).optional(),
  /** For each slot that it has ever left empty in battle: how many cards it has gained since. */
  sinceEmpty: z.object({ weapon: Count, defense: Count }).partial().optional(),
});
export type Dossier = z.infer<typeof Dossier>;

/** What one seat's log has shown so far, in a size that does not grow with the log. */
export const Memory = z.object({
  /** The cards that it has seen in other hands. */
  hands: TrackedHands,
  /** Those of its own that the whole table has seen. */
  exposed: z.array(Sighted),
  /** The cards that were seen to be discarded since the last reshuffle. */
  discards: z.array(CardId),
  factions: z.partialRecord(FactionId, Dossier),
});
export type Memory = z.infer<typeof Memory>;
