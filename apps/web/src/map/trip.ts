import type { Field, Group, LocationId, PrivateState } from '@sietch/contracts';
import { activeFields, chosenIn, countsOf, type Draft } from '../forms/draft';
import { locationsOf } from '../forms/places';
import { priceOf } from '../forms/price';

/** Forces on their way, as far as a question has been answered. */
export interface Trip {
  /** Locations, or `reserves`. */
  from: string[];
  to: LocationId | undefined;
  count: number;
  price: number | null;
}

/** Reads the forces from the draft, or from the group that an earlier question lifted. */
export function tripOf(kind: string, form: readonly Field[], draft: Draft, own: PrivateState): Trip | null {
  const fields = activeFields(form, draft);
  const goal = fields.find(({ name }) => name === 'to');
  if (!goal) return null;
  const load = fields.find(({ name }) => name === 'forces');
  const { forces = {} } = (own.declared[kind] ?? {}) as { forces?: Group };
  const counts =
    load?.type === 'counts'
      ? Object.entries(countsOf(load, draft)).map(([slot, count]) => ({ place: slot.split('/')[0] ?? '', count }))
      : Object.entries(forces).map(([place, { normal, elite, token = 0 }]) => ({
          place,
          count: normal + elite + token,
        }));
  const going = counts.filter(({ count }) => count > 0);
  return {
    from: [...new Set(going.map(({ place }) => place))],
    to: chosenIn(goal, draft).flatMap(locationsOf)[0],
    count: going.reduce((total, { count }) => total + count, 0),
    price: priceOf(form, draft),
  };
}

export function fareText(price: number): string {
  return price === 0 ? 'free' : `${price} spice`;
}
