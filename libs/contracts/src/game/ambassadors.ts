import { z } from 'zod';
import { CardId, Count, FactionId, LeaderId, TerritoryId } from './ids';

/** A token is named after the faction that it shows. */
export const AmbassadorId = FactionId.exclude(['moritani']).meta({ id: 'AmbassadorId' });
export type AmbassadorId = z.infer<typeof AmbassadorId>;

/** The Ambassadors that lie face up. */
export const OpenAmbassadors = z.object({
  placed: z.record(TerritoryId, AmbassadorId),
  setAside: z.array(AmbassadorId),
  removed: z.array(AmbassadorId),
  /** How many are in the supply of Ecaz. */
  supply: Count,
});
export type OpenAmbassadors = z.infer<typeof OpenAmbassadors>;

/** Those behind the shield of Ecaz. */
export const HiddenAmbassadors = z.object({ supply: z.array(AmbassadorId), pool: z.array(AmbassadorId) });
export type HiddenAmbassadors = z.infer<typeof HiddenAmbassadors>;

/** What an Ambassador has shown of a faction: its whole hand, or one of its traitor cards. */
export const Glimpse = z.object({
  turn: Count,
  faction: FactionId,
  hand: z.array(CardId).optional(),
  traitor: LeaderId.optional(),
});
export type Glimpse = z.infer<typeof Glimpse>;

/** An Ambassador has been triggered, and its effect is being carried out. */
export const AmbassadorFrame = z.object({
  kind: z.literal('ambassador'),
  /** The token whose effect it is, which the triggered one may have copied. */
  effect: AmbassadorId,
  beneficiary: FactionId,
  entrant: FactionId,
});
