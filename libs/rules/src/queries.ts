// What a bot may ask of the rules. Each of these reads only the table and, at most, one seat's own knowledge.
export { allyOf, othersThan, sideOf, standing } from './kernel/game';
export { freeCards, freeSpice } from './kernel/reservations';
export { allocationsOf, worthOf } from './phases/battle/allocation';
export { judge } from './phases/battle/outcome';
export { legalPlans } from './phases/battle/plans';
export { battleOf, forcesInBattle, opponentOf, sidesOf } from './phases/battle/sides';
export { priceOf, waysOf } from './phases/shipment/ways';
export { isExposed, stormPath } from './phases/storm';
export { strongholdsNeeded } from './phases/victory';
export { availableLeaders, leadersKnownTo } from './table/leaders';
export {
  areAdvisors,
  forcesIn,
  hasForcesIn,
  isInStorm,
  meetsAlly,
  occupants,
  occupies,
  occupiesCity,
  strongholdsOf,
  territoriesOf,
} from './table/occupancy';
export { destinationsOf } from './table/reach';
export { countOf, groupOf, merged, sizeOf } from './table/stacks';
