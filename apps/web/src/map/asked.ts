import type { LocationId, View } from '@sietch/contracts';
import { type Course, courseOf } from '../forms/course';
import { pickPlace, type Places, placesOf } from '../forms/places';
import type { Question } from '../question/use-question';
import { WHY_NOT } from '../question/why-not';
import { fareText, type Trip, tripOf } from './trip';

/** The question on screen, as the map sees it. */
export interface Asked {
  places: Places;
  course: Course;
  trip: Trip | null;
  pick: (at: LocationId) => void;
  /** What choosing a place would come to, or why it is not on offer. */
  verdict: (at: LocationId) => string | undefined;
}

export function askedOf({ public: table, private: own }: View, question: Question | null): Asked {
  const { form = [], draft = {} } = question ?? {};
  const kind = question?.prompt.kind ?? '';
  const places = placesOf(form, draft);
  return {
    places,
    course: courseOf(form, draft),
    trip: own && tripOf(kind, form, draft, own),
    pick(at) {
      question?.setDraft(pickPlace(form, draft, at));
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
