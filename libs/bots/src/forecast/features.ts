import { frontOf, type FrontFeatures } from './front-features';
import type { Position } from './position';
import { holdsStronghold } from './powers';
import { sceneOf } from './scene';
import { seatsOf, type SeatFeatures } from './seat-features';

/** What the network is told, each number scaled to about 1. Any change to them needs new weights: see docs/bots.md. */
export interface Features {
  seats: SeatFeatures[];
  fronts: FrontFeatures[];
}

export function featuresOf(position: Position): Features {
  const scene = sceneOf(position);
  const fronts: FrontFeatures[] = [];
  for (const { armies } of scene.powers) {
    for (const army of armies) if (army.foe || holdsStronghold(army)) fronts.push(frontOf(scene, army));
  }
  return { seats: seatsOf(scene), fronts };
}
