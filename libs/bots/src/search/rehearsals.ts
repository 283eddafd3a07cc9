import { PlanElement, type FactionId, type Plan } from '@sietch/contracts';
import { battleOf, distinct, gather, groupBy, opponentOf, sum } from '@sietch/rules';
import { anticipating, plansInPlaceOf, withPlans, type Rival } from '../battle/anticipation';
import { chanceToHold, guessPlan } from '../battle/guess';
import { bestPlan, bestReply } from '../battle/planner';
import { safePlans } from '../battle/space';
import { supposing, type Said } from '../battle/supposing';
import { pickBest } from '../best';
import { askPrescience } from '../factions/atreides';
import { USUAL_BANS, useVoice } from '../factions/bene-gesserit';
import { argumentOf, type Mind } from '../mind';
import { createRng } from '../rng';
import { highest, type Form, type Wish } from '../wish';

// The Voice and Prescience, chosen by the battle that would follow.

/** Shares of a rival's `plans`: for all choices together, and the most for one. */
const PLANS = { inAll: 1.25, each: 0.4 };

/** The dials that it considers naming, as shares of the one that it would otherwise play. Besides those, its highest. */
const DIALS = [1, 0, 0.6, 1.4];

const opponentIn = ({ table, me }: Mind): FactionId => opponentOf(battleOf(table), me);

/** A mind for comparing plans: it has no whims, and values the stakes once. */
function steadied(mind: Mind): Mind {
  const stakes = mind.judge.stakes(mind, opponentIn(mind), battleOf(mind.table).field);
  return { ...mind, style: { ...mind.style, planNoise: 0 }, judge: { ...mind.judge, stakes: () => stakes } };
}

/** The choice after which its best plan is worth most, as the opponent adapts to each. All meet the same hands. */
function bestToSay<Choice>(steady: Mind, rival: Rival, choices: Choice[], saying: (choice: Choice) => Said): Choice {
  const plans = Math.ceil(rival.plans * Math.min(PLANS.each, PLANS.inAll / choices.length));
  const guesser = anticipating({ ...rival, plans }, guessPlan);
  const seed = String(steady.rng.fraction());
  const worthOf = (choice: Choice): number =>
    bestReply({ ...supposing(steady, saying(choice)), rng: createRng(seed) }, guesser).worth;
  return pickBest(choices, choices.length > 1 ? worthOf : () => 0);
}

/** BG-5 */
function voice(rival: Rival, mind: Mind, form: Form): Wish {
  const target = opponentIn(mind);
  const bans = [...USUAL_BANS, 'lasgun' as const].filter((kind) => chanceToHold(mind, target, kind) > 0);
  if (bans.length === 0) return useVoice(mind, form);
  const cards = bestToSay(steadied(mind), rival, bans, (kind) => ({ voice: { target, must: false, cards: kind } }));
  return { action: 'must-not', cards };
}

/** ATR-5: asks for the element whose answer most improves its reply. */
function question(rival: Rival, mind: Mind): Wish {
  const target = opponentIn(mind);
  const plans = plansInPlaceOf(mind, target, rival);
  if (plans.length === 0) return askPrescience(mind);
  const steady = steadied(mind);
  const asked = battleOf(mind.table).prescience?.elements ?? [];
  const worthOfHearing = (element: PlanElement, alike: [Plan, ...Plan[]]): number => {
    const prescience = { by: mind.me, target, elements: [...asked, element] };
    const told = supposing(steady, { prescience, answers: { [element]: alike[0][element] } });
    return bestReply(told, () => withPlans(told, target, guessPlan(told, target), alike)).worth;
  };
  const worthOfAsking = (element: PlanElement): number =>
    sum([...groupBy(plans, (plan) => plan[element]).values()].map((one) => one.length * worthOfHearing(element, one)));
  return { action: highest((line) => (isElement(line) ? worthOfAsking(line) : -Infinity)) };
}

const isElement = (line: string): line is PlanElement => PlanElement.safeParse(line).success;

function answersWorthGiving(mind: Mind, element: PlanElement): Plan[PlanElement][] {
  const [space, usual] = [safePlans(mind), bestPlan(mind)];
  if (element !== 'dial') return distinct([usual[element], ...space.map(({ arms }) => arms[element])]);
  const wheels = distinct(space.map(({ commitments }) => commitments));
  const dials = distinct(gather(wheels, (commitments) => commitments.map(({ dial }) => dial)));
  const near = DIALS.map((share) => pickBest(dials, (dial) => -Math.abs(dial - share * usual.dial)));
  return distinct([...near, Math.max(...dials)]);
}

/** ATR-6: names what still does best once the opponent knows it. */
function answer(rival: Rival, mind: Mind): Wish {
  const element = argumentOf<PlanElement>(mind, 'element');
  const steady = steadied(mind);
  const values = answersWorthGiving(steady, element);
  return { answer: bestToSay(steady, rival, values, (value) => ({ answers: { [element]: value } })) };
}

/** By the kind of prompt, for a seat that fights the battle itself. */
export const REHEARSALS: Record<string, (rival: Rival, mind: Mind, form: Form) => Wish> = {
  'bene-gesserit.voice': voice,
  'atreides.prescience': question,
  'atreides.prescienceAnswer': answer,
};
