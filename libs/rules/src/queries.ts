// What a bot may ask of the rules. Each of these reads only the table and, at most, one seat's own knowledge.
export { mayPlayKarama } from './cards/karama/declare';
export { karamaCards } from './cards/karama/play';
export { withFlight } from './cards/ornithopter';
export { isTrueOf, type Inquiry } from './cards/truthtrance/claims';
export { planRuleFor, TOPICS, type TopicId } from './cards/truthtrance/promises';
export { foreseeableOf } from './factions/atreides/prescience';
export { takenForTurn } from './factions/duke-vidal/control';
export { escortFrom } from './factions/ecaz/joint-battle';
export { SHARED_TO_WIN } from './factions/ecaz/occupy';
export type { Bargain } from './factions/tleilaxu/bargain';
export { audienceOf } from './factions/ecaz/ambassadors/audience';
export { nextPrice as ambassadorPrice } from './factions/ecaz/ambassadors/placement';
export { relocationSources, relocationTargets } from './factions/ecaz/ambassadors/relocation';
export { ambassadorsWay } from './factions/ecaz/ambassadors/shipment';
export { rideLandings } from './factions/fremen/worms';
export { strongholdRoutes } from './factions/ixians/routes';
export { anchorOf, passengersOf } from './factions/ixians/stronghold';
export { copyOf, extended } from './kernel/copies';
export { allyOf, certain, othersThan, sideOf, standing } from './kernel/game';
export { distinct, gather, groupBy, span, sum } from './kernel/lists';
export { freeCards, freeSpice } from './kernel/reservations';
export { allocationsOf, forcesToPlanWith, worthOf } from './phases/battle/allocation';
export { lineupWith, type Naming } from './phases/battle/joint';
export { judge } from './phases/battle/outcome';
export { clashesOf } from './phases/battle/clashes';
export { cardsOf, legalPlans, ownSupport, type Arms, type Commitment } from './phases/battle/plans';
export { strengthOf } from './phases/battle/arms';
export { type Lot } from './phases/collection';
export { revivalTerms } from './phases/revival/terms';
export {
  battleOf,
  dialedMember,
  escortOf,
  forcesInBattle,
  forcesToDial,
  membersOf,
  opponentOf,
  revealedPlan,
  sidesOf,
} from './phases/battle/sides';
export { moveLimit } from './phases/shipment/move';
export { affordable, landingsOf, priceOf, waysOf, type ShipmentWay } from './phases/shipment/ways';
export { isExposed, stormPath } from './phases/storm';
export { extraStrongholds, strongholdsNeeded, strongholdsNeededBy } from './phases/victory';
export { boardOf, gatesOf, PRINTED_BOARD, type Board } from './table/board';
export { CARD_KINDS, kindCalled, type CardKind } from './table/card-kinds';
export { handLimit, hasRoomInHand } from './table/cards';
export { availableLeaders, leadersKnownTo } from './table/leaders';
export {
  areAdvisors,
  forcesIn,
  hasForcesIn,
  isInStorm,
  isShared,
  mayArrive,
  meetsAlly,
  occupants,
  occupies,
  occupiesCity,
  partnerIn,
  strongholdsOf,
  territoriesOf,
} from './table/occupancy';
export { revivableForces } from './table/revive';
export { freeRevivalsGained } from './modules/nexus-cards/fremen/secret-ally';
export { behindToken, tokenPlace } from './table/tokens';
export { counted, inWords, the, The } from './table/words';
export { playableAs } from './table/stand-ins';
export { destinationsOf, rangeOf } from './table/reach';
export { countOf, groupOf, isOnBoard, merged, RESERVES, sizeOf } from './table/stacks';
export { couldBeTraitor, spiceCardsOf, traitorCardsOf, treacheryCardsOf, treacheryDeckOf } from './table/decks';
export { withOrnithopterToken } from './modules/discovery/ornithopter-token';
export { insideOf } from './modules/discovery/tokens';
export { snoopsInCarthag } from './modules/stronghold-cards';
export { favouredBy } from './modules/stronghold-cards/holders';
export { tokensOf } from './modules/tech-tokens/holders';
export { withKulon } from './factions/choam/worthless/kulon';
export { skilledLeaderOf, skillOf } from './modules/leader-skills/bands';
export { sandmasterHaul } from './modules/leader-skills/sandmaster';
export { CARD_SKILLS, leaderBonuses, penaltyFrom } from './modules/leader-skills/totals';
export { inFront } from './modules/leader-skills/shield';
export { terrorAt, terrorIn, terrorTerritories } from './factions/moritani/terror/tokens';
export { sneakLandings } from './factions/moritani/terror/sneak-attack';
export { isVidalAtLiberty, vidalOf } from './factions/duke-vidal/control';
export { isHome, stackAt } from './table/homeworlds';
export { homeAdvantage, mayBetrayHere } from './modules/homeworlds/battles';
export { passageFor } from './modules/homeworlds/worlds/junction-offer';
export { usableTokens } from './factions/richese/usable-tokens';
export { concerns } from './kernel/windows';
