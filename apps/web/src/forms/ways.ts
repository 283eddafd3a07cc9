import type { Field, FieldOf, Option } from '@sietch/contracts';
import { choiceOf, type Draft, MENU } from './draft';

// A shipment's menu has a line for each price of each way, such as `reserves/stronghold`. A player thinks of one way
// with many destinations, so the lines of a way are shown as one.

const goalOf = ({ fields }: Option): FieldOf<'choice'> | undefined =>
  fields?.find((field): field is FieldOf<'choice'> => field.type === 'choice' && field.name === 'to');

const wayOf = ({ id }: Option): string => id.replace(/\/(stronghold|elsewhere)$/, '');

function linesOf(menu: FieldOf<'choice'>, line: Option): Option[] {
  return menu.options.filter((other) => wayOf(other) === wayOf(line));
}

/** Each destination takes over the price that its line names in brackets. */
function asOne(line: Option, lines: Option[]): Option {
  const options = lines.flatMap((each) => {
    const price = /\(([^()]*)\)$/.exec(each.label)?.[1];
    return goalOf(each)?.options.map((place) => ({ ...place, label: `${place.label}: ${price}` })) ?? [];
  });
  const goal = goalOf(line);
  return {
    ...line,
    label: line.label.replace(/ (to a stronghold|outside the strongholds).*$/, ''),
    fields: line.fields?.map((field) => (field === goal ? { ...goal, options } : field)),
  };
}

/** The form with one line for each way. That line keeps the id and the bounds of the price that the draft is on. */
export function byWay(form: Field[], draft: Draft): Field[] {
  const [menu] = form;
  if (menu?.type !== 'choice') return form;
  const chosen = choiceOf(menu, draft);
  const options = menu.options.flatMap((line) => {
    const lines = linesOf(menu, line);
    if (line !== (lines.find((other) => other === chosen) ?? lines[0])) return [];
    return [lines.length > 1 ? asOne(line, lines) : line];
  });
  return [{ ...menu, options, default: options.length === 1 ? options[0]?.id : menu.default }];
}

/** The draft, on whichever line of its way has its destination. */
export function onItsLine([menu]: Field[], draft: Draft): Draft {
  const chosen = menu?.type === 'choice' && choiceOf(menu, draft);
  if (!chosen) return draft;
  const line = linesOf(menu, chosen).find((other) => goalOf(other)?.options.some(({ id }) => id === draft.to));
  return line ? { ...draft, [MENU]: line.id } : draft;
}
