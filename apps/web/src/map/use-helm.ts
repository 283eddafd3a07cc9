import { POLAR_SINK } from '@sietch/catalog';
import type { LocationId, PublicState } from '@sietch/contracts';
import { type DOMAttributes, type KeyboardEvent, useState } from 'react';
import type { Places } from '../forms/places';
import { HEADINGS, placeAfter, placeTowards } from './compass';
import { placeShape } from './geometry';
import { ZOOM_STEP } from './MapTools';
import { bounded, including, type Viewport } from './use-viewport';

interface Chart {
  table: PublicState;
  places: Places;
  /** What N and P step through: the places on offer, or else the occupied ones. */
  offered: LocationId[];
  peopled: LocationId[];
  pick: (at: LocationId) => void;
  onMove: () => void;
}

interface Helm {
  /** The place that the keyboard is on. */
  cursor: LocationId | null;
  drop: () => void;
  handlers: DOMAttributes<HTMLElement>;
}

/** Steers the map by keyboard. */
export function useHelm(
  { table, places, offered, peopled, pick, onMove }: Chart,
  { view, setView }: { view: Viewport; setView: (view: Viewport) => void },
): Helm {
  const [cursor, setCursor] = useState<LocationId | null>(null);
  const drop = (): void => setCursor(null);
  const goTo = (at: LocationId): void => {
    setCursor(at);
    onMove();
    setView(including(view, placeShape(table, at).anchor));
  };
  const start = offered.find((at) => places.chosen.has(at)) ?? offered[0] ?? POLAR_SINK;
  const press = (event: KeyboardEvent): void => {
    const { key, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey) return;
    const [at, heading] = [cursor ?? start, HEADINGS[key]];
    if (heading) goTo(placeTowards(table, at, heading));
    else if (key === 'n' || key === 'p')
      goTo(placeAfter(offered.length > 0 ? offered : peopled, at, key === 'n' ? 1 : -1));
    else if (key === 'Enter' || key === ' ') (cursor && places.open.has(at) ? pick : goTo)(at);
    else if (key === '+' || key === '=' || key === '-') {
      const [x, y] = placeShape(table, at).anchor;
      setView(bounded({ x, y, zoom: key === '-' ? view.zoom / ZOOM_STEP : view.zoom * ZOOM_STEP }));
    } else if (key === 'Escape') drop();
    else return;
    event.preventDefault();
  };

  return {
    cursor,
    drop,
    handlers: {
      onKeyDown: press,
      onFocus: ({ target }) => target.matches(':focus-visible') && goTo(start),
      onBlur: drop,
    },
  };
}
