import { homeworldAt, MOBILE_STRONGHOLD } from '@sietch/catalog';
import { findFrame, type LocationId, type View } from '@sietch/contracts';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { Course } from '../forms/course';
import type { Places } from '../forms/places';
import { locationsInPlay, wallStands } from '../table/reading';
import { Icon } from '../ui/Icon';
import { useNarrow } from '../ui/use-narrow';
import { Homeworlds } from './Homeworlds';
import { Ambassadors } from './Ambassadors';
import { Anchor, Hull } from './MobileStronghold';
import { Discoveries } from './Discoveries';
import { CENTRE, placeShape, ringPath, VIEW_BOX } from './geometry';
import { Happenings } from './Happenings';
import { Pieces } from './Pieces';
import { PlaceNote } from './PlaceNote';
import { Routes } from './Routes';
import { Storm } from './Storm';
import { Terrain } from './Terrain';
import { TerrorTokens } from './TerrorTokens';
import { bounded, framing, MAX_ZOOM, useViewport } from './use-viewport';

const ZOOM_STEP = 1.7;
/** More outlines than this would bury the borders, and dimming the rest is enough. */
const MOST_OUTLINED = 20;

interface Props {
  game: View;
  places: Places;
  course: Course;
  onPick: (at: LocationId) => void;
  /** Why the question does not offer a place. */
  whyNot: (at: LocationId) => string | undefined;
}

export function Board({ game, course, places, onPick, whyNot }: Props): ReactNode {
  const { open, chosen } = places;
  const table = game.public;
  const svg = useRef<SVGSVGElement>(null);
  const { view, setView, unit, handlers } = useViewport(svg);
  const [noted, setNoted] = useState<LocationId | null>(null);
  // A small screen closes in on a battle or on the places that a question offers, and draws back afterwards.
  const offered = useNarrow()
    ? [
        ...open,
        ...[...course.chosen, ...course.others].flat().sort(),
        ...course.piles.slice(0, course.chosen.length > 0 ? 0 : 1),
        ...(findFrame(table, 'battle')?.field ?? []),
      ].filter((id) => !homeworldAt(id))
    : [];
  const [framed, setFramed] = useState('');
  if (framed !== offered.join()) {
    setFramed(offered.join());
    setView(framing(offered.map((id) => placeShape(table, id).anchor)));
  }

  const zoomBy = (factor: number): void => setView(bounded({ ...view, zoom: view.zoom * factor }));
  const tokenScale = Math.max(0.85, Math.min(1.45, 0.72 / (unit * view.zoom)));

  const shapes = useMemo(
    () => locationsInPlay(table).map(({ id }) => ({ id, d: ringPath(placeShape(table, id).polygon) })),
    [table],
  );
  const [anchor] = table.enclaves?.[MOBILE_STRONGHOLD.id] ?? [];
  const tap = (id: LocationId): void => {
    if (open.has(id)) onPick(id);
    setNoted(open.has(id) || noted === id ? null : id);
  };

  return (
    <section className="map" aria-label="Map">
      <Homeworlds table={table} places={places} onPick={onPick} />
      <svg
        ref={svg}
        className="board"
        viewBox={VIEW_BOX}
        role="img"
        aria-label={`Arrakis, with the storm in sector ${table.storm}`}
        {...handlers}
      >
        <g transform={`translate(${CENTRE} ${CENTRE}) scale(${view.zoom}) translate(${-view.x} ${-view.y})`}>
          <Terrain wallStands={wallStands(table)} />
          {table.enclaves?.[MOBILE_STRONGHOLD.id] && <Hull />}
          <g
            className="places"
            data-asking={open.size > 0}
            onPointerLeave={(event) => event.pointerType === 'mouse' && setNoted(null)}
          >
            {shapes.map(({ id, d }) => (
              <path
                key={id}
                d={d}
                data-location={id}
                data-open={open.has(id)}
                onPointerEnter={(event) => event.pointerType === 'mouse' && setNoted(id)}
                onClick={() => tap(id)}
              />
            ))}
          </g>
          <Discoveries game={game} scale={tokenScale} open={open} />
          <g className="lights">
            {shapes
              .filter(({ id }) => open.size <= MOST_OUTLINED && open.has(id) && !chosen.has(id))
              .map(({ id, d }) => (
                <path key={id} d={d} />
              ))}
            {shapes
              .filter(({ id }) => chosen.has(id))
              .map(({ id, d }) => (
                <path key={id} d={d} className="chosen" />
              ))}
          </g>
          <Storm sector={table.storm} heading={findFrame(table, 'storm')?.distance ?? game.private?.nextStorm} />
          <Happenings table={table} />
          <Routes table={table} course={course} />
          {anchor && (
            <Anchor
              at={anchor}
              scale={tokenScale}
              onTap={open.size === 0 || open.has(MOBILE_STRONGHOLD.id) ? () => tap(MOBILE_STRONGHOLD.id) : undefined}
            />
          )}
          <TerrorTokens game={game} scale={tokenScale} tappable={open.size === 0} />
          <Ambassadors table={table} scale={tokenScale} tappable={open.size === 0} />
          <Pieces table={table} scale={tokenScale} open={open} onTap={onPick} />
        </g>
      </svg>
      {noted && <PlaceNote table={table} at={noted} barred={open.has(noted) ? undefined : whyNot(noted)} />}
      <div className="zoom">
        <button type="button" aria-label="Zoom in" disabled={view.zoom >= MAX_ZOOM} onClick={() => zoomBy(ZOOM_STEP)}>
          <Icon name="plus" />
        </button>
        {view.zoom > 1 && (
          <button type="button" aria-label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)}>
            <Icon name="minus" />
          </button>
        )}
      </div>
    </section>
  );
}
