import { leader, LEADERS } from '@sietch/catalog';
import { findFrame, PHASES, type CardId, type FactionId, type Plan } from '@sietch/contracts';
import { effect, type EffectKind } from '../../kernel/effects';
import type { Table } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import type { Plugin } from '../../kernel/plugins';
import { boardOf } from '../../table/board';
import { kindCalled } from '../../table/card-kinds';
import { cardsOf, type PlanRule } from '../../phases/battle/plans';
import { strengthOf } from '../../phases/battle/arms';
import { sidesOf } from '../../phases/battle/sides';
import { mayBid } from '../../phases/bidding';
import { shipmentsMade } from '../../phases/shipment/declared-shipment';
import { masterOf } from '../../table/leaders';
import type { Arrival, Limit } from '../../table/limits';
import { cardName, counted, leaderName, leaderOption, territoryName, territoryOption } from '../../table/words';
import { anyCard, ANY_KIND, claimCalled, isTrueOf, type Claim, type Inquiry } from './claims';

export interface Promised {
  inquiry: Inquiry;
  yes: boolean;
  /** The topic's `progress` when it was made: what came before neither keeps nor breaks it. */
  since?: number;
}

/** A decision that a faction can be asked about before it makes it. */
export interface Topic<Subject = never> {
  label: string;
  isOpen: (table: Table, target: FactionId) => boolean;
  claims: (table: Table, target: FactionId) => Claim<Subject>[];
  promises: EffectKind<Promised>;
  /** How far the target has got, with a decision that it can make more than once. */
  progress?: (table: Table, target: FactionId) => number;
}

type PlanClaim = Claim<Plan> & Pick<PlanRule, 'reads'>;

function planClaims(table: Table, target: FactionId): PlanClaim[] {
  const captured = table.hiddenLeaders.filter(({ heldBy }) => heldBy === target).map(({ owner }) => owner);
  const pieces = LEADERS.filter(({ id, faction }) => {
    const state = table.leaders[id];
    return state && (state.heldBy === target || faction === target || captured.includes(masterOf(state, id)));
  });
  const arms: Claim<Plan>[] = [
    {
      id: 'leader',
      label: 'Will this be your leader?',
      what: {
        label: 'Leader',
        options: [...pieces.filter(({ role }) => role !== 'companion').map(({ id }) => id), 'cheap-hero'].map(
          leaderOption,
        ),
      },
      words: ({ what }) => `will your leader be ${leaderName(what)}`,
      holds: (plan, { what }) => plan.leader === what,
    },
    {
      id: 'strength',
      label: 'Will your leader have at least this strength?',
      count: { min: 1, max: 7 },
      words: ({ count }) => `will your leader have a strength of at least ${count}`,
      holds: (plan, { count }) => strengthOf(plan) >= count,
    },
    {
      id: 'card',
      label: 'Will your plan include this card?',
      what: anyCard(table),
      words: ({ what }) => `will your plan include ${cardName(what as CardId)}`,
      holds: (plan, { what }) => cardsOf(plan).includes(what as CardId),
    },
    {
      id: 'kind',
      label: 'Will your plan include a card of this kind?',
      what: ANY_KIND,
      words: ({ what }) => `will your plan include a ${kindCalled(what).name}`,
      holds: (plan, { what }) => kindCalled(what).isPlayedIn(plan),
    },
    ...pieces
      .filter(({ role, faction }) => role === 'companion' && faction === target)
      .map(({ id }): Claim<Plan> => ({
        id,
        label: `Will you add the ${leader(id).name}?`,
        words: () => `will you add the ${leader(id).name}`,
        holds: (plan) => plan.companion === id,
      })),
  ];
  const amounts = table.rules.mode === 'advanced' ? (['dial', 'support'] as const) : (['dial'] as const);
  return [
    ...arms.map((claim): PlanClaim => ({ ...claim, reads: 'arms' })),
    ...amounts.map((id): PlanClaim => ({
      id,
      reads: 'commitment',
      label: `Will your ${id} be at least this?`,
      count: { min: 1, max: 25 },
      words: ({ count }) => `will your ${id} be at least ${count}`,
      holds: (plan, { count }) => plan[id] >= count,
    })),
  ];
}

export function planRuleFor(table: Table, target: FactionId, { inquiry, yes }: Promised): PlanRule {
  const claims = planClaims(table, target);
  const [reads = 'both', other] = distinct(inquiry.clauses.map(({ claim }) => claimCalled(claims, claim).reads));
  return { reads: other ? 'both' : reads, holds: (plan) => isTrueOf(plan, claims, inquiry) === yes };
}

export const battle: Topic<Plan> = {
  label: 'Their battle plan',
  promises: effect('promise.battle', 'battle'),
  claims: planClaims,
  isOpen: (table, target) => {
    const frame = findFrame(table, 'battle');
    return frame !== undefined && sidesOf(frame).includes(target);
  },
};

function arrivalClaims(verb: string, preposition: string): (table: Table) => Claim<Arrival[]>[] {
  return (table) => [
    {
      id: 'arrival',
      label: `Will you ${verb} at least this many forces ${preposition} a territory?`,
      count: { min: 1, max: 20 },
      what: { label: 'Territory', options: boardOf(table).territories.map(({ id }) => territoryOption(id)) },
      words: (terms) =>
        `will you ${verb} at least ${counted(terms.count, 'force')} ${preposition} ${territoryName(terms.what)} this turn`,
      holds: (arrivals, terms) =>
        arrivals.some(({ territory, count }) => territory === terms.what && count >= terms.count),
    },
  ];
}

/** Whether a faction's turn in Shipment and Movement is still to come, or is under way and passes a test. */
function isAhead(table: Table, target: FactionId, inOwnTurn: boolean): boolean {
  const order = findFrame(table, 'turn-order');
  if (!order) return PHASES.indexOf(table.phase) <= PHASES.indexOf('shipment');
  return findFrame(table, 'faction-turn')?.faction === target ? inOwnTurn : order.waiting.includes(target);
}

const shipment: Topic<Arrival[]> = {
  label: 'Their shipment this turn',
  promises: effect('promise.shipment', 'turn'),
  claims: arrivalClaims('ship', 'into'),
  isOpen: (table, target) =>
    isAhead(table, target, !findFrame(table, 'faction-turn')?.shipped && !findFrame(table, 'shipment')),
};

const movesDeclared = (table: Table, faction: FactionId): number =>
  Number(findFrame(table, 'move')?.faction === faction);

const move: Topic<Arrival[]> = {
  label: 'Their move this turn',
  promises: effect('promise.move', 'turn'),
  claims: arrivalClaims('end a move of', 'in'),
  progress: (table, target) => {
    const turn = findFrame(table, 'faction-turn');
    // A move that has been declared is no longer the target's to change.
    return turn?.faction === target ? turn.moves.length + movesDeclared(table, target) : 0;
  },
  isOpen: (table, target) =>
    isAhead(table, target, (findFrame(table, 'faction-turn')?.movesLeft ?? 0) > movesDeclared(table, target)),
};

/** An auction outlasts its bidding by the reactions to its payment. */
function isBiddingOn(table: Table): boolean {
  const auction = findFrame(table, 'auction');
  if (!auction?.high) return auction !== undefined;
  const { high, passed } = auction;
  return (
    high.amount > 0 &&
    table.order.some((other) => other !== high.faction && mayBid(table, other) && !passed.includes(other))
  );
}

const bid: Topic<number> = {
  label: 'Their bid on this card',
  promises: effect('promise.bid', 'auction'),
  progress: (table, target) => findFrame(table, 'auction')?.bids[target] ?? 0,
  claims: () => [
    {
      id: 'bid',
      label: 'Will you bid at least this much?',
      count: { min: 1, max: 99 },
      words: ({ count }) => `will you bid at least ${count} on this card`,
      holds: (highest, { count }) => highest >= count,
    },
  ],
  isOpen: (table, target) => isBiddingOn(table) && mayBid(table, target),
};

export const TOPICS = { battle, shipment, move, bid } satisfies Record<string, Topic>;
export type TopicId = keyof typeof TOPICS;

/** `outcome` is what the decision would amount to after a choice, counting what was done since the promise. */
function limitsFrom<Subject, Choice>(
  topic: Topic<Subject>,
  table: Table,
  faction: FactionId,
  outcome: (choice: Choice | null, since: number) => Subject,
): Limit<Choice>[] {
  return topic.promises.values(table, faction).map(({ inquiry, yes, since = 0 }) => {
    const claims = topic.claims(table, faction);
    return (choice) => isTrueOf(outcome(choice, since), claims, inquiry) === yes;
  });
}

/** TRUTH-5: promises narrow the forms of the decisions that they are about. */
export const keepPromises: Plugin['modifiers'] = {
  planRules: (rules, table, { own: { faction } }) => [
    ...rules,
    ...battle.promises.values(table, faction).map((promised) => planRuleFor(table, faction, promised)),
  ],
  shipmentLimits: (limits, table, { faction }) => [
    ...limits,
    ...limitsFrom(shipment, table, faction, (choice: Arrival | null) =>
      shipmentsMade.values(table, faction).concat(choice ?? []),
    ),
  ],
  moveLimits: (limits, table, { faction }) => {
    const made = findFrame(table, 'faction-turn')?.moves ?? [];
    return [
      ...limits,
      ...limitsFrom(move, table, faction, (choice: Arrival | null, since) => made.slice(since).concat(choice ?? [])),
    ];
  },
  bidLimits: (limits, table, { faction }) => {
    const highest = findFrame(table, 'auction')?.bids[faction] ?? 0;
    return [
      ...limits,
      ...limitsFrom(bid, table, faction, (amount: number | null, since) => amount ?? (highest === since ? 0 : highest)),
    ];
  },
};
