import { holds } from '../judgement/cards';
import { threshold, type Mind } from '../mind';
import type { Chapter, Plays } from '../playbook';

function orders(mind: Mind): Plays {
  return {
    harvester: holds(mind, 'harvester') && { do: 'play', atLeast: threshold(mind, 6) },
    thumper: holds(mind, 'thumper') && { do: 'play', atLeast: threshold(mind, 3) },
    // Just before it collects, a faction that has spent all it had has nothing to lose.
    'amal.collection': holds(mind, 'amal') && mind.own.spice <= 2 && { do: 'play' },
  };
}

export const ixCards: Chapter = { orders: [orders] };
