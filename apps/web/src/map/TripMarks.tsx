import type { FactionId, LocationId, PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Mark } from '../ui/Icon';
import { flightPath, isDrawn, placeShape, pointOf, ringPath } from './geometry';
import { type Box, roomFor } from './packing';
import { Arrow } from './Routes';
import { fareText, type Trip } from './trip';

interface Props {
  table: PublicState;
  faction: FactionId;
  trip: Trip;
}

/** Where a drafted trip starts and, unless it has a route over the ground, its flight. */
export function TripLines({ table, faction, trip: { from, to }, routed }: Props & { routed: boolean }): ReactNode {
  return from.map((place) => (
    <g key={place}>
      {isDrawn(table, place) && <path className="departure" d={ringPath(placeShape(table, place).polygon)} />}
      {to && !routed && isDrawn(table, to) && (
        <g className="flight">
          <Arrow d={flightPath(pointOf(table, faction, place), placeShape(table, to).anchor)} />
        </g>
      )}
    </g>
  ));
}

const HEIGHT = 34;
const LETTER = 9.6;

interface Room {
  table: PublicState;
  faction: FactionId;
  taken: Box[];
  scale: number;
}

/** Each tag finds room in or beside its place. */
function Tags({ table, faction, tags, taken, scale }: Room & { tags: [LocationId, string][] }): ReactNode {
  const boxes = [...taken];
  return tags
    .filter(([at]) => isDrawn(table, at))
    .map(([at, text]) => {
      const width = 46 + LETTER * text.length;
      const { anchor, polygon } = placeShape(table, at);
      // An arrow's head lies here.
      const tip = { x: anchor[0], y: anchor[1], width: 30, height: 30 };
      const box = roomFor({ ...tip, width: width * scale, height: HEIGHT * scale, ground: polygon }, [...boxes, tip]);
      boxes.push(box);
      return (
        <g
          key={at}
          className="trip-tag"
          data-faction={faction}
          transform={`translate(${box.x} ${box.y}) scale(${scale})`}
        >
          <rect x={-width / 2} y={-HEIGHT / 2} width={width} height={HEIGHT} rx={7} />
          <Mark name={faction} x={19 - width / 2} y={0} size={20} />
          <text x={12}>{text}</text>
        </g>
      );
    });
}

/** How many would arrive and at what price, beside the destination. */
export function TripTag({ trip: { to, count, price }, ...room }: Room & { trip: Trip }): ReactNode {
  const text = price === null ? `+${count}` : `+${count} · ${fareText(price)}`;
  return to && count > 0 && <Tags {...room} tags={[[to, text]]} />;
}

/** How many a draft counts in each place. */
export function Tallies({ tallies, ...room }: Room & { tallies: [LocationId, number][] }): ReactNode {
  return <Tags {...room} tags={tallies.map(([at, count]) => [at, `×${count}`])} />;
}
