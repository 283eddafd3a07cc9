import type { Answer, Field, FieldOf, Option, Slot, Value } from '@sietch/contracts';

/**
 * What a player has entered, by field name. It is only ever read through a form, so entries that no longer fit are
 * ignored or trimmed, and one that fits a sibling option's field of the same name carries over.
 */
export type Draft = Answer;
export type Counts = Record<string, number>;

/** The name that the rules give to a menu's one field. */
export const MENU = 'action';

const isCounts = (value: Value | undefined): value is Counts => typeof value === 'object' && !Array.isArray(value);

export function totalOf(counts: Counts): number {
  return Object.values(counts).reduce((total, count) => total + count, 0);
}

export function costOf({ slots }: FieldOf<'counts'>, counts: Counts): number {
  return slots.reduce((total, { id, cost = 0 }) => total + cost * (counts[id] ?? 0), 0);
}

/** The most that one slot can hold while the others stay as they are. */
export function slotLimit(field: FieldOf<'counts'>, counts: Counts, slot: Slot): number {
  const others = { ...counts, [slot.id]: 0 };
  const affordable =
    field.budget !== undefined && slot.cost ? (field.budget - costOf(field, others)) / slot.cost : Infinity;
  return Math.max(0, Math.min(slot.max, field.max - totalOf(others), Math.floor(affordable)));
}

/** A choice among numbers that are not a plain run, such as a dial in halves. */
export function isScale(field: Field): boolean {
  return (
    field.type === 'choice' &&
    field.options.length > 1 &&
    field.options.every(({ id, label }) => /^[\d.]+$/.test(id) && /^[\d½]+$/.test(label))
  );
}

export function choiceOf(field: FieldOf<'choice'>, draft: Draft): Option | undefined {
  const find = (id: Value | undefined): Option | undefined => field.options.find((option) => option.id === id);
  return find(draft[field.name]) ?? find(field.default) ?? (isScale(field) ? field.options[0] : undefined);
}

function subsetOf(field: FieldOf<'subset'>, draft: Draft): Option[] {
  const ids = [draft[field.name], field.default].find((value) => Array.isArray(value)) ?? [];
  return ids.flatMap((id) => field.options.find((option) => option.id === id) ?? []).slice(0, field.max);
}

export function numberOf(field: FieldOf<'number'>, draft: Draft): number {
  const value = [draft[field.name], field.default].find((entry) => typeof entry === 'number') ?? field.min;
  return Math.max(field.min, Math.min(field.max, value));
}

/** A count for every slot, zeros included. */
export function countsOf(field: FieldOf<'counts'>, draft: Draft): Counts {
  const wanted = [draft[field.name], field.default]
    .filter(isCounts)
    .find((entry) => field.slots.some(({ id }) => id in entry));
  const counts: Counts = {};
  for (const slot of field.slots) {
    const forced = field.slots.length === 1 ? field.min : 0;
    counts[slot.id] = Math.min(wanted?.[slot.id] ?? forced, slotLimit(field, counts, slot));
  }
  return counts;
}

export function textOf(field: FieldOf<'text'>, draft: Draft): string {
  const value = [draft[field.name], field.default].find((entry) => typeof entry === 'string') ?? '';
  return value.slice(0, field.maxLength);
}

export function chosenIn(field: Field, draft: Draft): Option[] {
  if (field.type === 'subset') return subsetOf(field, draft);
  const option = field.type === 'choice' ? choiceOf(field, draft) : undefined;
  return option ? [option] : [];
}

/** Each field is followed by the fields of its chosen options. */
export function activeFields(form: readonly Field[], draft: Draft): Field[] {
  return form.flatMap((field) => [
    field,
    ...chosenIn(field, draft).flatMap(({ fields = [] }) => activeFields(fields, draft)),
  ]);
}

function valueOf(field: Field, draft: Draft): Value {
  switch (field.type) {
    case 'choice':
      return choiceOf(field, draft)?.id ?? '';
    case 'subset':
      return subsetOf(field, draft).map(({ id }) => id);
    case 'number':
      return numberOf(field, draft);
    case 'counts':
      return Object.fromEntries(Object.entries(countsOf(field, draft)).filter(([, count]) => count > 0));
    case 'text':
      return textOf(field, draft).trim();
  }
}

/** Legal whenever `obstacle` finds nothing. */
export function answerOf(form: readonly Field[], draft: Draft): Answer {
  return Object.fromEntries(activeFields(form, draft).map((field) => [field.name, valueOf(field, draft)]));
}

/** What a field still needs. */
export function lack(field: Field, draft: Draft): string | null {
  const more = (missing: number): string | null => (missing > 0 ? `choose ${missing} more` : null);
  switch (field.type) {
    case 'choice':
      return choiceOf(field, draft) ? null : 'choose one';
    case 'subset':
      return more(field.min - subsetOf(field, draft).length);
    case 'number':
      return null;
    case 'counts':
      return more(field.min - totalOf(countsOf(field, draft)));
    case 'text':
      return textOf(field, draft).trim() ? null : 'write something';
  }
}

/** Why the draft cannot be sent yet. */
export function obstacle(form: readonly Field[], draft: Draft): string | null {
  for (const field of activeFields(form, draft)) {
    const missing = lack(field, draft);
    if (missing) return field.name === MENU ? 'Choose what to do' : `${field.label.replace(/[?:.]$/, '')}: ${missing}`;
  }
  return null;
}
