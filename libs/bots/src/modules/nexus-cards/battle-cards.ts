import { DUKE_VIDAL, isWorthless, territory } from '@sietch/catalog';
import { findFrame, type CardId, type FactionId, type TerritoryId } from '@sietch/contracts';
import {
  allyOf,
  battleOf,
  certain,
  countOf,
  forcesIn,
  forcesInBattle,
  freeCards,
  hasRoomInHand,
  occupants,
  opponentOf,
  standing,
} from '@sietch/rules';
import { bestOf, pickBest } from '../../best';
import { hasUseForWorthless, heldWorth } from '../../judgement/cards';
import { Survey } from '../../judgement/survey';
import { isLastTurn, threshold, type Mind } from '../../mind';
import type { Chapter, Plays } from '../../playbook';
import { highest, idsOf, type Form, type Wish } from '../../wish';

// The Atreides, Bene Gesserit, CHOAM, Ecaz, Emperor and Moritani cards.

const PLAY = { action: 'play' };

/** A card is kept for a battle that matters, until there is no later one to keep it for. */
const worthwhile = (mind: Mind, fair: number): number => (isLastTurn(mind) ? 1 : threshold(mind, fair));

const cheapestCard = (mind: Mind): CardId | undefined => bestOf(freeCards(mind.own), (card) => -heldWorth(mind, card));

/** NXCARD-15 */
function uprisings(mind: Mind): TerritoryId[] {
  const survey = new Survey(mind);
  const { advisors } = standing(mind.table, mind.me);
  return advisors.filter((id) => occupants(mind.table, id).length < 2 && survey.gainByFlip(id) > worthwhile(mind, 3));
}

function whereToRise(mind: Mind, form: Form): Wish {
  const offered = idsOf(form[0]);
  const wanted = uprisings(mind).filter((id) => offered.includes(id));
  const survey = new Survey(mind);
  return { territories: wanted.length > 0 ? wanted : [pickBest(offered, (id) => survey.gainByFlip(id))] };
}

/** NXCARD-18: a good card is given only to stop a win. */
function powerOrders(mind: Mind): Plays {
  const spare = cheapestCard(mind);
  const from = (fair: number): Plays[string] =>
    !!spare && heldWorth(mind, spare) <= 3 && { do: 'play', atLeast: worthwhile(mind, fair) };
  return {
    'nexus-card.choam.baliset': from(4),
    'nexus-card.choam.jubbaCloak': from(3),
    'nexus-card.choam.laLaLa': from(3),
    'nexus-card.choam.kullWahad': from(1),
    'nexus-card.choam.tripToGamont': { do: 'play', atLeast: 1 },
  };
}

function orders(mind: Mind): Plays | false {
  const card = mind.own.nexusCard;
  if (!mind.table.nexusCards) return false;
  const from = (fair: number): Plays[string] => ({ do: 'play', atLeast: worthwhile(mind, fair) });
  return {
    'nexus-card.atreides.blind': from(3),
    'nexus-card.atreides.second': from(3),
    'nexus-card.atreides.foresee': from(3),
    'nexus-card.bene-gesserit.silence': from(3),
    'nexus-card.bene-gesserit.speak': from(3),
    'nexus-card.choam.sell': !hasUseForWorthless(mind) && { do: 'play' },
    'nexus-card.choam.audit': !mind.own.hand.some(isWorthless) && { do: 'play' },
    'nexus-card.ecaz.partNow': from(3),
    'nexus-card.emperor.bill': from(5),
    'nexus-card.emperor.waive': from(4),
    'nexus-card.emperor.humble': from(2),
    'nexus-card.moritani.defuseNow': from(3),
    'nexus-card.moritani.keep': { do: 'play', atLeast: 1 },
    ...(card === 'choam' && mind.me === card && powerOrders(mind)),
  };
}

/** The opponent of the battle that the bot is about to plan, if it has enough at stake there. */
function foeToPlanFor(mind: Mind, fair: number): FactionId | undefined {
  const { table, me, asked } = mind;
  if (asked !== 'battle.plan' || countOf(forcesInBattle(table, me)) < worthwhile(mind, fair)) return undefined;
  return opponentOf(battleOf(table), me);
}

/** NXCARD-17: before CHOAM fights it, or else from a hand that is full. */
function robChoam(mind: Mind): Wish | null {
  return foeToPlanFor(mind, 1) === 'choam' || !hasRoomInHand(mind.table, 'choam') ? PLAY : null;
}

/** NXCARD-22 */
function takeVidal(mind: Mind): Wish | null {
  const vidal = mind.table.leaders[DUKE_VIDAL];
  return foeToPlanFor(mind, 2) && !(vidal?.alive && vidal.heldBy === mind.me) ? PLAY : null;
}

/** NXCARD-23 */
function checkForTraitors(mind: Mind): Wish | null {
  const target = foeToPlanFor(mind, 3);
  return target ? { target } : null;
}

/** NXCARD-26 */
function promote(mind: Mind): Wish | null {
  return foeToPlanFor(mind, 3) ? PLAY : null;
}

/** NXCARD-21: a stronghold first, and there the largest army. */
function whereToPart({ table }: Mind): Wish {
  const ally = certain(allyOf(table, 'ecaz'), 'ally of Ecaz');
  const harm = (id: TerritoryId): number =>
    countOf(forcesIn(table, ally, id)) + (territory(id).terrain === 'stronghold' ? 3 : 0);
  return { territory: highest(harm) };
}

function spendCard(mind: Mind): Wish {
  const card = cheapestCard(mind);
  return card ? { action: 'discard', card } : { action: 'skip' };
}

export const battleCards: Chapter = {
  prompts: {
    'nexus-card.bene-gesserit.where': whereToRise,
    'nexus-card.choam.spend': spendCard,
    'nexus-card.ecaz.partWhere': whereToPart,
    'nexus-card.moritani.defuseWhere': ({ table }) => ({
      territory: highest((id) => Number(id === findFrame(table, 'entry')?.territory)),
    }),
    'nexus-card.moritani.which': (mind) => ({ card: highest<CardId>((card) => heldWorth(mind, card)) }),
  },
  actions: {
    // After the shipment, so that it knows what its advisors will face.
    'nexus-card.bene-gesserit.rise': (mind) =>
      mind.asked === 'move.group' && uprisings(mind).length > 0 ? PLAY : null,
    'nexus-card.choam.discard': robChoam,
    'nexus-card.ecaz.vidal': takeVidal,
    'nexus-card.ecaz.traitors': checkForTraitors,
    'nexus-card.emperor.sardaukar': promote,
    // Their windows give a bot the same plays later, when it knows more.
    'nexus-card.ecaz.part': () => null,
    'nexus-card.moritani.defuse': () => null,
  },
  orders: [orders],
};
