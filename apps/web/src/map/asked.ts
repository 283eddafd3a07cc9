import { SECTOR_COUNT } from '@sietch/catalog';
import type { Field, LocationId, View } from '@sietch/contracts';
import { type Course, courseOf } from '../forms/course';
import { activeFields, countsOf, type Draft, numberOf } from '../forms/draft';
import { locationsOf, pickPlace, type Places, placesOf } from '../forms/places';
import type { Question } from '../question/use-question';
import { WHY_NOT } from '../question/why-not';
import { fareText, type Trip, tripOf } from './trip';

/** The question on screen, as the map sees it. */
export interface Asked {
  places: Places;
  course: Course;
  trip: Trip | null;
  /** The forces or spice counted in each place, unless they are setting out. */
  tallies: [LocationId, number][];
  /** The least and the most sectors that the drafted answer would move the storm. */
  forecast: [number, number] | undefined;
  pick: (at: LocationId) => void;
  /** What choosing a place would come to, or why it is not on offer. */
  verdict: (at: LocationId) => string | undefined;
}

function talliesOf(form: Field[], draft: Draft): [LocationId, number][] {
  const tallies = new Map<LocationId, number>();
  for (const field of activeFields(form, draft)) {
    if (field.type !== 'counts') continue;
    const counts = countsOf(field, draft);
    for (const slot of field.slots) {
      const [[at], count] = [locationsOf(slot), counts[slot.id]];
      if (at && count) tallies.set(at, (tallies.get(at) ?? 0) + count);
    }
  }
  return [...tallies];
}

/** STORM-3: the other dial has the same range. The first storm's may land it anywhere. */
function forecastOf(kind: string, [field]: Field[], draft: Draft): [number, number] | undefined {
  if (field?.type !== 'number') return undefined;
  const value = numberOf(field, draft);
  if (kind === 'weather-control.distance') return [value, value];
  return kind === 'storm.dial' && field.max < SECTOR_COUNT ? [value + field.min, value + field.max] : undefined;
}

export function askedOf({ public: table, private: own }: View, question: Question | null): Asked {
  const { form = [], draft = {} } = question ?? {};
  const kind = question?.prompt.kind ?? '';
  const places = placesOf(form, draft);
  const trip = own && tripOf(kind, form, draft, own);
  return {
    places,
    course: courseOf(form, draft),
    trip,
    tallies: trip || kind.endsWith('.group') ? [] : talliesOf(form, draft),
    forecast: forecastOf(kind, form, draft),
    pick(at) {
      (question?.tap ?? question?.setDraft)?.(pickPlace(form, draft, at));
    },
    verdict(at) {
      if (!own || places.open.size === 0) return undefined;
      if (!places.open.has(at)) return WHY_NOT[kind]?.(table, own, at) ?? 'Not on offer';
      const isChosen = places.chosen.has(at);
      const { count = 0, price = null } = tripOf(kind, form, isChosen ? draft : pickPlace(form, draft, at), own) ?? {};
      const fare = count > 0 && price !== null ? `: ${count} for ${fareText(price)}` : '';
      return `${isChosen ? 'Chosen' : 'On offer'}${fare}`;
    },
  };
}
