import { z } from 'zod';

export const Mode = z.enum(['basic', 'advanced']);
export type Mode = z.infer<typeof Mode>;

export const MODULE_IDS = [
  'ix-cards',
  'tech-tokens',
  'choam-cards',
  'leader-skills',
  'stronghold-cards',
  'ecaz-cards',
  'discovery',
  'nexus-cards',
  'homeworlds',
] as const;
export const ModuleId = z.enum(MODULE_IDS);
export type ModuleId = z.infer<typeof ModuleId>;

export const Rules = z
  .object({
    mode: Mode,
    modules: z.array(ModuleId),
    bribes: z.boolean(),
    /** Every seat has the card tracker, and not the Atreides alone (ATR-3). Absent when off. */
    tracker: z.boolean().optional(),
  })
  .meta({ id: 'Rules' });
export type Rules = z.infer<typeof Rules>;

/** Rules as a client gives them; `completeRules` fills in the rest. */
export const RulesInput = Rules.partial();
export type RulesInput = z.infer<typeof RulesInput>;

export function completeRules({ mode = 'basic', modules = [], bribes, tracker }: RulesInput = {}): Rules {
  // DEAL-1
  return { mode, modules: [...new Set(modules)], bribes: bribes ?? mode === 'advanced', ...(tracker && { tracker }) };
}
