import { location, MOBILE_STRONGHOLD, territory } from '@sietch/catalog';
import { findFrame, type GameEvent, type LocationId, type View } from '@sietch/contracts';
import { type ReactNode, use, useId, useMemo, useRef, useState } from 'react';
import { Inspect } from '../inspect/subject';
import type { Question } from '../question/use-question';
import { stormHeading, wallStands } from '../table/reading';
import { Emblem } from '../ui/Emblem';
import { arrange } from './arrangement';
import { askedOf } from './asked';
import { CENTRE, isDrawn, placeShape, VIEW_BOX } from './geometry';
import { Ground } from './Ground';
import { Happenings } from './Happenings';
import { Homeworlds } from './Homeworlds';
import { MapTools } from './MapTools';
import { Hull } from './MobileStronghold';
import { Names } from './Names';
import { Pieces } from './Pieces';
import { PlaceList } from './PlaceList';
import { PlaceNote } from './PlaceNote';
import { Routes } from './Routes';
import { SceneArt } from './SceneArt';
import { settingOf } from './scenes';
import { Storm } from './Storm';
import { Terrain } from './Terrain';
import { Tallies, TripLines, TripTag } from './TripMarks';
import { useFraming } from './use-framing';
import { useHelm } from './use-helm';
import { useScenes } from './use-scenes';
import { bounded, useViewport } from './use-viewport';

interface Props {
  game: View;
  events?: GameEvent[];
  question?: Question | null;
  /** A place has been chosen for the question. */
  onPick?: () => void;
}

/** Keeps pieces about one size on the screen. In steps, so that a pinch does not arrange them anew at every frame. */
function pieceScale(pixelsToUnit: number): number {
  return Math.max(0.5, Math.min(1.5, Math.round(7.2 / pixelsToUnit) / 10));
}

/** Pixels to a unit, below which a scene on the whole board is too small to follow. */
const LEAST_READABLE = 0.28;

export function Board({ game, events = [], question = null, onPick }: Props): ReactNode {
  const { public: table, private: own } = game;
  const asked = askedOf(game, question);
  const { places, course, trip } = asked;
  const svg = useRef<SVGSVGElement>(null);
  const viewport = useViewport(svg);
  const { view, setView } = viewport;
  const wanted = pieceScale(viewport.unit * view.zoom);
  const { pieces, taken, names, scale } = useMemo(() => arrange(game, wanted), [game, wanted]);
  const { scene, again } = useScenes(events);
  const [pointed, setPointed] = useState<LocationId | null>(null);
  // A finger does not leave the map as a mouse does, so its note would cover every later question.
  const [pointedDuring, setPointedDuring] = useState(question?.prompt.id);
  if (pointedDuring !== question?.prompt.id) {
    setPointedDuring(question?.prompt.id);
    setPointed(null);
  }
  const [listing, setListing] = useState(false);
  const help = useId();
  const inspect = use(Inspect);

  const stormAhead = stormHeading(game) ?? 0;
  const entered = question && findFrame(table, 'entry');
  const offered = [...places.open].filter((at) => isDrawn(table, at)).sort();
  const peopled = [...new Set([...pieces.map(({ at }) => at), ...Object.keys(table.enclaves ?? {})])].sort();
  const asking = places.open.size > 0 ? question?.prompt.id : undefined;
  const about = [
    ...offered,
    ...(asking ? (trip?.from ?? []) : [...course.chosen, ...course.others, course.piles].flat()),
    ...(findFrame(table, 'battle')?.field ?? []),
    ...(entered && !asking ? territory(entered.territory).locations : []),
  ];
  // The map closes in only after it has shown how things came to be. Squeezed by a tall question, it follows each scene.
  const isTelling = scene && !asking && !(scene.kind === 'loss' && about.length > 0);
  const told = isTelling && (viewport.unit < LEAST_READABLE ? settingOf(scene) : []);
  useFraming(table, { about: told || about, chosen: [...places.chosen], asking }, viewport);

  const zoomBy = (factor: number): void => setView(bounded({ ...view, zoom: view.zoom * factor }));
  const pick = (at: LocationId): void => {
    asked.pick(at);
    onPick?.();
  };
  const { cursor, drop, handlers } = useHelm(
    { table, places, offered, peopled, pick, onMove: () => setPointed(null) },
    viewport,
  );
  const tap = (at: LocationId): void => {
    if (places.open.has(at)) pick(at);
    drop();
    setPointed(places.open.has(at) || pointed === at ? null : at);
  };
  const tapGround = (at: LocationId): void =>
    places.open.size === 0 && location(at).sector === table.storm ? inspect({ kind: 'storm' }) : tap(at);

  // An undo can take a discovered location away.
  const noted = [pointed, cursor].find((at) => at && isDrawn(table, at));
  return (
    <section className="map" aria-label="Map">
      <Homeworlds table={table} places={places} onPick={pick} />
      <div className="planet" onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(null)}>
        <div className="helm" role="application" aria-label="Places" aria-describedby={help} tabIndex={0} {...handlers}>
          <svg
            ref={svg}
            className="board"
            viewBox={VIEW_BOX}
            role="img"
            aria-label={`Arrakis, with the storm in sector ${table.storm}`}
            onPointerOver={({ target, currentTarget }) => target === currentTarget && setPointed(null)}
            {...viewport.handlers}
          >
            <g
              className="camera"
              data-held={view.held}
              style={{
                transform: `translate(${CENTRE}px, ${CENTRE}px) scale(${view.zoom}) translate(${-view.x}px, ${-view.y}px)`,
              }}
            >
              <Terrain wallStands={wallStands(table)} />
              {table.enclaves?.[MOBILE_STRONGHOLD.id] && <Hull />}
              <Ground table={table} places={places} cursor={cursor} onTap={tapGround} onHover={setPointed} />
              <Storm
                sector={table.storm}
                forecast={asked.forecast ?? [stormAhead, stormAhead]}
                onOpen={() => inspect({ kind: 'storm' })}
              />
              <Happenings table={table} />
              <Routes table={table} course={course} />
              {own && trip && (
                <TripLines table={table} faction={own.faction} trip={trip} routed={course.chosen.length > 0} />
              )}
              <Names storm={table.storm} shifts={names} open={places.open} />
              <Pieces table={table} pieces={pieces} scale={scale} open={places.open} onTap={tap} onHover={setPointed} />
              {scene && <SceneArt table={table} scene={scene} scale={scale} />}
              {own && (
                <Tallies table={table} faction={own.faction} tallies={asked.tallies} taken={taken} scale={scale} />
              )}
              {own && trip && <TripTag table={table} faction={own.faction} trip={trip} taken={taken} scale={scale} />}
            </g>
          </svg>
        </div>
        <p id={help} className="map-caption" hidden={!cursor}>
          Arrows move. N and P step through {asking ? 'the places on offer. Enter chooses' : 'the occupied places'}.
          Plus and minus zoom.
        </p>
        {scene && !cursor && (
          <p className="map-caption" aria-hidden>
            {scene.event.faction && <Emblem faction={scene.event.faction} />}
            {scene.event.text}
          </p>
        )}
        <MapTools zoom={view.zoom} zoomBy={zoomBy} onList={() => setListing(true)} onAgain={again} />
        <div aria-live={cursor ? 'polite' : 'off'} aria-atomic>
          {noted && (
            <PlaceNote
              table={table}
              at={noted}
              verdict={asked.verdict(noted)}
              onClose={pointed ? () => setPointed(null) : undefined}
              side={placeShape(table, noted).anchor[0] < view.x ? 'right' : 'left'}
            />
          )}
        </div>
      </div>
      {listing && <PlaceList table={table} places={peopled} onClose={() => setListing(false)} />}
    </section>
  );
}
