import { z } from 'zod';
import { Forecast } from './totals';

export const Value = z.union(
  [z.string(), z.number(), z.array(z.string()), z.record(z.string(), z.number())],
  'A value is a string, a number, a list of ids or an object of counts',
);
export type Value = z.infer<typeof Value>;

/** One value for each active field of a form, and no other key. */
export type Answer = Record<string, Value>;
export const Answer = z.record(z.string(), Value).meta({ id: 'Answer' });

export interface Option {
  id: string;
  label: string;
  /** The thing on the table that the option stands for, such as `location:pasty-mesa:6` or `card:lasgun`. */
  ref?: string;
  /** What choosing it costs in spice. */
  price?: number;
  /** For the destination of a move: a shortest way there from each of the group's locations. */
  routes?: string[][];
  fields?: Field[];
}

export const Slot = z.object({
  id: z.string(),
  label: z.string(),
  ref: z.string().optional(),
  max: z.int(),
  cost: z.number().optional(),
});
export type Slot = z.infer<typeof Slot>;

export type Field = { name: string; label: string; default?: Value } & (
  | { type: 'choice'; options: Option[] }
  | { type: 'subset'; options: Option[]; min: number; max: number }
  | { type: 'number'; min: number; max: number }
  | { type: 'counts'; slots: Slot[]; min: number; max: number; budget?: number; prices?: number[] }
  | { type: 'text'; maxLength: number }
);
export type FieldOf<Type extends Field['type']> = Extract<Field, { type: Type }>;

export const Option: z.ZodType<Option> = z
  .object({
    id: z.string(),
    label: z.string(),
    ref: z.string().optional(),
    price: z.int().optional(),
    routes: z.array(z.array(z.string())).optional(),
    get fields() {
      return z.array(Field).optional();
    },
  })
  .meta({ id: 'Option' });

const named = { name: z.string(), label: z.string(), default: Value.optional() };
const range = { min: z.int(), max: z.int() };

export const Field: z.ZodType<Field> = z
  .discriminatedUnion('type', [
    z.object({ ...named, type: z.literal('choice'), options: z.array(Option) }),
    z.object({ ...named, ...range, type: z.literal('subset'), options: z.array(Option) }),
    z.object({ ...named, ...range, type: z.literal('number') }),
    z.object({
      ...named,
      ...range,
      type: z.literal('counts'),
      slots: z.array(Slot),
      budget: z.number().optional(),
      prices: z.array(z.int()).optional(),
    }),
    z.object({ ...named, type: z.literal('text'), maxLength: z.int() }),
  ])
  .meta({ id: 'Field' });

export const Prompt = z
  .object({
    id: z.string(),
    kind: z.string(),
    title: z.string(),
    required: z.boolean(),
    form: z.array(Field),
    /** Only on a battle plan. */
    forecast: Forecast.optional(),
    expiresAt: z.iso.datetime().optional(),
    /** When a bot answers it instead, at a table with a clock. */
    deadline: z.iso.datetime().optional(),
  })
  .meta({ id: 'Prompt' });
export type Prompt = z.infer<typeof Prompt>;
