export type { Chance } from './chance';
export { CheckedGame } from './checked-game';
export { checkConserved } from './conserved';
export { inventory } from './inventory';
export { RULES, send, type Command, type Subject } from './subject';
export { scramble } from './twin';
export { Violation, type Property } from './violation';
