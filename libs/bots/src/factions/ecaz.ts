import { sum, type Lot } from '@sietch/rules';
import { hasSpecialKarama } from '../cards/karama';
import { argumentOf, isLastTurn, threshold, type Mind } from '../mind';
import { ownNeeds } from '../phases/alliances';
import type { Chapter, Plays } from '../playbook';
import type { Wish } from '../wish';

function lotOf(mind: Mind): { total: number; usual: number } {
  const total = sum(Object.values(argumentOf<Lot>(mind, 'lot').piles));
  return { total, usual: Math.floor(total / 2) };
}

const surplusOf = (mind: Mind): number => mind.own.spice - ownNeeds(mind);

/** ECAZ-13: a refusal costs nothing, so when short it asks for what it lacks. An ally shares its win, and its riches. */
function proposeSplit(mind: Mind): Wish {
  const { total, usual } = lotOf(mind);
  const lacking = -surplusOf(mind);
  if (lacking > usual) return { share: Math.min(total, lacking) };
  return { share: surplusOf(mind) > 10 ? 0 : usual };
}

/** It gives up part of its half only out of spice that it has no use for. */
function answerSplit(mind: Mind): Wish {
  const { total, usual } = lotOf(mind);
  const share = argumentOf<number>(mind, 'share');
  return { action: share <= usual || surplusOf(mind) + total - share >= 2 ? 'accept' : 'refuse' };
}

/** ECAZ-19: its stake is 0 unless the gap turns the battle. */
function addGap(mind: Mind): Plays | false {
  if (mind.me !== 'ecaz' || !hasSpecialKarama(mind)) return false;
  return { 'ecaz.special': { do: 'play', atLeast: isLastTurn(mind) ? 1 : threshold(mind, 2) } };
}

export const ecaz: Chapter = {
  prompts: { 'ecaz.split': proposeSplit, 'ecaz.splitAnswer': answerSplit },
  orders: [addGap],
};
