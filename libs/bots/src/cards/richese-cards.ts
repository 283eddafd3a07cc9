import { isWorthless, leader } from '@sietch/catalog';
import type { CardId, FactionId } from '@sietch/contracts';
import { battleOf, hasRoomInHand, opponentOf, revealedPlan } from '@sietch/rules';
import { pickBest } from '../best';
import { cardWorth, heldWorth, holds } from '../judgement/cards';
import { isFriend, isLastTurn, threshold, type Mind } from '../mind';
import type { Chapter, Plays } from '../playbook';
import { fieldOf, highest, idsOf, type Form, type Wish } from '../wish';

/** RICHCARD-1: a worthless card clogs an enemy's hand, and a spare good one arms the ally. */
function distrans(mind: Mind, form: Form): Wish | null {
  const cards = idsOf<CardId>(fieldOf(form, 'gift', 'choice'));
  const receivers = idsOf<FactionId>(fieldOf(form, 'to', 'choice'));
  const gift = pickBest(cards, (card) => -heldWorth(mind, card));
  const enemy = receivers.find((faction) => !isFriend(mind, faction));
  if (isWorthless(gift) && heldWorth(mind, gift) < 0) return enemy ? { card: 'distrans', gift, to: enemy } : null;
  const isFull = !hasRoomInHand(mind.table, mind.me);
  const ally = receivers.find((faction) => faction === mind.ally);
  return ally && isFull && heldWorth(mind, gift) <= 2 ? { card: 'distrans', gift, to: ally } : null;
}

/** RICHCARD-6: a pile of some size is sure to hold something better than the Box. */
function nullentropyBox(mind: Mind): Wish | null {
  const isRipe = mind.table.treachery.discards >= (isLastTurn(mind) ? 1 : threshold(mind, 5));
  return mind.asked === 'shipment.ship' && isRipe && mind.own.spice >= 4 ? { card: 'nullentropy-box' } : null;
}

const bestCard = (mind: Mind): Wish => ({ card: highest<CardId>((card) => cardWorth(mind, card, mind.own.hand)) });

/** RICHCARD-11: worth it when the enemy loses the better leader. */
function stoneBurner({ table, me }: Mind): Wish {
  const battle = battleOf(table);
  const strength = (side: FactionId): number => {
    const id = revealedPlan(battle, side).leader;
    return id && id !== 'cheap-hero' ? leader(id).strength : 0;
  };
  return { action: strength(opponentOf(battle, me)) > strength(me) ? 'kill' : 'skip' };
}

function standingOrders(mind: Mind): Plays {
  const hasJuice = holds(mind, 'juice-of-sapho');
  return {
    'portable-snooper': holds(mind, 'portable-snooper') && { do: 'play', atLeast: 1 },
    'residual-poison': holds(mind, 'residual-poison') && {
      do: 'play',
      atLeast: isLastTurn(mind) ? 1 : threshold(mind, 3),
    },
    'semuta-drug': holds(mind, 'semuta-drug') && { do: 'play', atLeast: 1 },
    'juice-of-sapho.battle': hasJuice && { do: 'play' },
    // The last move of the game cannot be answered.
    'juice-of-sapho.shipment': hasJuice && isLastTurn(mind) && mind.table.order.at(-1) !== mind.me && { do: 'play' },
  };
}

export const richeseCards: Chapter = {
  prompts: {
    'nullentropy-box.take': bestCard,
    'semuta-drug.take': bestCard,
    'stone-burner.use': stoneBurner,
    'juice-of-sapho.place': ({ table }) => ({ action: table.phase === 'battle' ? 'first' : 'last' }),
  },
  actions: {
    distrans,
    'nullentropy-box': nullentropyBox,
    // The windows give a bot the same plays later, when it knows more.
    'juice-of-sapho.battle': () => null,
    'juice-of-sapho.order': () => null,
  },
  orders: [standingOrders],
};
