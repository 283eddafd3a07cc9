export { PHASE_NAMES } from '@sietch/catalog';
export { showsSecret } from './checks/disclosures';
export { canImagine, imagine, imagineOpponent, type Hunches } from './imagine';
export { checkAnswer } from './kernel/check-answer';
export { GAME_FORMAT, type Game, type Table } from './kernel/game';
export { awaited, isAskedInPrivate, promptsFor, requiredPromptFor, type Awaited } from './kernel/prompts';
export type { GameOptions } from './new-game';
export { stopBefore } from './phases/turn';
export {
  apply,
  decisionFor,
  newGame,
  outlookOf,
  playOn,
  setOrders,
  takeUpAgain,
  triggersFor,
  viewOf,
  type Outlook,
} from './play';
export * from './queries';
