import { type Point, SECTOR_COUNT } from '@sietch/catalog';
import type { PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { sum } from '../table/reading';
import { Mark } from '../ui/Icon';
import {
  flightPath,
  isDrawn,
  placeShape,
  pointOf,
  polar,
  RIM,
  territoryPath,
  territoryShape,
  trailPath,
  wedgePath,
} from './geometry';
import { Arrow } from './Routes';
import type { Scene } from './scenes';
import { Token } from './Token';

interface Props<Kind = Scene['kind']> {
  table: PublicState;
  scene: Scene & { kind: Kind };
  scale: number;
}

function Ripple({ at, scale, children }: { at: Point; scale: number; children?: ReactNode }): ReactNode {
  return (
    <g transform={`translate(${at}) scale(${scale})`}>
      <circle className="ripple" r={40} />
      <circle className="ripple" r={56} />
      {children}
    </g>
  );
}

function Journey({ table, scene: { from, to, routes, stack, event }, scale }: Props<'journey'>): ReactNode {
  const { faction } = event;
  if (!faction || ![...from, to].some((place) => isDrawn(table, place))) return null;
  const point = (place: string): Point => pointOf(table, faction, place);
  const paths =
    routes.length > 0
      ? routes.map((route) => trailPath(route.map(point)))
      : from.map((place) => flightPath(point(place), point(to)));
  return (
    <g className={routes.length > 0 ? undefined : 'flight'}>
      {paths.map((d, index) => (
        <Arrow key={index} d={d} />
      ))}
      <Ripple at={point(to)} scale={scale} />
      <g className="traveller" style={{ offsetPath: `path("${paths[0]}")` }}>
        <g transform={`scale(${1.25 * scale})`}>
          <Token faction={faction} stack={stack ?? { normal: 0, elite: 0 }} advisors={false} />
        </g>
      </g>
    </g>
  );
}

function Sweep({ scene: { from, distance } }: Props<'storm'>): ReactNode {
  const crossed = Math.min(distance, SECTOR_COUNT - 1);
  const arc = Array.from({ length: 4 * crossed + 1 }, (_, step) => polar(from + 0.5 + step / 4, 400));
  return (
    <g clipPath="url(#outside-sink)">
      {Array.from({ length: crossed }, (_, step) => (
        <path
          key={step}
          className="swept"
          d={wedgePath(from + step, 1, RIM)}
          style={{ animationDelay: `${step / crossed}s` }}
        />
      ))}
      {crossed > 0 && <Arrow d={trailPath(arc)} />}
    </g>
  );
}

function Act({ table, scene, scale }: Props): ReactNode {
  switch (scene.kind) {
    case 'journey':
      return <Journey table={table} scene={scene} scale={scale} />;
    case 'storm':
      return <Sweep table={table} scene={scene} scale={scale} />;
    case 'blow':
      return <Ripple at={placeShape(table, scene.at).anchor} scale={scale} />;
    case 'worm': {
      const { x, y } = territoryShape(scene.territory).label;
      return (
        <>
          <path className="devoured" d={territoryPath(table, scene.territory)} fillRule="evenodd" />
          <Ripple at={[x, y]} scale={1.4 * scale}>
            <g className="worm surfacing">
              <circle r={32} />
              <Mark name="worm" x={0} y={0} size={66} />
            </g>
          </Ripple>
        </>
      );
    }
    case 'loss': {
      const at = Object.keys(scene.forces).find((place) => isDrawn(table, place));
      const { normal, elite } = sum(scene.forces);
      return (
        at && (
          <Ripple at={placeShape(table, at).anchor} scale={scale}>
            <g className="toll">
              <rect x={-40} y={-62} width={80} height={34} rx={17} />
              <Mark name="tanks" x={-21} y={-45} size={22} />
              <text x={12} y={-45}>
                −{normal + elite}
              </text>
            </g>
          </Ripple>
        )
      );
    }
  }
}

/** A scene on the board. Without motion it stands still, and its arrows and rings tell the same. */
export function SceneArt(props: Props): ReactNode {
  const { kind, event } = props.scene;
  return (
    <g key={event.n} className="map-scene" data-scene={kind} data-faction={event.faction}>
      <Act {...props} />
    </g>
  );
}
