import { leader } from '@sietch/catalog';
import type { CardId, FactionId, LeaderId } from '@sietch/contracts';
import { battleOf, hasRoomInHand, sum, type Arms } from '@sietch/rules';
import { nameLead } from '../battle/lead';
import { weightOf } from '../battle/stakes';
import { heldWorth } from '../judgement/cards';
import { Survey } from '../judgement/survey';
import { argumentOf, draftOf, type Mind } from '../mind';
import type { Chapter } from '../playbook';
import { firstOf, highest, idsOf, lineOf, type Form, type Wish } from '../wish';

/** The most important battle goes first, while every leader and card is still free. */
function chooseBattle(mind: Mind): Wish {
  const survey = new Survey(mind);
  const importance = (id: string): number => {
    const site = survey.site(id.slice(0, id.indexOf('/')));
    return site.worthAlone(3) + survey.prospectIf(site, mind.me) - survey.prospectIf(site, null);
  };
  return { battle: highest(importance) };
}

function plan(mind: Mind, form: Form): Wish {
  // Under a promise the arms may have been chosen already, and the dial is then that of the best plan with them.
  const drafted = lineOf(form, 'seal') && draftOf<Arms>(mind, 'battle.arms');
  return { boost: 0, tactics: null, ...mind.planBattle(mind, drafted), action: 'seal', aid: mind.own.aid };
}

/** A card that adds little gives way to a better one, once the hand is full. */
function keepCards(mind: Mind, form: Form): Wish {
  const least = !hasRoomInHand(mind.table, mind.me) && mind.own.spice > 8 ? 2 : 0;
  return { keep: idsOf<CardId>(form[0]).filter((card) => heldWorth(mind, card) > least) };
}

function cheapest(id: string): number {
  const [normal = 0, elite = 0] = id.split('+').map(Number);
  return -weightOf({ normal, elite });
}

/** DISC-41: the winner is paid for a loser's undialed forces, unless they withdraw (EMCARD-7). */
function nameDial(mind: Mind): Wish {
  const { territory, outcome, plans, traitorCalls } = battleOf(mind.table);
  const withdraws =
    argumentOf<FactionId>(mind, 'member') === mind.me &&
    traitorCalls.length === 0 &&
    plans?.[mind.me]?.tactics?.includes('harass-and-withdraw');
  const isTaxed = territory === 'jacurutu-sietch' && outcome?.winner !== mind.me && !withdraws;
  return { dialed: highest(isTaxed ? (id) => sum(id.split('+').map(Number)) : cheapest) };
}

export const battle: Chapter = {
  prompts: {
    // A strong leader is played most, and its own would only ever be safe.
    'setup.traitor': ({ me }) => ({
      traitor: highest<LeaderId>((id) =>
        id === 'cheap-hero' ? 1.5 : (leader(id).faction === me ? -10 : 0) + leader(id).strength,
      ),
    }),
    'battle.choose': chooseBattle,
    'battle.lead': nameLead,
    'battle.plan': plan,
    'battle.traitor': () => ({ action: firstOf('call', 'silent') }),
    'battle.losses': () => ({ losses: highest(cheapest) }),
    'battle.dialed': nameDial,
    'battle.keep': keepCards,
  },
};
