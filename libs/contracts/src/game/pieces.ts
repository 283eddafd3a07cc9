import { z } from 'zod';
import { CardId, Count, FactionId, LeaderId, LocationId, TerritoryId } from './ids';

export const FORCE_KINDS = ['normal', 'elite'] as const;
export type ForceKind = (typeof FORCE_KINDS)[number];

export const Stack = z
  .object({
    normal: Count,
    elite: Count,
    /** A face-down No-Field token, which counts as one force. Absent where there is none. */
    token: Count.optional(),
  })
  .meta({ id: 'Stack' });
export type Stack = z.infer<typeof Stack>;

/** Forces by where they are: a location, `reserves` or `tanks`. No stack in it is empty. */
export const Group = z.record(LocationId, Stack);
export type Group = z.infer<typeof Group>;

export const LeaderState = z
  .object({
    alive: z.boolean(),
    deaths: Count,
    /** The faction that can play or revive it. Null for a freelance who is set aside or dead. */
    heldBy: FactionId.nullable(),
    /** Whose leader it is for now: the faction that revived it as a ghola, or that took a freelance. */
    serves: FactionId.optional(),
    /** Where it has fought in this Battle phase. */
    foughtIn: TerritoryId.nullable(),
  })
  .meta({ id: 'LeaderState' });
export type LeaderState = z.infer<typeof LeaderState>;

export const Plan = z
  .object({
    /** A leader's id, `cheap-hero`, or null for a leaderless side. */
    leader: LeaderId.nullable(),
    /** A piece that fights beside the leader. */
    companion: LeaderId.nullable(),
    weapon: CardId.nullable(),
    defense: CardId.nullable(),
    /** Cards that each fill an empty slot, and are neither weapon nor defense. */
    tactics: z.array(CardId).optional(),
    dial: z.number(),
    support: Count,
    /** The part of the support that the side's ally pays. */
    aid: Count.optional(),
    /** Spice spent on the leader's strength. */
    boost: Count.optional(),
  })
  .meta({ id: 'Plan' });
export type Plan = z.infer<typeof Plan>;

export const PlanElement = z.enum(['leader', 'weapon', 'defense', 'dial']);
export type PlanElement = z.infer<typeof PlanElement>;

/** What plugins have added to the declaration of a move or a ride. */
export const JourneyExtras = z.object({
  /** The piles that are to give 1 spice each, with what they held when it was declared. */
  collect: z.record(LocationId, Count).optional(),
  /** The move spends the Ornithopter token. */
  flown: z.boolean().optional(),
});
export type JourneyExtras = z.infer<typeof JourneyExtras>;
