import type { Answer, Field } from '@sietch/contracts';
import { activeFields, chosenIn, countsOf, MENU, numberOf, textOf } from '../forms/draft';

function valueInWords(field: Field, answer: Answer): string {
  if (field.type === 'number') return String(numberOf(field, answer));
  if (field.type === 'text') return textOf(field, answer);
  if (field.type !== 'counts')
    return chosenIn(field, answer)
      .map(({ label }) => label)
      .join(', ');
  const counts = countsOf(field, answer);
  return field.slots.flatMap(({ id, label }) => (counts[id] ? [`${label}: ${counts[id]}`] : [])).join(', ');
}

/** An answer in its form's own words, a phrase for each field. */
export function answerInWords(form: readonly Field[], answer: Answer): string[] {
  return activeFields(form, answer).map((field) => {
    const value = valueInWords(field, answer);
    if (field.name === MENU) return value.replace(/ \(.*\)$/, '');
    const speaksForItself =
      field.type === 'counts' || (field.type === 'choice' && form.length === 1 && field === form[0]);
    return speaksForItself && value ? value : `${field.label.replace(/:.*|[?.]$/, '')}: ${value || 'none'}`;
  });
}
