import { findFrame, type FactionId, type PlanElement } from '@sietch/contracts';
import {
  battleOf,
  countOf,
  forcesToDial,
  freeCards,
  isTrueOf,
  opponentOf,
  TOPICS,
  type CardKind,
  type Inquiry,
  type TopicId,
} from '@sietch/rules';
import { chanceToHold } from '../battle/guess';
import { forcesOfSide } from '../battle/joint';
import { bestOf } from '../best';
import { attacksIn } from '../judgement/cards';
import { Survey } from '../judgement/survey';
import { bestMove, type March } from '../march/moves';
import { expectedRoutes } from '../march/routes';
import { bestShipment, type Shipment } from '../march/shipments';
import { argumentOf, threshold, type Mind } from '../mind';
import { LEAST_GAIN, shippingSurvey } from '../phases/shipment';
import type { Chapter } from '../playbook';
import { firstOf, type Wish } from '../wish';

/**
 * A bot asks only about a battle plan that is not yet sealed. That answer stays on the table as a promise, where it can
 * read it again; any other is only in the log, and its memory does not keep it.
 */
function play(mind: Mind): Wish | null {
  const { table, me, own } = mind;
  // A Karama that could stand in for it is worth more as itself.
  if (!freeCards(own).includes('truthtrance')) return null;
  if (mind.asked !== 'battle.plan' || own.foreseenPlan) return null;
  const battle = battleOf(table);
  const target = opponentOf(battle, me);
  if (battle.sealed.includes(target) || TOPICS.battle.promises.has(table, target)) return null;
  const atStake = forcesOfSide(table, me) + forcesOfSide(table, target);
  return atStake >= threshold(mind, 5) ? { card: 'truthtrance', target, about: 'battle' } : null;
}

/** The kind of card that matters to the bot's own choice of cards, and that it is least sure of. */
function kindInDoubt(mind: Mind, target: FactionId): CardKind | undefined {
  const { hand } = mind.own;
  const foreseen = battleOf(mind.table).prescience;
  const isOpen = (element: PlanElement): boolean => foreseen?.target !== target || !foreseen.elements.includes(element);
  const defenses = attacksIn(hand, 'weapon').map((attack): CardKind => (attack === 'poison' ? 'snooper' : 'shield'));
  const weapons = attacksIn(hand, 'defense').map((attack): CardKind =>
    attack === 'poison' ? 'poison-weapon' : 'projectile-weapon',
  );
  const kinds = [...(isOpen('defense') ? defenses : []), ...(isOpen('weapon') ? weapons : [])];
  return bestOf(
    kinds.filter((kind) => ![0, 1].includes(chanceToHold(mind, target, kind))),
    (kind) => -Math.abs(chanceToHold(mind, target, kind) - 0.5),
  );
}

function phrase(mind: Mind): Wish {
  const [about, target] = [argumentOf<string>(mind, 'about'), argumentOf<FactionId>(mind, 'target')];
  const ask = { action: 'ask', join: 'alone' };
  if (about === 'fact') return { ...ask, first: 'traitor-faction', firstWhat: mind.me };
  if (about !== 'battle') return { action: 'back' };
  const kind = kindInDoubt(mind, target);
  if (kind) return { ...ask, first: 'kind', firstWhat: kind };
  return { ...ask, first: 'dial', firstCount: Math.ceil(countOf(forcesToDial(mind.table, target)) / 2) };
}

function arrivalsOf(plan: March | Shipment | undefined): { territory: string; count: number }[] {
  return plan?.to && plan.gain >= LEAST_GAIN ? [{ territory: plan.to.place.territory.id, count: plan.count }] : [];
}

/** Whether a question is true of what the bot would do if it had to decide now. */
function intends(mind: Mind, topic: TopicId, inquiry: Inquiry): boolean {
  const { table, me } = mind;
  switch (topic) {
    case 'battle':
      return isTrueOf(mind.planBattle(mind), TOPICS.battle.claims(table, me), inquiry);
    case 'bid': {
      const made = findFrame(table, 'auction')?.bids[me] ?? 0;
      return isTrueOf(Math.max(made, mind.judge.bidLimit(mind)), TOPICS.bid.claims(table, me), inquiry);
    }
    case 'shipment': {
      const survey = shippingSurvey({ ...mind, asked: 'shipment.ship' });
      const arrivals = arrivalsOf(bestShipment(survey, expectedRoutes(survey)));
      return isTrueOf(arrivals, TOPICS.shipment.claims(table, me), inquiry);
    }
    case 'move':
      return isTrueOf(
        arrivalsOf(bestMove(new Survey({ ...mind, asked: 'move.group' }))),
        TOPICS.move.claims(table, me),
        inquiry,
      );
  }
}

function promise(mind: Mind): Wish {
  const yes = intends(mind, argumentOf<TopicId>(mind, 'topic'), argumentOf<Inquiry>(mind, 'inquiry'));
  return { action: yes ? firstOf('yes', 'no') : firstOf('no', 'yes') };
}

export const truthtrance: Chapter = {
  actions: { truthtrance: play },
  prompts: {
    'truthtrance.subject': () => ({ action: firstOf('battle', 'take-back', 'fact') }),
    'truthtrance.question': phrase,
    'truthtrance.promise': promise,
    // A bot cannot read free text, so this is its only honest answer.
    'truthtrance.honour': () => ({ action: 'unknown' }),
  },
};
