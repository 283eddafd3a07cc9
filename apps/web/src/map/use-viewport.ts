import type { Point } from '@sietch/catalog';
import { type DOMAttributes, type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { CENTRE, gap, REACH } from './geometry';

/** The point of the board at the middle of the screen, and the magnification. */
export interface Viewport {
  x: number;
  y: number;
  zoom: number;
  /** It follows a finger or a wheel, and must not lag behind. */
  held?: boolean;
}

export const WHOLE: Viewport = { x: CENTRE, y: CENTRE, zoom: 1 };
export const MAX_ZOOM = 5;
/** A finger that strays fewer pixels than this is tapping. */
const SLOP = 8;
/** Enough of the surroundings to tell where a framed place is. */
const FRAME_MARGIN = 105;
const EDGE = 90;
const LEAST_FRAMING = 1.3;
const MOST_FRAMING = 2.6;

export function bounded({ x, y, zoom }: Viewport): Viewport {
  const within = Math.max(1, Math.min(MAX_ZOOM, zoom));
  const slack = REACH * (1 - 1 / within);
  const keep = (value: number): number => Math.max(CENTRE - slack, Math.min(CENTRE + slack, value));
  return { x: keep(x), y: keep(y), zoom: within };
}

/** The view that just holds some points. */
export function framing(points: Point[]): Viewport {
  if (points.length === 0) return WHOLE;
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const side = Math.max(right - left, bottom - top) + 2 * FRAME_MARGIN;
  const zoom = (2 * REACH) / side;
  return zoom < LEAST_FRAMING
    ? WHOLE
    : bounded({ x: (left + right) / 2, y: (top + bottom) / 2, zoom: Math.min(zoom, MOST_FRAMING) });
}

/** Whether a point is well within the view. */
export function shows({ x, y, zoom }: Viewport, point: Point): boolean {
  return Math.max(Math.abs(point[0] - x), Math.abs(point[1] - y)) <= (REACH - (zoom > 1 ? EDGE : 0)) / zoom;
}

/** The view, panned only if it misses a point. */
export function including(view: Viewport, point: Point): Viewport {
  return shows(view, point) ? view : bounded({ x: point[0], y: point[1], zoom: view.zoom });
}

/** Zooms by `factor` while the board under `from` comes to `to`. Both are offsets from the middle, unzoomed. */
function carried(view: Viewport, from: Point, to: Point, factor: number): Viewport {
  const { zoom } = bounded({ ...view, zoom: view.zoom * factor });
  const [x, y] = [view.x + from[0] / view.zoom - to[0] / zoom, view.y + from[1] / view.zoom - to[1] / zoom];
  return { ...bounded({ x, y, zoom }), held: true };
}

function offset(svg: Element, [x, y]: Point): Point {
  const box = svg.getBoundingClientRect();
  const unit = Math.min(box.width, box.height) / (2 * REACH);
  return [(x - box.x - box.width / 2) / unit, (y - box.y - box.height / 2) / unit];
}

const middle = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

interface Controls {
  view: Viewport;
  setView: (view: Viewport) => void;
  /** Pixels to a unit of the unzoomed board. */
  unit: number;
  handlers: DOMAttributes<SVGSVGElement>;
}

/** Pans by dragging, and zooms by pinch or wheel. A drag's closing click is swallowed. */
export function useViewport(svg: RefObject<SVGSVGElement | null>): Controls {
  const [view, setView] = useState(WHOLE);
  const [unit, setUnit] = useState(1);
  const pointers = useRef(new Map<number, Point>());
  const dragged = useRef(false);

  useLayoutEffect(() => {
    const element = svg.current;
    if (!element) return;
    const measure = (): void => {
      const side = Math.min(element.clientWidth, element.clientHeight);
      if (side > 0) setUnit(side / (2 * REACH));
    };
    measure();
    const observer = new ResizeObserver(measure);
    const wheel = (event: WheelEvent): void => {
      event.preventDefault();
      const at = offset(element, [event.clientX, event.clientY]);
      setView((now) => carried(now, at, at, Math.exp(-event.deltaY / 400)));
    };
    observer.observe(element);
    // React's own wheel listener is passive, and could not keep the page from zooming too.
    element.addEventListener('wheel', wheel, { passive: false });
    return () => {
      observer.disconnect();
      element.removeEventListener('wheel', wheel);
    };
  }, [svg]);

  const handlers: Controls['handlers'] = {
    onPointerDown: (event) => {
      if (event.isPrimary) pointers.current.clear();
      pointers.current.set(event.pointerId, [event.clientX, event.clientY]);
      dragged.current = pointers.current.size > 1;
    },
    onPointerMove: ({ pointerId, clientX, clientY, buttons, currentTarget }) => {
      const before = pointers.current.get(pointerId);
      const now: Point = [clientX, clientY];
      if (!before || buttons === 0 || (!dragged.current && gap(before, now) < SLOP)) return;
      dragged.current = true;
      currentTarget.setPointerCapture(pointerId);
      pointers.current.set(pointerId, now);
      const other = [...pointers.current].find(([id]) => id !== pointerId)?.[1];
      const from = offset(currentTarget, other ? middle(before, other) : before);
      const to = offset(currentTarget, other ? middle(now, other) : now);
      const factor = other ? gap(now, other) / Math.max(1, gap(before, other)) : 1;
      setView((current) => carried(current, from, to, factor));
    },
    onPointerUp: ({ pointerId }) => pointers.current.delete(pointerId),
    onPointerCancel: ({ pointerId }) => pointers.current.delete(pointerId),
    onClickCapture: (event) => {
      if (dragged.current) event.stopPropagation();
    },
  };
  return { view, setView, unit, handlers };
}
