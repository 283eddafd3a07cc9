import type { Point } from '@sietch/catalog';
import type { LocationId, PublicState } from '@sietch/contracts';
import { use, useEffect, useState } from 'react';
import { Show } from '../table/parts';
import { useNarrow } from '../ui/use-narrow';
import { isDrawn, placeShape } from './geometry';
import { framing, including, shows, type Viewport, WHOLE } from './use-viewport';

interface Wanted {
  /** All that the question or the battle is about. */
  about: string[];
  chosen: LocationId[];
  /** The id of a question that offers places. */
  asking: string | undefined;
}

/** Brings into view what is asked about. A phone closes in on it and draws back afterwards; a laptop only draws back. */
export function useFraming(
  table: PublicState,
  { about, chosen, asking }: Wanted,
  { view, setView }: { view: Viewport; setView: (view: Viewport) => void },
): void {
  const narrow = useNarrow();
  const pointsOf = (places: string[]): Point[] =>
    places.filter((at) => isDrawn(table, at)).map((at) => placeShape(table, at).anchor);
  const now = { about: [...new Set(about)].sort().join(), chosen: chosen.join() };
  const [framed, setFramed] = useState({ about: '', chosen: '' });
  if (framed.about !== now.about || framed.chosen !== now.chosen) {
    setFramed(now);
    const points = pointsOf(about);
    if (framed.about === now.about) setView(pointsOf(chosen).reduce(including, view));
    else if (narrow) setView(framing(points));
    else if (!points.every((point) => shows(view, point))) setView(WHOLE);
  }

  const show = use(Show);
  useEffect(() => {
    // Nobody is taken away from writing or reading.
    const isBusy = document.querySelector('dialog[open], input:focus, textarea:focus');
    if (narrow && asking && !isBusy) show('Map');
  }, [narrow, asking, show]);
}
