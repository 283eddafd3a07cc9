import { ENCLAVES, LOCATIONS, OFF_ARRAKIS } from '@sietch/catalog';
import type { Field, LocationId } from '@sietch/contracts';
import { activeFields, chosenIn, countsOf, type Draft, MENU, slotLimit } from './draft';
import { follow, isChosen, type Trail, trails } from './refs';

/** The locations that take a tap, and those that the draft names. */
export interface Places {
  open: ReadonlySet<LocationId>;
  chosen: ReadonlySet<LocationId>;
}

const BY_REF = new Map<string, readonly LocationId[]>(
  [...LOCATIONS, ...ENCLAVES, ...OFF_ARRAKIS].flatMap(({ id, territory }) => [
    [`location:${id}`, [id]],
    [`territory:${territory.id}`, territory.locations],
  ]),
);

export function locationsOf({ ref = '' }: { ref?: string }): readonly LocationId[] {
  return BY_REF.get(ref) ?? [];
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** How well a trail suits what is already chosen; the first figure that differs decides. */
function fit({ field, parents }: Trail, draft: Draft): number[] {
  const turning = parents.find((step) => !isChosen(step, draft));
  const kept = turning ? parents.indexOf(turning) : parents.length;
  const left = turning && chosenIn(turning.field, draft)[0];
  // Related options have related ids, so a change of price class keeps the way of shipping.
  const likeness = turning && left ? sharedStart(left.id, turning.option.id) : 0;
  return [kept, turning ? 0 : 1, likeness, chosenIn(field, draft).length === 0 ? 1 : 0, -parents.length];
}

function better(a: number[], b: number[]): boolean {
  return (a.map((figure, index) => figure - (b[index] ?? 0)).find((difference) => difference !== 0) ?? 0) > 0;
}

/**
 * The options that a tap can reach. While the draft asks for one sort of place (`from`), a tap never leaps to another
 * sort (`to`) on a different line, and it never chooses a second place along with the one tapped.
 */
function placeTrails(form: readonly Field[], draft: Draft): Trail[] {
  const all = trails(form).filter(({ option }) => locationsOf(option).length > 0);
  const active = activeFields(form, draft);
  const asked = new Set(
    all.filter(({ field }) => field.name !== MENU && active.includes(field)).map(({ field }) => field.name),
  );
  return all.filter(
    ({ field, parents }) =>
      (asked.size === 0 || field.name === MENU || asked.has(field.name)) &&
      parents.every((step) => locationsOf(step.option).length === 0 || isChosen(step, draft)),
  );
}

export function placesOf(form: readonly Field[], draft: Draft): Places {
  const open = new Set(placeTrails(form, draft).flatMap(({ option }) => locationsOf(option)));
  const chosen = new Set<LocationId>();
  for (const field of activeFields(form, draft)) {
    for (const at of chosenIn(field, draft).flatMap(locationsOf)) chosen.add(at);
    if (field.type !== 'counts') continue;
    const counts = countsOf(field, draft);
    for (const slot of field.slots) {
      for (const at of locationsOf(slot)) {
        open.add(at);
        if (counts[slot.id]) chosen.add(at);
      }
    }
  }
  return { open, chosen };
}

/** One more force from or to a location, or without one from the reserves, and back to none after the last. */
function countUp(form: readonly Field[], draft: Draft, at?: LocationId): Draft | undefined {
  for (const field of activeFields(form, draft)) {
    if (field.type !== 'counts') continue;
    const slots = field.slots.filter((slot) => (at ? locationsOf(slot).includes(at) : slot.id.startsWith('reserves/')));
    if (slots.length === 0) continue;
    const counts = countsOf(field, draft);
    const next = slots.find((slot) => (counts[slot.id] ?? 0) < slotLimit(field, counts, slot));
    const change = next ? [[next.id, (counts[next.id] ?? 0) + 1]] : slots.map(({ id }) => [id, 0]);
    return { ...draft, [field.name]: { ...counts, ...Object.fromEntries(change) } };
  }
  return undefined;
}

/** The draft after a tap on the map. */
export function pickPlace(form: readonly Field[], draft: Draft, at: LocationId): Draft {
  const [first, ...rest] = placeTrails(form, draft).filter(({ option }) => locationsOf(option).includes(at));
  if (!first) return countUp(form, draft, at) ?? draft;
  const best = rest.reduce((sofar, trail) => (better(fit(trail, draft), fit(sofar, draft)) ? trail : sofar), first);
  // A place that the form chose by default takes its first tap like any other.
  const again =
    best.field.type === 'choice' &&
    best.field.name in draft &&
    [...best.parents, best].every((step) => isChosen(step, draft));
  // Another tap on a chosen place counts the forces in it, or those shipped to it.
  const counted = again ? (countUp(best.option.fields ?? [], draft, at) ?? countUp(form, draft)) : undefined;
  return counted ?? follow(best, draft);
}
