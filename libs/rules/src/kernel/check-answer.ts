import { Refusal, type Answer, type Field, type FieldOf, type Option, type Value } from '@sietch/contracts';
import { sum } from './lists';

/** Refuses any answer that its form does not allow. This is the only legality check that a command meets. */
export function checkAnswer(form: readonly Field[], answer: Answer): void {
  const active = new Set<string>();
  const visit = (fields: readonly Field[]): void => {
    for (const field of fields) {
      active.add(field.name);
      if (!Object.hasOwn(answer, field.name)) refuse(field, 'needs an answer');
      for (const option of checkValue(field, answer[field.name])) visit(option.fields ?? []);
    }
  };
  visit(form);
  const extra = Object.keys(answer).find((name) => !active.has(name));
  if (extra !== undefined) {
    throw new Refusal('illegal-answer', `This question does not ask for ${quoted(extra)}.`, extra.slice(0, 64));
  }
}

/** Returns the options that the value chooses. */
function checkValue(field: Field, value: Value | undefined): Option[] {
  switch (field.type) {
    case 'choice':
      return [optionOf(field, value)];
    case 'subset':
      if (!Array.isArray(value)) refuse(field, 'takes a list of options');
      if (new Set(value).size < value.length) refuse(field, 'takes each option only once');
      if (!inRange(field, value.length)) refuse(field, `takes ${rangeOf(field)} of its options`);
      return value.map((id) => optionOf(field, id));
    case 'number':
      if (!inRange(field, value)) refuse(field, `takes a whole number: ${rangeOf(field)}`);
      return [];
    case 'counts':
      checkCounts(field, value);
      return [];
    case 'text':
      if (typeof value !== 'string' || !inRange({ min: 1, max: field.maxLength }, [...value].length)) {
        refuse(field, `takes text of 1 to ${field.maxLength} characters`);
      }
      return [];
  }
}

function checkCounts(field: FieldOf<'counts'>, value: Value | undefined): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    refuse(field, 'takes a number for each slot');
  let cost = 0;
  for (const [id, count] of Object.entries(value)) {
    const slot = field.slots.find((candidate) => candidate.id === id) ?? refuse(field, `has no slot ${quoted(id)}`);
    if (!inRange({ min: 0, max: slot.max }, count)) refuse(field, `takes 0 to ${slot.max} for ${slot.label}`);
    cost += count * (slot.cost ?? 0);
  }
  if (!inRange(field, sum(Object.values(value)))) refuse(field, `takes ${rangeOf(field)} in all`);
  if (cost > (field.budget ?? Infinity)) refuse(field, `may cost ${field.budget} at most, not ${cost}`);
}

function optionOf(field: FieldOf<'choice' | 'subset'>, id: unknown): Option {
  return field.options.find((option) => option.id === id) ?? refuse(field, `has no option ${quoted(id)}`);
}

interface Range {
  min: number;
  max: number;
}

function inRange({ min, max }: Range, value: unknown): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

function rangeOf({ min, max }: Range): string {
  return min === max ? `exactly ${min}` : `${min} to ${max}`;
}

function quoted(value: unknown): string {
  return String(JSON.stringify(value)).slice(0, 64);
}

function refuse(field: Field, why: string): never {
  throw new Refusal('illegal-answer', `"${field.label}" ${why}.`, field.name);
}
