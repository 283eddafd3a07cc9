import type { Answer, Field, Value } from '@sietch/contracts';
import { sum } from '../kernel/lists';
import type { Dice } from './chance';

/** The same form with each range closed onto one of its ends, where a form and its rule most often disagree. */
export function atEdges(form: readonly Field[], dice: Dice): Field[] {
  return form.map((field): Field => {
    if (field.type === 'choice') {
      const option = dice.pick(field.options);
      return { ...field, options: [{ ...option, fields: atEdges(option.fields ?? [], dice) }] };
    }
    if (field.type === 'text' || (field.type === 'counts' && field.budget !== undefined)) return field;
    const room = 'slots' in field ? sum(field.slots.map(({ max }) => max)) : 'options' in field && field.options.length;
    const edge = dice.chance(0.3) ? field.min : Math.min(field.max, room === false ? Infinity : room);
    return { ...field, min: edge, max: edge };
  });
}

function activeFields(form: readonly Field[], answer: Answer): Field[] {
  return form.flatMap((field) => {
    const chosen = [answer[field.name]].flat();
    const options = 'options' in field ? field.options.filter(({ id }) => chosen.includes(id)) : [];
    return [field, ...options.flatMap(({ fields = [] }) => activeFields(fields, answer))];
  });
}

const UNKNOWN = 'no-such-thing';

/** Worked out from the protocol, and not with the checker that they test. */
function illegalValues(field: Field, legal: Value | undefined): Value[] {
  switch (field.type) {
    case 'choice':
      return [UNKNOWN, '', 0, [String(legal)]];
    case 'number':
      return [field.min - 1, field.max + 1, field.min + 0.5, String(field.min)];
    case 'text':
      return ['', 'x'.repeat(field.maxLength + 1), 1];
    case 'subset': {
      const ids = field.options.map(({ id }) => id);
      const sized = [ids.slice(0, field.max + 1), ids.slice(0, Math.max(0, field.min - 1))];
      const outside = sized.filter(({ length }) => length < field.min || length > field.max);
      return [[UNKNOWN], UNKNOWN, ...ids.slice(0, 1).map((id) => [id, id]), ...outside];
    }
    case 'counts': {
      const counts = legal as Record<string, number>;
      const everything = Object.fromEntries(field.slots.map(({ id, max }) => [id, max]));
      return [
        { ...counts, [UNKNOWN]: 1 },
        1,
        ...field.slots
          .slice(0, 2)
          .flatMap(({ id, max }) => [max + 1, -1, 0.5].map((count) => ({ ...counts, [id]: count }))),
        ...(field.min > 0 ? [{}] : []),
        ...(sum(Object.values(everything)) > field.max ? [everything] : []),
      ];
    }
  }
}

/** A legal answer with one thing wrong: a key too many, a key too few, or a value just outside its field. */
export function spoiled(form: readonly Field[], legal: Answer, dice: Dice): Answer {
  const fields = activeFields(form, legal);
  if (fields.length === 0 || dice.chance(0.1)) return { ...legal, [UNKNOWN]: 1 };
  const field = dice.pick(fields);
  const { [field.name]: value, ...rest } = legal;
  return dice.chance(0.1) ? rest : { ...rest, [field.name]: dice.pick(illegalValues(field, value)) };
}
