import type { Field, LocationId } from '@sietch/contracts';
import { activeFields, chosenIn, type Draft } from './draft';
import { refId } from './refs';

/** The routes and piles that a draft offers or names, for the map to draw. */
export interface Course {
  chosen: LocationId[][];
  others: LocationId[][];
  piles: LocationId[];
}

function routesOf({ ref }: { ref?: string }): LocationId[][] {
  return (
    refId('route', ref)
      ?.split('+')
      .map((route) => route.split('>')) ?? []
  );
}

export function courseOf(form: readonly Field[], draft: Draft): Course {
  const fields = activeFields(form, draft);
  const chosen = fields.flatMap((field) => chosenIn(field, draft));
  const others = fields
    .flatMap((field) => ('options' in field ? field.options : []))
    .filter((option) => !chosen.includes(option));
  return {
    chosen: chosen.flatMap((option) => option.routes ?? routesOf(option)),
    others: others.flatMap(routesOf),
    piles: chosen.flatMap(({ ref }) => refId('pile', ref) ?? []),
  };
}
