import type {
  FactionId,
  HomeworldId,
  JourneyExtras,
  LeaderId,
  LocationId,
  Phase,
  SpiceCardId,
  TerritoryId,
  Worm,
} from '@sietch/contracts';
import type { Payment } from '../table/payments';
import type { Entry, Relocation } from '../table/relocate';
import type { Of } from './queries';

/** Where triggers add steps, each with its context. `trigger-order.ts` orders those that share a moment. */
export interface Moments extends Record<`${Phase}.${'start' | 'end'}`, null> {
  /** The traitor deck is whole, and nothing has been dealt. */
  'setup.traitorsShuffled': null;
  /** Everyone has chosen, and the other cards form the traitor deck. */
  'setup.traitors': null;
  /** The fixed starting forces are on the board. */
  'setup.forces': null;
  'setup.cardsDealt': null;
  /** A phase of the turn has come, and even its `start` has yet to run. */
  'phase.opening': null;
  /** The distance is known, and no card can be played on it any more. */
  'storm.measured': null;
  /** The distance is final, and the storm has yet to move. */
  'storm.moving': null;
  /** The storm has passed over these locations, which lie open to it, and their losses are taken. */
  'storm.struck': { locations: LocationId[] };
  'blow.beforeDraw': null;
  'blow.cardDrawn': { card: SpiceCardId };
  'blow.placed': { location: LocationId; amount: number };
  /** A worm has been drawn after the first of its pile, and may yet be sent elsewhere. */
  'worm.further': null;
  /** A worm has appeared, and is about to devour. `index` is its place in the blow's `worms`. */
  'worm.devouring': Worm & { index: number };
  /** Worms have appeared, and the blow's `nexusDue` may yet change. */
  'blow.beforeNexus': null;
  /** After any Nexus, once for each worm of the blow, in order of appearance. */
  'worm.ride': Worm & { index: number };
  /** A faction has a ride to take, and has yet to be asked. */
  'ride.offering': Of;
  /** In a Nexus or out of one. */
  'alliance.formed': { pair: readonly [FactionId, FactionId] };
  /** Either may already have a new ally. */
  'alliance.broken': { pair: readonly [FactionId, FactionId] };
  /** A faction has been paid its charity. */
  'charity.claimed': Of;
  /** A faction has been paid in Charity, not by a claim. */
  'charity.income': Of;
  /** The factions with room in hand are counted, and the row has yet to be drawn. */
  'bidding.counted': null;
  /** The row is sold or put back. */
  'bidding.rowOver': null;
  'auction.opening': null;
  /** Nobody has bid in a faction's own auction. Its seller's plugin takes the card back out of the row. */
  'auction.unsold': null;
  /** The high bidder has won, and has yet to pay. */
  'auction.won': null;
  'auction.bought': Of;
  'auction.end': null;
  /** Declared, and not yet paid for. `declaredRevival` reads it, and `withdrawRevival` ends it. */
  'revival.declared': null;
  /** Paid for and revived, still in the declaration's frame. */
  'revival.made': null;
  'revival.done': Of;
  /** The Tleilaxu Ghola card has been played. */
  'ghola.played': null;
  /** The next faction in the turn order is about to take its turn. */
  'shipment.beforeTurn': null;
  /** A faction's turn has begun, and it has yet to ship. */
  'shipment.turnBegun': Of;
  /** The faction whose turn it is has made its shipment, or will make none. */
  'shipment.over': null;
  /** Declared, and not yet paid for. */
  'shipment.declared': null;
  /** Paid for, and about to land. Forces that are added to its frame now come free. */
  'shipment.paid': null;
  /** `length` is that of the longest declared route. */
  'move.declared': { length: number };
  /** In a `move` frame, but no move of the turn: the forces go straight to their destination, by some power. */
  'relocation.declared': null;
  /** A faction has made all the moves that it had. */
  'move.last': Of;
  /** A faction has made its moves or passed them up, and its turn has yet to end. */
  'move.over': Of;
  /** The forces have arrived, and no entry reaction has run. */
  relocated: Relocation;
  /** A faction's enclave has travelled with its forces inside, and has yet to do anything else. */
  carried: Of & { extras: JourneyExtras };
  /** ENTRY-3, from step 2. */
  entry: Entry;
  /** An explosion has killed all the forces in a territory. */
  exploded: { territory: TerritoryId };
  /** An event that moved or killed forces is complete. */
  'board.settled': null;
  /** A homeworld has gained an occupier or lost one. Both are set where one has replaced another. */
  'occupier.changed': { world: HomeworldId; former: FactionId | null; occupier: FactionId | null };
  'battle.begun': null;
  /** The table is about to be told which sides are leaderless. */
  'battle.leadersCounted': null;
  'battle.beforePlans': null;
  /** The plans are shown, and no traitor has been called. */
  'battle.revealed': null;
  'battle.traitorsCalled': null;
  /** The outcome is fixed from the plans as revealed, and nothing has come of it yet. */
  'battle.judged': null;
  /** The winner is known, and has been paid for the dead leaders. */
  'battle.decided': null;
  /** The sides have handed over their support, and it has yet to count as a `payment`. */
  'battle.supportPaid': null;
  /** Support is paid. */
  'battle.beforeLosses': null;
  'battle.afterLosses': null;
  /** The played cards are about to be kept or discarded. `keepPlayed` and `forfeitPlayed` settle one beforehand. */
  'battle.beforeCards': null;
  /** Against the faction that won. It has yet to act. */
  'face-dancer.revealed': Of;
  'battle.over': null;
  /** The piles on the board are collected, and `harvests` lists who took what. */
  'collection.gathered': null;
  /** Income is paid, by `payIncome`, so that `gainOf` counts it. */
  'collection.income': null;
  'leader.killed': { leader: LeaderId };
  'leader.revived': Of & { leader: LeaderId };
  /** One transaction has been paid for. Allies' shares are secret, so no trigger may ask ahead of another. */
  payment: { payments: Payment[] };
  /** An advantage has been cancelled or let through, and has yet to act. */
  'attempt.settled': null;
  'interruption.end': null;
  /** Cards may have reached the discard pile, and what they did is done. */
  'cards.discarded': null;
  /** A contested Karama is in its frame, and has yet to have any effect. */
  'karama.declared': null;
  /** Any of a turn's nine phases is over, its own end included. */
  'phase.over': null;
  /** The last of a turn's decisions has been made. Its triggers ask nothing. */
  'turn.over': null;
}
