import type { Answer, Field, FieldOf, Option, Slot, Value } from '@sietch/contracts';
import { certain } from '@sietch/rules';
import { clamp, pickBest } from './best';

export type Form = readonly Field[];

/** A value, or a way to find one once the field is known. */
type Want = Value | null | ((field: Field) => Value);

/** What a policy wants, by field name. Names that the form does not ask for are left out of the answer. */
export type Wish = Record<string, Want | undefined>;

export const optionsOf = (field: Field | undefined): Option[] => (field && 'options' in field ? field.options : []);

/** The lines of a menu, which is a form with one choice. */
export const linesOf = (form: Form): Option[] => optionsOf(form[0]);
export const lineOf = (form: Form, id: string): Option | undefined => linesOf(form).find((line) => line.id === id);

export function fieldOf<Type extends Field['type']>(
  fields: Form | undefined,
  name: string,
  type: Type,
): FieldOf<Type> | undefined {
  return fields?.find((field): field is FieldOf<Type> => field.name === name && field.type === type);
}

export const idsOf = <Id extends string = string>(field: Field | undefined): Id[] =>
  optionsOf(field).map(({ id }) => id as Id);

/** The first of these options that is offered. */
export function firstOf(...wanted: string[]): Want {
  return (field) => {
    const offered = idsOf(field);
    return certain(
      wanted.find((id) => offered.includes(id)),
      `option among ${wanted.join(', ')}`,
    );
  };
}

export function highest<Id extends string = string>(score: (id: Id) => number): Want {
  return (field) => pickBest(idsOf<Id>(field), score);
}

/** Fills a field's slots, the highest ranked first, with as near to `count` as it allows. */
export function take(count: number, rank: (slot: Slot) => number): Want {
  return (field) => {
    if (field.type !== 'counts') throw new Error(`${field.name} has no slots.`);
    const chosen: Record<string, number> = {};
    let left = clamp(count, field.min, field.max);
    for (const slot of field.slots.toSorted((a, b) => rank(b) - rank(a))) {
      const some = Math.min(left, slot.max);
      if (some > 0) chosen[slot.id] = some;
      left -= some;
    }
    return chosen;
  };
}

export const placeOf = ({ id }: Slot): string => id.slice(0, id.indexOf('/'));
export const eliteFirst = ({ id }: Slot): number => (id.endsWith('/elite') ? 1 : 0);
export const eliteLast = (slot: Slot): number => -eliteFirst(slot);

/** The answer that a wish comes to. Numbers are brought within their bounds, and null is the option "none". */
export function answerTo(form: Form, wish: Wish, answer: Answer = {}): Answer {
  for (const field of form) {
    const want = wish[field.name];
    if (want === undefined) throw new Error(`The policy left "${field.name}" open.`);
    const value = typeof want === 'function' ? want(field) : (want ?? 'none');
    if (field.type === 'choice') {
      const id = String(value);
      answer[field.name] = id;
      answerTo(field.options.find((option) => option.id === id)?.fields ?? [], wish, answer);
    } else {
      answer[field.name] = field.type === 'number' ? clamp(Math.round(Number(value)), field.min, field.max) : value;
    }
  }
  return answer;
}
