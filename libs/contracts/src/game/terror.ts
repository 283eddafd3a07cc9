import { z } from 'zod';
import { Count, TerritoryId } from './ids';

export const TERROR_IDS = ['assassination', 'atomics', 'extortion', 'robbery', 'sabotage', 'sneak-attack'] as const;
export const TerrorId = z.enum(TERROR_IDS).meta({ id: 'TerrorId' });
export type TerrorId = z.infer<typeof TerrorId>;

/** The place of a hidden token that is in no territory. */
export const TERROR_SUPPLY = 'supply';

/** What the table knows of the Terror tokens. */
export const Terror = z
  .object({
    supply: Count,
    /** How many lie face down in each territory that has any. */
    placed: z.record(TerritoryId, Count),
    /** Those that are face up, and out of the game unless Extortion comes back. */
    revealed: z.array(TerrorId),
    /** Extortion has been revealed this turn, and nobody has yet paid to be rid of it. */
    extorting: z.boolean(),
    /** The territory that bears Atomics Aftermath. */
    aftermath: TerritoryId.nullable(),
  })
  .meta({ id: 'Terror' });
export type Terror = z.infer<typeof Terror>;
