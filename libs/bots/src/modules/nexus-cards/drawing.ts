import type { FactionId } from '@sietch/contracts';
import { isAdvanced, type Mind } from '../../mind';
import type { Chapter } from '../../playbook';
import type { Wish } from '../../wish';

/** Their Betrayals win a battle that was lost, and are worth the wait. */
const WORTH_KEEPING: FactionId[] = ['harkonnen', 'tleilaxu'];

/** Their Cunnings do nothing in the Basic game. */
const ADVANCED_CUNNING: FactionId[] = ['bene-gesserit', 'emperor'];

/** Any other card that has lain unplayed from one Nexus to the next has found no use. */
function draw(mind: Mind): Wish {
  const { table, me, own } = mind;
  const held = own.nexusCard;
  if (held && held !== me && WORTH_KEEPING.includes(held) && held in table.factions) return { action: 'skip' };
  return { action: ADVANCED_CUNNING.includes(me) && !isAdvanced(mind) ? 'redraw' : 'draw' };
}

export const drawing: Chapter = {
  // Each card's own chapter gives its orders, which go out with this answer as with any other.
  prompts: { 'nexus-card.draw': draw, 'nexus-card.orders': () => ({ action: 'skip' }) },
};
