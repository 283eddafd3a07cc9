import { z } from 'zod';
import { Count } from './ids';

/** One line of the sum that makes a side's total in a battle. */
export const Term = z
  .object({
    label: z.string(),
    amount: z.number(),
    /** What it hangs on: it is the dial itself, it is the forces left undialed, or it needs the side's leader alive. */
    by: z.enum(['dial', 'undialed', 'leader']).optional(),
  })
  .meta({ id: 'Term' });
export type Term = z.infer<typeof Term>;

export const sumOfTerms = (terms: readonly Term[]): number => terms.reduce((total, { amount }) => total + amount, 0);

/** A place in `sums`, or a fork on the answer to a field. A field that the form leaves out takes its `none` branch. */
export type SumChoice = number | { field: string; cases: Record<string, SumChoice> };
const SumChoice: z.ZodType<SumChoice> = z
  .union([Count, z.object({ field: z.string(), cases: z.lazy(() => z.record(z.string(), SumChoice)) })])
  .meta({ id: 'SumChoice' });

/** What each plan of a battle's form would total, against an opponent who plays nothing. */
export const Forecast = z
  .object({
    /** Each is for a dial of 0. */
    sums: z.array(z.array(Term)),
    choice: SumChoice,
    /** The fewest forces that make up a dial, by `dial/support`. */
    dialed: z.record(z.string(), Count),
  })
  .meta({ id: 'Forecast' });
export type Forecast = z.infer<typeof Forecast>;

/** How many forces a plan's dial takes. */
export function dialedIn({ dialed }: Forecast, { dial = 0, support = 0 }: Record<string, unknown>): number {
  return dialed[`${Number(dial)}/${Number(support)}`] ?? 0;
}

/** The sum for an answer to a battle's form. One that has no leader yet gets what does not hang on a leader. */
export function sumIn(forecast: Forecast, answer: Record<string, unknown>): Term[] {
  let { choice } = forecast;
  while (typeof choice !== 'number') {
    const { field, cases } = choice;
    choice = cases[String(answer[field])] ?? cases.none ?? Object.values(cases)[0] ?? 0;
  }
  const shift = { dial: Number(answer.dial ?? 0), undialed: -dialedIn(forecast, answer), leader: 0 };
  return (forecast.sums[choice] ?? [])
    .filter(({ by }) => by !== 'leader' || answer.leader !== '')
    .map((term) => ({ ...term, amount: term.amount + (term.by ? shift[term.by] : 0) }));
}
