import { HOMEWORLDS, location, populationOf } from '@sietch/catalog';
import { findFrame, type CardId, type FactionId, type HomeworldId, type LocationId } from '@sietch/contracts';
import { clashesOf, freeCards, freeSpice, handLimit, isOnBoard, occupants, opponentOf, standing } from '@sietch/rules';
import { bestOf } from '../best';
import { attacksIn, cardWorth, heldWorth } from '../judgement/cards';
import { Survey } from '../judgement/survey';
import { argumentOf, isFriend, isLastTurn, type Mind } from '../mind';
import { LEAST_GAIN } from '../phases/shipment';
import type { Chapter } from '../playbook';
import { fieldOf, highest, idsOf, lineOf, take, type Form, type Wish } from '../wish';

/** What it is worth to keep its world high. */
const HIGH = 2;
/** Spice that the Emperor keeps for shipping and support. */
const SPICE_KEPT = 4;
/** Below this, Moritani would rather have the spice than a token where it lies. */
const POOR = 4;

const offered = <Id extends string>(form: Form, line: string, name: string): Id[] =>
  idsOf<Id>(fieldOf(lineOf(form, line)?.fields, name, 'choice'));

/** The best place on Arrakis for free forces, if any is better than its reserves. */
function bestPlace(mind: Mind, world: HomeworldId, places: LocationId[], count: number): LocationId | undefined {
  const survey = new Survey(mind);
  const goesLow = populationOf(mind.table, world) - count < HOMEWORLDS[world].threshold;
  const cost = isLastTurn(mind) ? 0 : count * mind.style.readiness + (goesLow ? HIGH : 0);
  const gains = places.filter(isOnBoard).map((id) => {
    const [site, before] = [survey.site(id), survey.prospect()];
    const gain = survey.enter(site, count) + survey.prospect() - before - cost;
    site.count -= count;
    return { id, gain };
  });
  const best = bestOf(gains, ({ gain }) => gain);
  return best && best.gain >= LEAST_GAIN ? best.id : undefined;
}

/** HOME-23: a force in a stronghold is always worth having, and one abroad keeps up an occupation. */
function reinforce(mind: Mind, form: Form): Wish {
  const places = offered(form, 'add', 'to');
  const canSpare = isLastTurn(mind) || populationOf(mind.table, 'caladan') > HOMEWORLDS.caladan.threshold;
  const post = places.find((id) => !isOnBoard(id) || location(id).territory.terrain === 'stronghold');
  const to = canSpare && post ? post : bestPlace(mind, 'caladan', places, 1);
  return to ? { action: 'add', to } : { action: 'skip' };
}

/** HOME-26 */
function placeFedaykin(mind: Mind, form: Form): Wish {
  const to = bestPlace(mind, 'southern-hemisphere', offered(form, 'place', 'to'), 1);
  return to ? { action: 'place', to } : { action: 'skip' };
}

/** HOME-38 */
function deploy(mind: Mind, form: Form): Wish {
  const count = argumentOf<number>(mind, 'count');
  const to = bestPlace(mind, 'tleilax', offered(form, 'send', 'to'), count);
  return to ? { action: 'send', to, forces: take(count, () => 0) } : { action: 'skip' };
}

/** HOME-30: it pays only to make room for the next auction. */
function makeRoom(mind: Mind, form: Form): Wish {
  const { table, own, me } = mind;
  const card = bestOf(freeCards(own), (held) => -heldWorth(mind, held));
  const isCramped = own.hand.length >= handLimit(table, me) - 1;
  const canPay = lineOf(form, 'discard') && freeSpice(own) > SPICE_KEPT + 2;
  if (!card || !canPay || !isCramped || isLastTurn(mind) || heldWorth(mind, card) > 0) return { action: 'skip' };
  return { action: 'discard', cards: { [card]: 1 } };
}

/** HOME-41: just before it plans against the faction. Armed, it wants to know what could stop its weapon. */
function inquire(mind: Mind, form: Form): Wish | null {
  const battle = findFrame(mind.table, 'battle');
  if (!battle || mind.asked !== 'battle.plan') return null;
  const target = opponentOf(battle, mind.me);
  if (!idsOf(form[0]).includes(target)) return null;
  return { target, kind: attacksIn(mind.own.hand, 'weapon').length > 0 ? 'defense' : 'weapon' };
}

/** HOME-49: a token under its own side's forces is the least likely to be sprung. */
function recall(mind: Mind, form: Form): Wish {
  const isIdle = (id: string): boolean => occupants(mind.table, id).some((faction) => isFriend(mind, faction));
  const from = bestOf(offered(form, 'recall', 'from'), (id) => Number(isIdle(id)));
  return from && !isLastTurn(mind) && (isIdle(from) || freeSpice(mind.own) < POOR)
    ? { action: 'recall', from, token: highest(() => 0) }
    : { action: 'skip' };
}

export const homeworldEffects: Chapter = {
  prompts: {
    'caladan.reinforce': reinforce,
    'giedi-prime.bonusCard': ({ table, me }) => ({
      taker: highest<FactionId>((faction) => (faction === me ? 0.5 : 0) - standing(table, faction).handSize),
    }),
    'southern-hemisphere.fedaykin': placeFedaykin,
    'kaitain.discard': makeRoom,
    'tleilax.deploy': deploy,
    // HOME-44: half of the price is its own, so it picks what will fetch most.
    'richese.cachePick': (mind) => ({ card: highest<CardId>((card) => cardWorth(mind, card, [])) }),
    'ecaz-world.vidal': ({ table, me }) => ({
      holder: highest<FactionId>((faction) => (faction === me ? 0.5 : 0) + clashesOf(table, faction).length),
    }),
    'grumman.recall': recall,
  },
  actions: { 'tupile.inquiry': inquire },
};
