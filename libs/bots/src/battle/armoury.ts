import { CARDS, explodes, KWISATZ_HADERACH, leader } from '@sietch/catalog';
import type { CardId, FactionId, LeaderId } from '@sietch/contracts';
import { battleOf, distinct, kindCalled, planRuleFor, span, TOPICS, type Arms } from '@sietch/rules';
import { sampleHand, unplacedCards } from '../beliefs/hands';
import { without } from '../judgement/cards';
import type { Mind } from '../mind';
import { answersOf, leadersAtHand, styleOf, type Weighted } from './guess';

/** How many hands are drawn for a side, and how many of the sorts that they fall into are kept. */
const DRAWS = 48;
const SORTS = 12;

const fights = (card: CardId): boolean => ['weapon', 'defense', 'leader'].includes(CARDS[card].kind);

/** Hands that fight alike are one sort, in which one card stands for all of its style. */
function sortsOf(hands: Weighted<CardId[]>[]): Weighted<CardId[]>[] {
  const standIns = new Map<string, CardId>();
  const standInFor = (card: CardId): CardId => {
    const style = `${CARDS[card].kind}/${styleOf(card)}`;
    if (!standIns.has(style)) standIns.set(style, card);
    return standIns.get(style) ?? card;
  };
  const sorts = new Map<string, Weighted<CardId[]>>();
  for (const { value: hand, chance } of hands) {
    const value = distinct(hand.filter(fights).map(standInFor)).sort();
    sorts.set(value.join(), { value, chance: chance + (sorts.get(value.join())?.chance ?? 0) });
  }
  return [...sorts.values()].sort((a, b) => b.chance - a.chance).slice(0, SORTS);
}

function drawn(mind: Mind, side: FactionId, unplaced: readonly CardId[], share: number): Weighted<CardId[]>[] {
  return span(1, DRAWS).map(() => ({ value: sampleHand(mind, side, [...unplaced]), chance: share / DRAWS }));
}

/** The hands that the opponent may hold. */
export const likelyHands = (mind: Mind, foe: FactionId): Weighted<CardId[]>[] =>
  sortsOf(drawn(mind, foe, unplacedCards(mind), 1));

/** The hands that the opponent may think the bot holds. The Atreides have seen most of what it bought (ATR-3). */
export function seemingHands(mind: Mind, foe: FactionId): Weighted<CardId[]>[] {
  const { me, own, memory } = mind;
  const exposed = memory.exposed.filter(({ card, sure }) => sure && own.hand.includes(card));
  const hidden = exposed.reduce((left, { card }) => (left.includes(card) ? without(left, card) : left), own.hand);
  const seen = foe === 'atreides' ? 0.6 : 0.1;
  const onlooker = { ...mind, memory: { ...memory, hands: { [me]: exposed } } };
  const unplaced = [...unplacedCards(mind), ...hidden];
  return sortsOf([{ value: own.hand, chance: seen }, ...drawn(onlooker, me, unplaced, 1 - seen)]);
}

/** The two best leaders, and the one that it would miss least. */
function leadersWorthPlaying(mind: Mind, side: FactionId, hand: readonly CardId[]): (LeaderId | null)[] {
  if (battleOf(mind.table).leaderless.includes(side)) return [null];
  const { leaders, captives } = leadersAtHand(mind, side);
  const ranked = [...leaders, ...(captives.length > 0 ? [mind.rng.pick(captives)] : [])].sort(
    (a, b) => leader(b).strength - leader(a).strength,
  );
  const least = hand.includes('cheap-hero') || ranked.length === 0 ? ['cheap-hero'] : ranked.slice(-1);
  return distinct([...ranked.slice(0, 2), ...least]);
}

/** ATR-9 */
function companionOf({ table }: Mind, side: FactionId): LeaderId | null {
  const state = side === 'atreides' ? table.leaders[KWISATZ_HADERACH] : undefined;
  return state?.alive && [null, battleOf(table).territory].includes(state.foughtIn) ? KWISATZ_HADERACH : null;
}

/** What a side might play from a hand, the strongest first, given the Voice, Prescience and its promises. */
export function armsFrom(mind: Mind, side: FactionId, hand: readonly CardId[]): Arms[] {
  const { table } = mind;
  const { voice } = battleOf(table);
  const answers = answersOf(mind, side);
  const slot = (kind: 'weapon' | 'defense'): (CardId | null)[] =>
    kind in answers ? [answers[kind] ?? null] : [...hand.filter((card) => CARDS[card].kind === kind), null];
  const leaders = 'leader' in answers ? [answers.leader ?? null] : leadersWorthPlaying(mind, side, hand);
  const companion = companionOf(mind, side);
  let options = leaders.flatMap((led): Arms[] =>
    led === null
      ? [{ leader: null, companion: null, weapon: null, defense: null }]
      : slot('weapon').flatMap((weapon) =>
          slot('defense').map((defense) => ({ leader: led, companion, weapon, defense })),
        ),
  );
  options = options.filter((arms) => !explodes(arms));
  if (voice?.target === side) {
    const obedient = options.filter((arms) => kindCalled(voice.cards).isPlayedIn(arms) === voice.must);
    if (obedient.length > 0) options = obedient;
  }
  for (const promise of TOPICS.battle.promises.values(table, side)) {
    const { reads, holds } = planRuleFor(table, side, promise);
    if (reads === 'arms') options = options.filter((arms) => holds({ ...arms, dial: 0, support: 0 }));
  }
  return options;
}
