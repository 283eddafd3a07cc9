import { CARDS } from '@sietch/catalog';
import { findFrame, type CardId, type FactionId, type LeaderId, type Plan, type PrivateState } from '@sietch/contracts';
import { extended } from '../../kernel/copies';
import { behindShield, type Table } from '../../kernel/game';
import { distinct, gather, span } from '../../kernel/lists';
import { modify } from '../../kernel/plugins';
import { freeCards, freeSpice, release, reserve } from '../../kernel/reservations';
import { step } from '../../kernel/steps';
import { availableLeaders, leadersKnownTo } from '../../table/leaders';
import { allocationsOf, forcesToPlanWith } from './allocation';
import { battleOf, sidesOf } from './sides';

/** The purpose under which a plan's cards and spice are committed. */
export const PLAN = 'plan';

export type Arms = Pick<Plan, 'leader' | 'companion' | 'weapon' | 'defense' | 'tactics' | 'boost'>;
export type Slots = Pick<Plan, 'weapon' | 'defense'>;
export type Commitment = Pick<Plan, 'dial' | 'support'>;

/** A demand on a plan. It binds only if some plan meets it along with those before it (BG-6, TRUTH-6). */
export interface PlanRule {
  reads: 'arms' | 'commitment' | 'both';
  holds: (plan: Plan) => boolean;
}

/** Legal plans, factored: each set of arms with the commitments that may go with it. */
export type PlanSpace = { arms: Arms; commitments: Commitment[] }[];

export function cardsOf({ leader, weapon, defense, tactics = [] }: Arms): CardId[] {
  const hero: CardId | null = leader === 'cheap-hero' ? leader : null;
  return [hero, weapon, defense, ...tactics].filter((card) => card !== null);
}

/** BATTLE-11: whether two slots can hold all of a plan's cards. */
export function fitsSlots({ weapon, defense, tactics = [] }: Arms): boolean {
  return Number(weapon !== null) + Number(defense !== null) + tactics.length <= 2;
}

export const UNARMED: Arms = { leader: null, companion: null, weapon: null, defense: null };

function isAllowed(table: Table, { faction }: PrivateState): (arms: Arms) => boolean {
  const bans = modify(table, 'bans', [], { faction });
  return (arms) => !bans.some((ban) => ban(arms));
}

/** BATTLE-8, BATTLE-9 */
export function playableLeaders(table: Table, own: PrivateState): LeaderId[] {
  const leaders = availableLeaders(leadersKnownTo(table, own), own.faction, battleOf(table).territory);
  const allowed = isAllowed(table, own);
  const all = freeCards(own, PLAN).includes('cheap-hero') ? [...leaders, 'cheap-hero'] : leaders;
  return all.filter((leader) => allowed({ ...UNARMED, leader }));
}

/** BATTLE-11 */
function slotPairsOf(table: Table, own: PrivateState): Slots[] {
  const cards = freeCards(own, PLAN);
  const fitting = (slot: string): (CardId | null)[] => [
    null,
    ...distinct(cards).filter((card) => [slot, 'worthless'].includes(CARDS[card].kind)),
  ];
  const defenses = fitting('defense');
  const pairs = gather(fitting('weapon'), (weapon) => defenses.map((defense) => ({ weapon, defense })));
  return modify(table, 'slotPairs', pairs, { faction: own.faction, cards }).filter(
    ({ weapon, defense }) => !weapon || defense !== weapon || cards.indexOf(weapon) !== cards.lastIndexOf(weapon),
  );
}

/** EMCARD-4: some arms, and the same with each set of tactics that their empty slots can take. */
function withTactics(arms: Arms, held: CardId[]): Arms[] {
  const sets = held
    .filter((card) => !cardsOf(arms).includes(card))
    .reduce<CardId[][]>((all, card) => [...all, ...all.map((set) => [...set, card])], [[]]);
  return sets.map((tactics) => (tactics.length > 0 ? { ...arms, tactics } : arms)).filter(fitsSlots);
}

function armsOf(table: Table, own: PrivateState): Arms[] {
  const leaders = playableLeaders(table, own);
  // BATTLE-10
  if (leaders.length === 0) return [UNARMED];
  const pairs = slotPairsOf(table, own);
  const companions = [null, ...modify(table, 'companions', [], { faction: own.faction })];
  const tactics = modify(table, 'tactics', [], { own }).filter((card) => freeCards(own, PLAN).includes(card));
  const allowed = isAllowed(table, own);
  return gather(leaders, (leader) => {
    const plain = gather(companions, (companion): Arms[] =>
      pairs.map(({ weapon, defense }) => ({ leader, companion, weapon, defense })),
    );
    const all = (tactics.length > 0 ? gather(plain, (arms) => withTactics(arms, tactics)) : plain).filter(allowed);
    const boosts = span(1, Math.min(modify(table, 'mostBoost', 0, { leader }), freeSpice(own, PLAN)));
    return boosts.length > 0 ? gather(all, (arms) => [arms, ...boosts.map((boost) => extended(arms, { boost }))]) : all;
  });
}

/** Who pays a plan's support: the bank as far as the side has credit, its ally what the plan draws on, itself the rest. */
export function supportShares(
  table: Table,
  faction: FactionId,
  { support, aid = 0 }: Pick<Plan, 'support' | 'aid'>,
): Record<'bank' | 'ally' | 'own', number> {
  const bank = Math.min(support, modify(table, 'supportCredit', 0, { faction }));
  const ally = Math.min(support - bank, aid);
  return { bank, ally, own: support - bank - ally };
}

export function ownSupport(table: Table, faction: FactionId, plan: Pick<Plan, 'support' | 'aid'>): number {
  return supportShares(table, faction, plan).own;
}

/** The most that a seat could have spent on its support, by all three. */
function supportMeans(table: Table, own: PrivateState): number {
  const { bank, ally } = supportShares(table, own.faction, { support: Infinity, aid: own.aid });
  return bank + ally + freeSpice(own, PLAN);
}

function commitmentsOf(table: Table, own: PrivateState): Commitment[] {
  const byKey = new Map<number, Commitment>();
  const spice = supportMeans(table, own);
  for (const { dial, support } of allocationsOf(table, own.faction, spice, forcesToPlanWith(table, own))) {
    byKey.set(dial * 1000 + support, { dial, support });
  }
  return [...byKey.values()].sort((a, b) => a.dial - b.dial || a.support - b.support);
}

/** The part of a space that meets a rule. Arms keep sharing one list of commitments wherever they can. */
export function meeting(space: PlanSpace, { reads, holds }: PlanRule): PlanSpace {
  if (reads === 'arms') return space.filter(({ arms }) => holds(extended(arms, { dial: 0, support: 0 })));
  const filtered = new Map<Commitment[], Commitment[]>();
  return gather(space, ({ arms, commitments }) => {
    const known = reads === 'commitment' ? filtered.get(commitments) : undefined;
    const kept = known ?? commitments.filter((commitment) => holds(extended(arms, commitment)));
    filtered.set(commitments, kept);
    return kept.length > 0 ? [{ arms, commitments: kept }] : [];
  });
}

function planRulesOf(table: Table, own: PrivateState): PlanRule[] {
  return modify(table, 'planRules', [], { own });
}

/** Never empty: a battle always has a legal plan. */
export function legalPlans(table: Table, own: PrivateState): PlanSpace {
  const commitments = commitmentsOf(table, own);
  // Spice on the leader is not there for support. Arms share a list wherever that leaves the same dials.
  const lists = new Map<number, Commitment[]>([[commitments.length, commitments]]);
  const leftAfter = (boost: number): Commitment[] => {
    const left = commitments.filter(
      ({ support }) => ownSupport(table, own.faction, { support, aid: own.aid }) + boost <= freeSpice(own, PLAN),
    );
    if (!lists.has(left.length)) lists.set(left.length, left);
    return lists.get(left.length) ?? left;
  };
  let space: PlanSpace = armsOf(table, own).map((arms) => ({
    arms,
    commitments: arms.boost ? leftAfter(arms.boost) : commitments,
  }));
  for (const rule of planRulesOf(table, own)) {
    const kept = meeting(space, rule);
    if (kept.length > 0) space = kept;
  }
  return space;
}

/** ORDER-5, TRUTH-5: a side that is bound to something commits what every one of its legal plans needs. */
export const commitPlanNeeds = step('battle.commitNeeds', (game) => {
  const table = game.public;
  const battle = findFrame(table, 'battle');
  if (!battle) return;
  for (const side of sidesOf(battle).filter((faction) => !battle.sealed.includes(faction))) {
    const own = behindShield(game, side);
    release(game, side, PLAN);
    if (planRulesOf(table, own).length === 0) continue;
    const space = legalPlans(table, own);
    const cards = distinct(own.hand).filter((card) => space.every(({ arms }) => cardsOf(arms).includes(card)));
    const lists = distinct(space.map(({ commitments }) => commitments));
    const least = Math.min(...lists.map((list) => Math.min(...list.map(({ support }) => support))));
    const spice = ownSupport(table, side, { support: least, aid: own.aid });
    if (spice > 0 || cards.length > 0) reserve(game, side, PLAN, { spice, cards });
  }
});
