import { territory } from '@sietch/catalog';
import type { GameEvent, Group, LocationId, Stack, TerritoryId } from '@sietch/contracts';
import { sum } from '../table/reading';

type Action =
  | { kind: 'storm'; from: number; distance: number }
  | { kind: 'worm'; territory: TerritoryId }
  | { kind: 'blow'; at: LocationId }
  | { kind: 'loss'; forces: Group }
  /** Over the ground by its `routes`, or without any through the air. */
  | { kind: 'journey'; from: string[]; to: string; routes: LocationId[][]; stack: Stack | null };

/** A line of the log that the map can act out. */
export type Scene = Action & { event: GameEvent };

/** The keys of the events below. Each event has only its own. */
interface Facts {
  from: number;
  distance: number;
  territory: TerritoryId;
  location: LocationId;
  forces: Group;
  to: string;
  route: LocationId[];
  routes?: LocationId[][];
}

const ACTIONS: Record<string, (facts: Facts) => Action> = {
  'storm.moved': ({ from, distance }) => ({ kind: 'storm', from, distance }),
  'worm.appeared': ({ territory }) => ({ kind: 'worm', territory }),
  'spice.blown': ({ location }) => ({ kind: 'blow', at: location }),
  'forces.killed': ({ forces }) => ({ kind: 'loss', forces }),
  'forces.relocated': ({ forces, to, routes = [] }) => ({
    kind: 'journey',
    from: Object.keys(forces),
    to,
    routes,
    stack: sum(forces),
  }),
  'stronghold.relocated': ({ route }) => ({
    kind: 'journey',
    from: route.slice(0, 1),
    to: route.at(-1) ?? '',
    routes: [route],
    stack: null,
  }),
};

/** Where a scene plays. None for one that needs the whole board. */
export function settingOf(scene: Scene): string[] {
  switch (scene.kind) {
    case 'storm':
      return [];
    case 'worm':
      return [...territory(scene.territory).locations];
    case 'blow':
      return [scene.at];
    case 'loss':
      return Object.keys(scene.forces);
    case 'journey':
      return [...scene.from, ...scene.routes.flat(), scene.to];
  }
}

export function scenesOf(events: readonly GameEvent[]): Scene[] {
  return events.flatMap((event) => {
    const action = event.data && ACTIONS[event.kind]?.(event.data as unknown as Facts);
    return action ? [{ ...action, event }] : [];
  });
}
