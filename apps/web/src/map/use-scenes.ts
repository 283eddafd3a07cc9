import type { GameEvent } from '@sietch/contracts';
import { useEffect, useState } from 'react';
import { type Scene, scenesOf } from './scenes';

const SCENE_MS = 2400;
/** While others wait their turn. */
const HURRIED_MS = 1300;
/** The map never falls further behind the game than this. */
const MOST_WAITING = 8;
/** More lines at once are history being loaded, not something that has just happened. */
const MOST_FRESH = 80;

interface Scenes {
  scene: Scene | undefined;
  /** Plays the latest scenes again, if there are any. */
  again: (() => void) | undefined;
}

/** Plays what the log reports, one scene after another. The game never waits for it. */
export function useScenes(events: readonly GameEvent[]): Scenes {
  const [seen, setSeen] = useState(events.length);
  const [queue, setQueue] = useState<Scene[]>([]);
  if (seen !== events.length) {
    const isFresh = seen > 0 && events.length > seen && events.length - seen <= MOST_FRESH;
    setSeen(events.length);
    setQueue(isFresh ? [...queue, ...scenesOf(events.slice(seen))].slice(-MOST_WAITING) : []);
  }

  const [scene] = queue;
  const hurried = queue.length > 1;
  useEffect(() => {
    if (!scene) return;
    const timer = setTimeout(() => setQueue((all) => all.slice(1)), hurried ? HURRIED_MS : SCENE_MS);
    return () => clearTimeout(timer);
  }, [scene, hurried]);

  const latest = scenesOf(events.slice(-MOST_FRESH)).slice(-MOST_WAITING);
  return { scene, again: latest.length > 0 ? () => setQueue(latest) : undefined };
}
