import { isLastTurn, threshold, type Mind } from '../mind';
import { revivalByCard } from '../phases/revival';
import type { Chapter } from '../playbook';
import type { Form, Wish } from '../wish';

/** Forces come back just before they can ship, and a leader also just before it can fight. */
function play(mind: Mind, form: Form): Wish | null {
  if (mind.asked === 'battle.plan' && !mind.own.prescience) return revivalByCard(mind, form, 'ghola', Infinity);
  if (mind.asked !== 'shipment.ship') return null;
  return revivalByCard(mind, form, 'ghola', isLastTurn(mind) ? 1 : threshold(mind, 4));
}

export const tleilaxuGhola: Chapter = { actions: { 'tleilaxu-ghola': play } };
