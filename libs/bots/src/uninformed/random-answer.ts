import type { Answer, Field, FieldOf, Option, Value } from '@sietch/contracts';
import type { Rng } from '../rng';

const TEXTS = ['Will you attack me?', 'هل ستهاجمني؟', '你会进攻吗？', '<b>Really?</b>', '🐛?'];

function randomCounts({ slots, min, max, budget = Infinity }: FieldOf<'counts'>, rng: Rng): Record<string, number> {
  const units = slots.flatMap((slot) => Array<typeof slot>(Math.min(slot.max, max)).fill(slot));
  const wanted = rng.int(min, Math.max(min, Math.min(max, units.length)));
  const take = (order: typeof units): { chosen: Record<string, number>; total: number } => {
    const chosen: Record<string, number> = {};
    let [total, left] = [0, budget];
    for (const { id, cost = 0 } of order) {
      if (total === wanted || cost > left) continue;
      chosen[id] = (chosen[id] ?? 0) + 1;
      total++;
      left -= cost;
    }
    return { chosen, total };
  };
  const drawn = take(slots.length > 1 ? rng.shuffled(units) : units);
  // Dear slots may use the budget up short of the minimum, which the cheapest always reach.
  return (drawn.total >= min ? drawn : take(units.sort((a, b) => (a.cost ?? 0) - (b.cost ?? 0)))).chosen;
}

/** A value for one field, with the options that it chooses. */
export function randomValue(field: Field, rng: Rng): [Value, Option[]] {
  switch (field.type) {
    case 'choice': {
      const option = rng.pick(field.options);
      return [option.id, [option]];
    }
    case 'subset': {
      const count = rng.int(field.min, Math.min(field.max, field.options.length));
      const options = rng.shuffled(field.options).slice(0, count);
      return [options.map(({ id }) => id), options];
    }
    case 'number':
      return [rng.int(field.min, field.max), []];
    case 'counts':
      return [randomCounts(field, rng), []];
    case 'text':
      return [[...rng.pick(TEXTS)].slice(0, field.maxLength).join(''), []];
  }
}

/** Answers every active field of a form, one at a time. */
export function answerBy(form: readonly Field[], valueOf: (field: Field) => [Value, Option[]]): Answer {
  const answer: Answer = {};
  for (const field of form) {
    const [value, options] = valueOf(field);
    answer[field.name] = value;
    for (const { fields } of options) if (fields) Object.assign(answer, answerBy(fields, valueOf));
  }
  return answer;
}

/** A legal answer that picks uniformly within each field. */
export function randomAnswer(form: readonly Field[], rng: Rng): Answer {
  return answerBy(form, (field) => randomValue(field, rng));
}
