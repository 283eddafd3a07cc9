import { hasRoomInHand, span } from '@sietch/rules';
import { pickBest } from '../best';
import { holds } from '../judgement/cards';
import { threshold, type Mind } from '../mind';
import { stormGains } from '../phases/storm';
import type { Chapter, Plays } from '../playbook';
import type { Wish } from '../wish';

const FURTHEST = 10;

/** The storm has one window, and so one order for both cards. Each card's stake is in forces. */
function stormOrder(mind: Mind): Plays | false {
  const [weather, atomics] = [holds(mind, 'weather-control'), holds(mind, 'family-atomics')];
  if (!weather && !atomics) return false;
  const isHandFull = !hasRoomInHand(mind.table, mind.me);
  if (weather) {
    const gains = stormGains(mind, FURTHEST);
    // What a storm of the usual length kills would be had without the card.
    const isWorthSteering = Math.max(...gains) - Math.max(0, gains[3] ?? 0) >= threshold(mind, isHandFull ? 3 : 5);
    if (isWorthSteering) return { storm: { do: 'play', card: 'weather-control' } };
  }
  return { storm: { do: 'play', atLeast: threshold(mind, isHandFull ? 2 : 3) } };
}

function steer(mind: Mind): Wish {
  const gains = stormGains(mind, FURTHEST);
  return { distance: pickBest(span(0, FURTHEST), (distance) => gains[distance] ?? 0) };
}

export const stormCards: Chapter = { prompts: { 'weather-control.distance': steer }, orders: [stormOrder] };
