import { isWorthless, LAST_TURN, location } from '@sietch/catalog';
import { inflationOf, type CardId, type FactionId, type Slot, type TerritoryId } from '@sietch/contracts';
import { countOf, forcesIn, freeCards, freeSpice, sideOf, standing, strongholdsOf } from '@sietch/rules';
import { bestOf, pickBest } from '../best';
import { heldWorth, without, specialCard } from '../judgement/cards';
import { argumentOf, isFriend, isLastTurn, threshold, type Mind } from '../mind';
import { ownNeeds } from '../phases/alliances';
import type { Chapter, Plays } from '../playbook';
import { fieldOf, highest, idsOf, lineOf, placeOf, take, type Form, type Wish } from '../wish';

/** What each worthless card's power is worth holding for, against the 2 spice that it would fetch. */
const POWERS: Partial<Record<CardId, number>> = {
  'trip-to-gamont': 5,
  'kull-wahad': 4,
  baliset: 3.5,
  'la-la-la': 3,
  'jubba-cloak': 2.5,
  kulon: 2.5,
};

/** Only so many are kept, so that there is room for real cards. */
const POWERS_KEPT = 2;

function isWorthKeeping(mind: Mind, card: CardId): boolean {
  if (!isWorthless(card)) return heldWorth(mind, card) >= 3;
  const worth = (id: CardId): number => POWERS[id] ?? 0;
  const better = mind.own.hand.filter((other) => worth(other) > worth(card)).length;
  // The poor need the spice now.
  return better < POWERS_KEPT && worth(card) > (mind.own.spice < 4 ? 4 : 2);
}

const poorest = (mind: Mind, cards: CardId[]): CardId | undefined => bestOf(cards, (card) => -heldWorth(mind, card));

/** CHOAM-6, CHOAM-7 */
function spareCards(mind: Mind, fields: Form | undefined): Record<string, number> | null {
  const spare = fieldOf(fields, 'cards', 'counts')?.slots.filter(({ id }) => !isWorthKeeping(mind, id as CardId)) ?? [];
  return spare.length > 0 ? Object.fromEntries(spare.map(({ id, max }) => [id, max])) : null;
}

function trade(mind: Mind, form: Form): Wish {
  const cards = spareCards(mind, lineOf(form, 'sell')?.fields);
  return cards ? { action: 'sell', cards } : { action: 'done' };
}

/** Not before a battle, in which a worthless card may yet serve as a bluff, nor while the hand is still filling. */
function markForSale(mind: Mind, form: Form): Wish | null {
  if (['bidding', 'battle'].includes(mind.table.phase) || 'choam.sale' in mind.own.declared) return null;
  const cards = spareCards(mind, form);
  return cards && { cards };
}

/** CHOAM-19: whatever the ally is glad to be rid of, CHOAM can probably sell. */
function markForSwap(mind: Mind, form: Form): Wish | null {
  if (mind.asked !== 'shipment.ship' || 'choam.swap' in mind.own.declared) return null;
  const offered = idsOf<CardId | 'none'>(form[0]).filter((id) => id !== 'none');
  const card = poorest(
    mind,
    offered.filter((id) => !isWorthless(id)),
  );
  return card && heldWorth(mind, card) < 2 ? { card } : null;
}

function answerSwap(mind: Mind, form: Form): Wish {
  const card = poorest(mind, idsOf<CardId>(lineOf(form, 'accept')?.fields?.[0]));
  return card && heldWorth(mind, card) < 2 ? { action: 'accept', card } : { action: 'skip' };
}

/** CHOAM-15: Double lends it next turn's income, and on turn 9 the Cancel that repays it never comes. */
function planInflation({ table, own, asked, style }: Mind): Wish | null {
  if (asked !== 'shipment.ship' || inflationOf(table) || 'choam.inflation' in own.declared) return null;
  const isDue = table.turn >= (style.plansAhead ? LAST_TURN - 1 : 3) || (table.turn > 2 && own.spice < 4);
  return isDue ? { face: 'double' } : null;
}

/** CHOAM-27 */
function liquidate(mind: Mind): Wish | null {
  const played = specialCard(mind) ?? 'karama';
  const others = without(freeCards(mind.own), played);
  const spare = [...new Set(others)].filter(
    (card) => !isWorthKeeping(mind, card) || (isWorthless(card) && mind.own.spice < 4),
  );
  return mind.asked === 'shipment.ship' && spare.length >= threshold(mind, 2)
    ? { card: played, cards: Object.fromEntries(spare.map((card) => [card, 1])) }
    : null;
}

/** CHOAM-12: a lone force that holds a stronghold for the side that holds most. */
function sendHome(mind: Mind): Wish {
  const { table } = mind;
  const harm = (faction: FactionId, place: string): number => {
    const { id } = location(place).territory;
    const held = strongholdsOf(table, sideOf(table, faction));
    const isLone = countOf(forcesIn(table, faction, id)) === 1;
    return isFriend(mind, faction) ? -1 : held.length * (held.includes(id) ? (isLone ? 100 : 2) : 1);
  };
  const placesOf = (faction: FactionId): string[] => Object.keys(standing(table, faction).forces);
  const target = pickBest(
    table.order.filter((faction) => faction !== mind.me && placesOf(faction).length > 0),
    (faction) => Math.max(...placesOf(faction).map((place) => harm(faction, place))),
  );
  return { target, forces: take(1, (slot: Slot) => harm(target, placeOf(slot))) };
}

function whereStrongest({ table, me }: Mind): Wish {
  return { territory: highest<TerritoryId>((id) => countOf(forcesIn(table, me, id))) };
}

/** The last that the move enters, which is where it would stay. */
const lastEntered = (_mind: Mind, form: Form): Wish => ({ territory: idsOf(form[0]).at(-1) });

/** CHOAM-23: only a hand with a battle still to fight in it is worth hiding, and only by the rich. */
function buyOffAudit(mind: Mind, form: Form): Wish {
  const isRich = freeSpice(mind.own) - argumentOf<number>(mind, 'count') >= 10;
  const hasSecrets = !isLastTurn(mind) && mind.own.hand.some((card) => heldWorth(mind, card) >= 4);
  return { action: lineOf(form, 'pay') && isRich && hasSecrets ? 'pay' : 'pass' };
}

function choamOrders(mind: Mind): Plays | false {
  if (mind.me !== 'choam') return false;
  const from = (fair: number): Plays[string] => ({ do: 'play', atLeast: threshold(mind, fair) });
  // It stops after Bidding whatever it has bought, so that the pause gives no card away.
  const isTrading = mind.table.phase === 'bidding' && mind.asked !== 'choam.trade';
  return {
    'choam.phaseEnd': isTrading && { do: 'play' },
    'choam.baliset': from(3),
    'choam.jubbaCloak': from(2),
    'choam.laLaLa': from(2),
    'choam.tripToGamont': from(1),
    'choam.kullWahad': from(1),
  };
}

export const choam: Chapter = {
  prompts: {
    'choam.trade': trade,
    'choam.swapAnswer': answerSwap,
    'choam.baliset': lastEntered,
    'choam.jubbaCloak': whereStrongest,
    'choam.tripToGamont': sendHome,
    'choam.aid': (mind) => ({ amount: freeSpice(mind.own) - (isLastTurn(mind) ? 0 : ownNeeds(mind) / 2) }),
    'choam.audit': () => ({ action: 'audit' }),
    'choam.auditFee': buyOffAudit,
  },
  actions: {
    'choam.sale': markForSale,
    'choam.swap': markForSwap,
    'choam.inflation': planInflation,
    'choam.special': liquidate,
  },
  orders: [choamOrders],
};
