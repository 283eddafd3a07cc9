import { findFrame, type CardId } from '@sietch/contracts';
import {
  behindToken,
  certain,
  freeSpice,
  hasRoomInHand,
  occupants,
  standing,
  tokenPlace,
  usableTokens,
  waysOf,
} from '@sietch/rules';
import { bestOf, pickBest } from '../best';
import { attacksIn, cardWorth, heldWorth, without, specialCard } from '../judgement/cards';
import { loadedTokens, loadOf } from '../judgement/no-fields';
import { Survey } from '../judgement/survey';
import { bestMove } from '../march/moves';
import { tokenRoutes } from '../march/routes';
import { bestShipment } from '../march/shipments';
import { isLastTurn, threshold, type Mind } from '../mind';
import { LEAST_GAIN, tokenSurvey } from '../phases/shipment';
import type { Chapter } from '../playbook';
import { eliteFirst, firstOf, highest, idsOf, take, type Form, type Wish } from '../wish';

/** How often a token that is sent to hold an empty stronghold is the 0, so that it cannot be read. */
const BLUFFS = 0.05;

/** Below this, a card only takes up a place in the hand. */
const POOR = 2;

/** RICH-8: what fetches most is what is good in any hand. Bidding last in Once Around, it can keep a bargain. */
function offerFromCache(mind: Mind): Wish {
  const canBuy = freeSpice(mind.own) >= 3 && mind.own.hand.length < 4;
  return {
    card: highest<CardId>((card) => cardWorth(mind, card, [])),
    method: canBuy ? 'counterclockwise' : 'silent',
  };
}

/** RICH-16: an unseen card fetches about what a poor one is worth, and a full hand cannot buy the arms that it lacks. */
function sellPoorCard(mind: Mind): Wish {
  const { table, me, own } = mind;
  const card = pickBest(own.hand, (held) => -heldWorth(mind, held));
  const lacksArms = attacksIn(own.hand, 'weapon').length === 0 || attacksIn(own.hand, 'defense').length === 0;
  const least = POOR + (lacksArms ? (hasRoomInHand(table, me) ? 0.5 : 1.5) : 0);
  return heldWorth(mind, card) < least
    ? { action: 'offer', card, method: 'silent', pitch: 'none' }
    : { action: 'skip' };
}

/** RICH-15: a card that adds little to its own hand, or any that blocks a full one before the auction. */
function give(mind: Mind, form: Form): Wish | null {
  const card = bestOf(idsOf<CardId>(form[0]), (held) => -heldWorth(mind, held));
  if (!card || !['richese.cacheTiming', 'move.group'].includes(mind.asked)) return null;
  const allyHolds = standing(mind.table, certain(mind.ally, 'ally')).handSize;
  return heldWorth(mind, card) < POOR || (mind.own.hand.length === 4 && allyHolds <= 1) ? { card } : null;
}

/** RICH-19: before a battle, for a card that is worth more than the Karama and the spice. */
function buyFromCache(mind: Mind, form: Form): Wish | null {
  const played = specialCard(mind) ?? 'karama';
  const worth = (card: CardId): number => cardWorth(mind, card, without(mind.own.hand, played));
  const card = pickBest(idsOf<CardId>(form[0]), worth);
  return mind.asked === 'battle.plan' && worth(card) >= threshold(mind, 6) ? { card, with: played } : null;
}

/** The token that the shipment was planned for. */
function chooseToken(mind: Mind): Wish {
  const { table, me, own, rng } = mind;
  const survey = tokenSurvey({ ...mind, asked: 'shipment.ship' });
  const site = survey.site(certain(findFrame(table, 'shipment'), 'shipment').to);
  const isQuiet = site.isStronghold && occupants(table, site.place.territory.id).length === 0;
  const bluffs = isQuiet && !isLastTurn(mind) && usableTokens(table, own).includes(0) && rng.chance(BLUFFS);
  if (bluffs) return { token: '0' };
  const way = waysOf(table, me).find(({ cargo }) => cargo);
  const count = (way && bestShipment(survey, tokenRoutes(survey, way.id, way, [site]))?.count) ?? Infinity;
  const token = loadedTokens(mind).findLast((value) => loadOf(mind, value) === count);
  return { token: token ?? highest(Number) };
}

/** NOFIELD-7: face down it collects and marches as one force, so it is revealed for either, and before the next. */
function reveal(mind: Mind): Wish | null {
  const { table, me, own, asked } = mind;
  if (behindToken(table, own).normal === 0) return null;
  if (asked === 'shipment.ship') return {};
  if (asked !== 'move.group') return null;
  const at = certain(tokenPlace(table, me), 'token');
  const survey = new Survey(mind);
  const march = bestMove(survey);
  const marches = !!march && march.gain >= LEAST_GAIN && march.from.some(({ place }) => place.id === at);
  return marches || (table.spice[at] && survey.site(at).foes.length === 0) ? {} : null;
}

export const richese: Chapter = {
  prompts: {
    // Buyers are richest before the row.
    'richese.cacheTiming': () => ({ action: 'first' }),
    'richese.cacheCard': offerFromCache,
    'richese.unsold': () => ({ action: firstOf('keep', 'remove') }),
    'richese.blackMarket': sellPoorCard,
    'richese.token': chooseToken,
    'richese.lendToken': () => ({ action: 'lend', token: highest(Number) }),
    'richese.tokenForces': () => ({ forces: take(0, eliteFirst) }),
  },
  actions: { 'richese.gift': give, 'richese.special': buyFromCache, 'richese.reveal': reveal },
};
