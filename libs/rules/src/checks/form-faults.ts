import { utf8ToBytes } from '@noble/hashes/utils';
import type { Field, FieldOf, Option } from '@sietch/contracts';
import { checkAnswer } from '../kernel/check-answer';
import { sum } from '../kernel/lists';
import { shown } from './violation';

const MOST_BYTES = 64 * 1024;

const firstRepeat = (names: string[]): string | undefined =>
  new Set(names).size < names.length ? names.find((name, index) => names.indexOf(name) < index) : undefined;

const optionsOf = (field: Field): Option[] => ('options' in field ? field.options : []);

/** Every name that can be active under a field. It has a repeat if two can be active together. */
function namesUnder(field: Field): string[] {
  const branches = optionsOf(field).map(({ fields = [] }) => fields.flatMap(namesUnder));
  const clashing = branches.find(firstRepeat);
  // Only one branch of a choice is ever active, so its branches may share names.
  return [
    field.name,
    ...(field.type === 'choice' && !clashing ? new Set(branches.flat()) : (clashing ?? branches.flat())),
  ];
}

function cheapestCost({ slots, min }: FieldOf<'counts'>): number {
  const costs = slots.flatMap(({ max, cost = 0 }) => Array<number>(Math.min(max, min)).fill(cost));
  return sum(costs.sort((a, b) => a - b).slice(0, min));
}

function isAnswerable(field: Field): boolean {
  if (field.type === 'choice') return field.options.length > 0;
  if (field.type === 'text') return field.maxLength >= 1;
  if (!Number.isInteger(field.min) || !Number.isInteger(field.max) || field.min > field.max) return false;
  if (field.type === 'number') return true;
  if (field.type === 'subset') return field.min <= field.options.length;
  if (!field.slots.every(({ max }) => Number.isInteger(max) && max >= 0)) return false;
  return field.min <= sum(field.slots.map(({ max }) => max)) && cheapestCost(field) <= (field.budget ?? Infinity);
}

function hasLegalDefault(field: Field): boolean {
  if (field.default === undefined) return true;
  const alone =
    'options' in field ? { ...field, options: field.options.map(({ id, label }) => ({ id, label })) } : field;
  try {
    checkAnswer([alone], { [field.name]: field.default });
    return true;
  } catch {
    return false;
  }
}

function faultInFields(fields: readonly Field[]): string | undefined {
  for (const field of fields) {
    if (!isAnswerable(field)) return `no answer fits the field ${shown(field)}`;
    if (!hasLegalDefault(field)) return `the default of "${field.name}", ${shown(field.default)}, is not legal`;
    const repeated = firstRepeat((field.type === 'counts' ? field.slots : optionsOf(field)).map(({ id }) => id));
    if (repeated !== undefined) return `"${field.name}" offers "${repeated}" twice`;
    for (const option of optionsOf(field)) {
      const fault = option.fields && faultInFields(option.fields);
      if (fault) return `under "${option.id}", ${fault}`;
    }
  }
  return undefined;
}

/** What is wrong with a form, if anything. In a sound one every option leads to a complete answer. */
export function faultIn(form: readonly Field[]): string | undefined {
  const text = JSON.stringify(form);
  // A UTF-16 unit takes three bytes at most, so few forms need encoding.
  if (text.length * 3 > MOST_BYTES && utf8ToBytes(text).length > MOST_BYTES) return 'the form passes 64 KiB';
  const collision = firstRepeat(form.flatMap(namesUnder));
  return collision === undefined ? faultInFields(form) : `two fields called "${collision}" can be active together`;
}
