import type { LeaderId } from '@sietch/contracts';
import { certain, standing } from '@sietch/rules';
import { traitorWorth } from '../../factions/tleilaxu';
import type { Mind } from '../../mind';
import type { Chapter } from '../../playbook';
import { fieldOf, idsOf, type Form, type Wish } from '../../wish';

/** Enemies steer clear of a traitor that they have seen. */
function worth(mind: Mind, id: LeaderId): number {
  return traitorWorth(mind, id) / (standing(mind.table, mind.me).shownTraitors.includes(id) ? 3 : 1);
}

function giveUp(mind: Mind, form: Form): Wish {
  const field = certain(fieldOf(form, 'leaders', 'subset'), 'traitors to give up');
  return {
    leaders: idsOf(field)
      .sort((a, b) => worth(mind, a) - worth(mind, b))
      .slice(0, field.min),
  };
}

const hasPoorTraitor = (mind: Mind): boolean => mind.own.traitors.some((id) => worth(mind, id) < 3);

/** The Harkonnen card, and the Tleilaxu card where it is about Face Dancers. */
export const traitorCards: Chapter = {
  prompts: { 'nexus-card.returnTraitors': giveUp },
  actions: {
    'nexus-card.harkonnen.cunning': (mind) => (hasPoorTraitor(mind) ? { action: 'play' } : null),
    'nexus-card.tleilaxu.cunning': () => ({ action: 'play' }),
  },
  orders: [
    (mind) => ({
      'nexus-card.harkonnen.traitor': { do: 'play' },
      'nexus-card.harkonnen.mentat': hasPoorTraitor(mind) && { do: 'play' },
      'nexus-card.tleilaxu.faceDancer': { do: 'play' },
    }),
  ],
};
