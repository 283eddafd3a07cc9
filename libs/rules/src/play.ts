import type { Decision, FactionId, LogEntry, OrderChanges, Reply, Trigger, View } from '@sietch/contracts';
import { advance, promptBook } from './kernel/agenda';
import { checkAnswer } from './kernel/check-answer';
import { behindShield, type Game } from './kernel/game';
import { changeOrders, checkOrders, triggersOf } from './kernel/orders';
import { forgetQuestions, openingFor, promptsFor, questionOf } from './kernel/prompts';
import { schedule, type Next } from './kernel/steps';
import { memoryOf, takeNotes } from './memory/notebook';
import { layOut, type GameOptions } from './new-game';
import { playFrom } from './phases/turn';
import { raceOf } from './phases/victory';
import { showHandLimits } from './table/hand-limit';

/** Runs steps and all that follows, up to the next question, and returns what was logged. */
export function run(game: Game, next: Next): LogEntry[] {
  forgetQuestions(game);
  schedule(game, next);
  advance(game);
  showHandLimits(game.public);
  if (game.notebook) takeNotes(game.notebook, game.public, game.outbox);
  return game.outbox.splice(0);
}

export function newGame(options: GameOptions): { game: Game; events: LogEntry[] } {
  const game = layOut(options);
  return { game, events: run(game, [playFrom('setup')]) };
}

/**
 * Answers a prompt, changing the game in place. A `Refusal` is thrown before anything changes; after any other error
 * the game must be thrown away.
 */
export function apply(game: Game, faction: FactionId, { prompt, answer, orders }: Reply): LogEntry[] {
  const opening = openingFor(game, faction, prompt);
  const { form, resolve } = questionOf(game, opening);
  checkAnswer(form, answer);
  if (orders) {
    checkOrders(game.public, faction, orders);
    changeOrders(game, faction, orders);
  }
  opening.retire();
  return run(game, resolve(answer));
}

/** Goes on with a game that `stopBefore` has stopped. */
export function playOn(game: Game): LogEntry[] {
  return run(game, [playFrom(game.public.phase)]);
}

/** Changes standing orders, which may close a window that was waiting for this seat. */
export function setOrders(game: Game, faction: FactionId, changes: OrderChanges): LogEntry[] {
  checkOrders(game.public, faction, changes);
  changeOrders(game, faction, changes);
  return run(game, []);
}

/**
 * Makes `earlier` the game that follows `latest`. Its questions get new ids, since an answered one never returns, and
 * `people` keep the standing orders that they have now.
 */
export function takeUpAgain(earlier: Game, latest: Game, people: FactionId[]): LogEntry[] {
  for (const faction of earlier.public.order) {
    const { issued, taken } = promptBook(latest, faction);
    earlier.sealed.prompts[faction] = { issued, open: {}, taken: { ...taken } };
  }
  for (const faction of people) behindShield(earlier, faction).orders = { ...behindShield(latest, faction).orders };
  return run(earlier, []);
}

/** What a seat, or with null a spectator, may know. It shares its objects with the game. */
export function viewOf(game: Game, faction: FactionId | null): View {
  return { public: game.public, private: faction && behindShield(game, faction), race: raceOf(game.public) };
}

export function triggersFor(game: Game, faction: FactionId): Trigger[] {
  return triggersOf(game.public, faction);
}

/** What a seat knows, without what it is asked. */
export type Outlook = Omit<Decision, 'prompts' | 'triggers'>;

export function outlookOf(game: Game, faction: FactionId): Outlook {
  const memory = game.notebook && memoryOf(game.notebook, faction);
  return { public: game.public, private: behindShield(game, faction), steps: game.agenda, memory };
}

export function decisionFor(game: Game, faction: FactionId): Decision {
  const prompts = promptsFor(game, faction, 'bot');
  return Object.assign(outlookOf(game, faction), { prompts, triggers: triggersFor(game, faction) });
}
