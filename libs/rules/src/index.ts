export { PHASE_NAMES } from '@sietch/catalog';
export { showsSecret } from './checks/disclosures';
export { canImagine, imagine, type Hunches } from './imagine';
export { checkAnswer } from './kernel/check-answer';
export { GAME_FORMAT, type Game, type Table } from './kernel/game';
export { awaited, isAskedInPrivate, promptsFor, type Awaited } from './kernel/prompts';
export type { GameOptions } from './new-game';
export { apply, decisionFor, newGame, setOrders, takeUpAgain, triggersFor, viewOf } from './play';
export * from './queries';
