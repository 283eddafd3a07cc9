import type { Field } from '@sietch/contracts';
import { activeFields, chosenIn, countsOf, type Draft, totalOf } from '../forms/draft';

/** How a way of shipping words its rate: "(free", "(2 spice a force" or "(1 spice for 2 forces". */
const RATE = /\((?:free|(?<spice>\d+) spice (?:a force|for (?<forces>\d+) forces))/;

/** What the drafted shipment costs in all. Null where the way names no rate, as its destination is asked next. */
export function shipmentPrice(form: readonly Field[], draft: Draft): number | null {
  const [menu, ...fields] = activeFields(form, draft);
  const rate = menu && RATE.exec(chosenIn(menu, draft)[0]?.label ?? '');
  const shipped = fields.find((field) => field.type === 'counts');
  if (!rate || !shipped) return null;
  const { spice = 0, forces = 1 } = rate.groups ?? {};
  return Math.ceil((totalOf(countsOf(shipped, draft)) * Number(spice)) / Number(forces));
}
