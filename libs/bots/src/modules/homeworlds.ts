import type { FactionId } from '@sietch/contracts';
import { countOf, freeSpice, passageFor, standing } from '@sietch/rules';
import type { Mind } from '../mind';
import { ownNeeds } from '../phases/alliances';
import type { Chapter } from '../playbook';
import { idsOf, lineOf, type Form, type Wish } from '../wish';

/** HOME-22: what it does not need itself. */
function share(mind: Mind, form: Form): Wish {
  const amount = freeSpice(mind.own) - ownNeeds(mind);
  return amount > 0 && lineOf(form, 'share') ? { action: 'share', amount } : { action: 'keep' };
}

/** HOME-29: its ally goes cheaply. An enemy is offered the full fare only to draw it off a world that it has invaded. */
function offerPassage({ table, ally }: Mind, form: Form): Wish | null {
  const to = idsOf<FactionId>(form[0]).find(
    (faction) =>
      !passageFor(table, faction) && (faction === ally || countOf(standing(table, faction).abroad ?? {}) > 0),
  );
  return to ? { to, fare: to === ally ? 'half' : 'full' } : null;
}

export const homeworlds: Chapter = {
  prompts: { 'homeworlds.lastShare': share },
  // It shares at its last chance, when it knows what it needs.
  actions: { 'homeworlds.passage': offerPassage, 'homeworlds.share': () => null },
};
