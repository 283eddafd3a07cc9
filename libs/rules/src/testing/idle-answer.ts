import type { Answer, Field, FieldOf } from '@sietch/contracts';
import { certain } from '../kernel/game';

const IDLE = ['pass', 'skip', 'done', 'silent', 'stay', 'none'];

function fewest({ slots, min }: FieldOf<'counts'>): Record<string, number> {
  let needed = min;
  return Object.fromEntries(
    slots.map(({ id, max }) => {
      const count = Math.min(max, needed);
      needed -= count;
      return [id, count];
    }),
  );
}

/** The answer that does least: a pass if there is one, and otherwise the first option and the lowest number. */
export function idleAnswer(form: Field[], answer: Answer = {}): Answer {
  for (const field of form) {
    if (field.type === 'choice') {
      const option = certain(field.options.find(({ id }) => IDLE.includes(id)) ?? field.options[0], 'option');
      answer[field.name] = option.id;
      idleAnswer(option.fields ?? [], answer);
    } else if (field.type === 'subset') {
      answer[field.name] = field.default ?? field.options.slice(0, field.min).map(({ id }) => id);
    } else if (field.type === 'counts') {
      answer[field.name] = fewest(field);
    } else {
      answer[field.name] = field.type === 'number' ? field.min : '?';
    }
  }
  return answer;
}
