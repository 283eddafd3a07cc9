import type { Field } from '@sietch/contracts';
import { activeFields, chosenIn, countsOf, type Draft, totalOf } from './draft';

/** What a drafted answer costs in spice. Null where nothing chosen names a price. */
export function priceOf(form: readonly Field[], draft: Draft): number | null {
  const prices = activeFields(form, draft)
    .flatMap((field) => {
      if (field.type === 'counts') return [field.prices?.[totalOf(countsOf(field, draft))]];
      return field.type === 'choice' ? chosenIn(field, draft).map(({ price }) => price) : [];
    })
    .filter((price) => price !== undefined);
  return prices.length > 0 ? prices.reduce((total, price) => total + price) : null;
}
