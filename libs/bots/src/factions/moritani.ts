import { isWorthless, leader } from '@sietch/catalog';
import { findFrame, type CardId, type FactionId, type LeaderId } from '@sietch/contracts';
import { cardsOf, leadersKnownTo, opponentOf, sideOf, sidesOf, strongholdsOf, sum } from '@sietch/rules';
import { pickBest } from '../best';
import { hasSpecialKarama } from '../cards/karama';
import { cardWorth, heldWorth, karamaInHand } from '../judgement/cards';
import { Survey } from '../judgement/survey';
import { argumentOf, isLastTurn, threshold, type Mind } from '../mind';
import { wouldAllyWith } from '../phases/alliances';
import type { Chapter, Plays } from '../playbook';
import { fieldOf, firstOf, highest, idsOf, lineOf, type Form, type Wish } from '../wish';

/** What escaping a Terror token adds to an alliance, where a stronghold is 3. */
const RELIEF = 1.5;

function startingPlace(mind: Mind): Wish {
  const survey = new Survey(mind);
  return { to: highest((id) => survey.site(id).worthAlone(6)) };
}

function keepCard(mind: Mind, form: Form): Wish {
  const cards = idsOf<CardId>(fieldOf(lineOf(form, 'keep')?.fields, 'card', 'choice'));
  const card = pickBest(cards, (id) => heldWorth(mind, id));
  return { action: heldWorth(mind, card) > 0 ? 'keep' : 'skip', card };
}

/** MOR-9: the card is replaced, so even a dead leader's is worth showing. */
function assassinate({ table, own }: Mind): Wish {
  const known = leadersKnownTo(table, own);
  return {
    action: firstOf('assassinate', 'skip'),
    leader: highest<LeaderId>((id) => (known[id]?.alive ? leader(id).strength : 0)),
  };
}

/** MOR-11: a worthless card is left to clog the winner's hand, unless the winner has a use for it. */
function orderCard(mind: Mind): Wish {
  const clogs = !['bene-gesserit', 'choam'].includes(argumentOf<FactionId>(mind, 'winner'));
  return { action: isWorthless(argumentOf<CardId>(mind, 'card')) && clogs ? 'keep' : 'discard' };
}

/** It is last asked after the reveal, so it knows which cards a defeat would let it strip. */
function specialOrder(mind: Mind): Plays | false {
  const battle = findFrame(mind.table, 'battle');
  if (mind.me !== 'moritani' || !battle || !sidesOf(battle).includes(mind.me) || !hasSpecialKarama(mind)) return false;
  const plan = battle.plans?.[opponentOf(battle, mind.me)];
  const spoils = sum((plan ? cardsOf(plan) : []).map((card) => Math.abs(cardWorth(mind, card, []))));
  return { 'moritani.special': !isLastTurn(mind) && spoils >= threshold(mind, 7) && { do: 'play' } };
}

/** MOR-13: an alliance that is one stronghold from winning is worth a Karama. An entrant can simply refuse. */
function guardAlliance(mind: Mind): Plays | false {
  const { table, me, ally, asked } = mind;
  const card = table.terror && ally && !/^(shipment|move)\./.test(asked) && karamaInHand(mind);
  return !!card && strongholdsOf(table, sideOf(table, me)).length >= 3 && { 'moritani.offer': { do: 'play', card } };
}

export const moritani: Chapter = {
  prompts: {
    'moritani.placement': startingPlace,
    'moritani.offer': (mind) => ({ action: wouldAllyWith(mind, 'moritani', RELIEF) ? 'accept' : 'refuse' }),
    'moritani.allyKeeps': keepCard,
    'moritani.assassinate': assassinate,
    'moritani.special': orderCard,
  },
  orders: [specialOrder, guardAlliance],
};
