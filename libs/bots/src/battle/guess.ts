import { CARDS, explodes, leader } from '@sietch/catalog';
import {
  type CardId,
  type FactionId,
  type Inquiry,
  type LeaderId,
  type Plan,
  type PlanElement,
} from '@sietch/contracts';
import {
  availableLeaders,
  battleOf,
  CARD_KINDS,
  countOf,
  dialedMember,
  forcesToDial,
  gather,
  groupBy,
  inFront,
  kindCalled,
  leadersKnownTo,
  opponentOf,
  planRuleFor,
  span,
  standing,
  sum,
  TOPICS,
  treacheryCardsOf,
  type Arms,
  type CardKind,
} from '@sietch/rules';
import { handOdds, knownCards, unplacedCards } from '../beliefs/hands';
import { dialerOf, edgeOf, inquiryOf, spiceOf } from '../judgement/strength';
import { isAdvanced, type Mind } from '../mind';
import { headStart, likelyRanks } from './joint';

export interface Weighted<T> {
  value: T;
  chance: number;
}

/** What a bot expects of its opponent's plan. */
export interface Guess {
  /** Either all of them have dials of their own, or none has, and the dial is taken to be independent of them. */
  arms: (Weighted<Arms> & { dials?: Weighted<number>[] })[];
  dials: Weighted<number>[];
}

function normalised<T>(entries: Weighted<T>[]): Weighted<T>[] {
  const total = sum(entries.map(({ chance }) => chance));
  return entries.filter(({ chance }) => chance > 0).map(({ value, chance }) => ({ value, chance: chance / total }));
}

/** Cards that the bot has lately seen go into a faction's hand, or stay there. */
function cardsSeen({ table, own }: Mind, foe: FactionId): CardId[] {
  const bought = own.auctionRecord?.filter(({ winner, turn }) => winner === foe && turn >= table.turn - 1) ?? [];
  const shown = own.glimpses?.filter(({ faction, turn }) => faction === foe && turn >= table.turn - 1) ?? [];
  const { outcome, plans } = table.lastBattle ?? {};
  const kept = outcome?.winner === foe ? [plans?.[foe]?.weapon, plans?.[foe]?.defense] : [];
  return [
    ...bought.map(({ card }) => card),
    ...shown.flatMap(({ hand = [] }) => hand),
    ...[...kept, own.shownCard].filter((card) => !!card),
  ];
}

/** The chance that the opponent holds any of some cards. */
type Holding = (cards: readonly CardId[]) => number;

function holdingOf(mind: Mind, foe: FactionId): Holding {
  if (!mind.style.countsCards) return (cards) => usualChance(mind, foe, cards);
  const unplaced = unplacedCards(mind);
  const [odds, known, inquiry] = [handOdds(mind, foe, unplaced), knownCards(mind, foe), inquiryOf(mind, foe)];
  return (cards) =>
    (cards.some((id) => known.includes(id)) ? 1 : chanceByInquiry(inquiry, cards, unplaced, known)) ??
    odds((id) => cards.includes(id));
}

/** HOME-41: the chance of any of some cards, if all are of the kind that was counted. Unknown ones come from `pool`. */
function chanceByInquiry(
  inquiry: Inquiry | undefined,
  cards: readonly CardId[],
  pool: readonly CardId[],
  known: readonly CardId[] = [],
): number | undefined {
  const isCounted = (id: CardId): boolean => CARDS[id].kind === inquiry?.kind;
  if (!inquiry || !cards.every(isCounted)) return undefined;
  const alike = pool.filter(isCounted);
  const share = alike.filter((id) => cards.includes(id)).length / (alike.length || 1);
  return 1 - (1 - share) ** Math.max(0, inquiry.count - known.filter(isCounted).length);
}

function usualChance(mind: Mind, foe: FactionId, cards: readonly CardId[]): number {
  const { table, own } = mind;
  const { handSize } = standing(table, foe);
  const deck = treacheryCardsOf(table);
  const ofKind = (some: readonly CardId[]): number => some.filter((id) => cards.includes(id)).length;
  const unseen = ofKind(deck) - ofKind(own.hand);
  if (handSize === 0 || unseen === 0) return 0;
  if (cardsSeen(mind, foe).some((id) => cards.includes(id))) return 0.9;
  return (
    chanceByInquiry(inquiryOf(mind, foe), cards, deck) ?? 1 - (1 - unseen / (deck.length - own.hand.length)) ** handSize
  );
}

/** The chance that the opponent has a card of a kind and is free to play it. */
export function chanceToHold(mind: Mind, foe: FactionId, kind: CardKind): number {
  const { voice } = battleOf(mind.table);
  const isForbidden = voice?.target === foe && voice.cards === kind && !voice.must;
  return isForbidden ? 0 : holdingOf(mind, foe)(CARD_KINDS[kind].cards);
}

/** Cards that fight alike have the same name here. */
export function styleOf(card: CardId): string {
  const { attacks } = CARDS[card];
  return attacks.length === 0 || card === 'poison-tooth' || card === 'chemistry' ? card : attacks.join();
}

/** One card stands for all those in this game that fight as it does. */
function likelyCards(
  mind: Mind,
  foe: FactionId,
  slot: 'weapon' | 'defense',
  holding: Holding,
): Weighted<CardId | null>[] {
  const { voice } = battleOf(mind.table);
  const order = voice?.target === foe ? voice : undefined;
  const isNamed = (card: CardId): boolean =>
    !!order && kindCalled(order.cards).isPlayedIn({ leader: null, weapon: null, defense: null, [slot]: card });
  const playable = treacheryCardsOf(mind.table).filter(
    (card) => CARDS[card].kind === slot && (order?.must || !isNamed(card)),
  );
  const held = [...groupBy(playable, styleOf).values()].map((cards) => ({
    card: cards[0],
    chance: holding(cards),
  }));
  // Few dare a Lasgun, for fear of a Shield.
  const weights = held.map(({ card, chance }) => (isNamed(card) ? 5 : card === 'lasgun' ? 0.5 : 1) * chance);
  const none = held.reduce((product, { chance }) => product * (1 - 0.9 * chance), 1);
  const share = (1 - none) / Math.max(sum(weights), Number.MIN_VALUE);
  const played = held.map(({ card }, index) => ({ value: card, chance: (weights[index] ?? 0) * share }));
  return normalised([{ value: null, chance: none }, ...played]);
}

export function leadersAtHand({ table, own }: Mind, foe: FactionId): Record<'leaders' | 'captives', LeaderId[]> {
  const battle = battleOf(table);
  const known = leadersKnownTo(table, own);
  // SKILL-5
  const leaders = availableLeaders(known, foe, battle.territory).filter((id) => !inFront.has(table, id));
  // HARK-6: a captive that the bot has not seen could be any of its owner's leaders.
  const captives = table.hiddenLeaders
    .filter(({ owner, heldBy, alive }) => alive && heldBy === foe && owner !== foe && owner !== own.faction)
    .flatMap(({ owner }) => availableLeaders(known, owner, battle.territory));
  return { leaders, captives };
}

function likelyLeaders(mind: Mind, foe: FactionId): Weighted<LeaderId | null>[] {
  if (battleOf(mind.table).leaderless.includes(foe)) return [{ value: null, chance: 1 }];
  const { leaders, captives } = leadersAtHand(mind, foe);
  if (leaders.length + captives.length === 0) return [{ value: 'cheap-hero', chance: 1 }];
  const weight = (id: LeaderId): number => leader(id).strength ** 2 * (leaders.includes(id) ? 1 : 0.3);
  return normalised([...leaders, ...captives].map((value) => ({ value, chance: weight(value) })));
}

/** High dials are likelier than low ones, up to what it takes to be sure of winning; and some give the battle up. */
function likelyDials(mind: Mind, foe: FactionId): Weighted<number>[] {
  const { table } = mind;
  const battle = battleOf(table);
  const side = opponentOf(battle, foe);
  const dialed = dialedMember(battle, foe);
  const dialer = dialerOf(mind, dialed, dialedMember(battle, side));
  const forces = likelyRanks(mind, foe);
  const [likely, most] = [dialer(forces, spiceOf(mind, foe)), dialer(forces, Infinity)];
  const opposing = Math.max(0, countOf(forcesToDial(table, side)) + headStart(table, side, foe));
  const enough = opposing + Math.max(1, edgeOf(mind, side) - edgeOf(mind, foe) + 4);
  const step = isAdvanced(mind) ? 0.5 : 1;
  const top = Math.max(step, Math.min(likely, enough));
  // It may be richer than it looks.
  const weight = (dial: number): number => (dial > top ? 0.2 : 0.45 + (dial / top) ** 2);
  const dials = span(0, Math.floor(Math.min(most, enough + 2) / step)).map((at) => at * step);
  return normalised(dials.map((value) => ({ value, chance: weight(value) + (value === 0 ? (0.15 * top) / step : 0) })));
}

/** Keeps what agrees with a fact, unless the guess had ruled all of that out. */
function narrowed<T>(entries: Weighted<T>[], agrees: (value: T) => boolean): Weighted<T>[] {
  const kept = entries.filter(({ value }) => agrees(value));
  return kept.length > 0 ? normalised(kept) : entries;
}

/** ATR-5: what a side has had to tell of its plan. */
export const answersOf = ({ table, own }: Mind, side: FactionId): Partial<Plan> =>
  (battleOf(table).prescience?.target === side && own.prescience) || {};

export function guessPlan(mind: Mind, foe: FactionId): Guess {
  const { table, own } = mind;
  if (own.foreseenPlan?.faction === foe) {
    const { plan } = own.foreseenPlan;
    return { arms: [{ value: plan, chance: 1 }], dials: [{ value: plan.dial, chance: 1 }] };
  }
  const answers = answersOf(mind, foe);
  const known = <Element extends PlanElement>(element: Element): Weighted<Plan[Element]>[] | undefined =>
    element in answers ? [{ value: answers[element] as Plan[Element], chance: 1 }] : undefined;
  const holding = holdingOf(mind, foe);
  const weapons = known('weapon') ?? likelyCards(mind, foe, 'weapon', holding);
  const defenses = known('defense') ?? likelyCards(mind, foe, 'defense', holding);
  let arms = gather(known('leader') ?? likelyLeaders(mind, foe), (led): Guess['arms'] =>
    led.value === null
      ? [{ value: { leader: null, companion: null, weapon: null, defense: null }, chance: 1 }]
      : gather(weapons, (weapon) =>
          defenses.map((defense) => ({
            value: { leader: led.value, companion: null, weapon: weapon.value, defense: defense.value },
            chance: led.chance * weapon.chance * defense.chance,
          })),
        ),
  );
  arms = narrowed(arms, (value) => !explodes(value));
  let dials = known('dial') ?? likelyDials(mind, foe);
  for (const promise of TOPICS.battle.promises.values(table, foe)) {
    const { reads, holds } = planRuleFor(table, foe, promise);
    const sample = arms[0]?.value;
    if (reads === 'arms') arms = narrowed(arms, (value) => holds({ ...value, dial: 0, support: 0 }));
    if (reads === 'commitment' && sample) dials = narrowed(dials, (dial) => holds({ ...sample, dial, support: dial }));
  }
  return { arms, dials };
}
