import type { FactionId, LeaderId } from '@sietch/contracts';
import { effect } from '../kernel/effects';
import { behindShield, standing, type Game, type Table } from '../kernel/game';
import { removeOne } from '../kernel/lists';
import { log, tell } from '../kernel/log';
import { shuffled } from '../kernel/random';
import { leaderName, The } from './words';

/** One entry for each card that a faction is to draw, with the rule that says so. */
const owed = effect<string>('traitors.owed', 'game');

/** A faction's traitor cards that the table has not been shown. */
export function unshownTraitors(game: Game, faction: FactionId): LeaderId[] {
  const { shownTraitors } = standing(game.public, faction);
  return behindShield(game, faction).traitors.filter((id) => !shownTraitors.includes(id));
}

function takeTraitors(game: Game, faction: FactionId, cards: readonly LeaderId[]): void {
  const holder = standing(game.public, faction);
  for (const card of cards) removeOne(behindShield(game, faction).traitors, card);
  holder.shownTraitors = holder.shownTraitors.filter((id) => !cards.includes(id));
}

/** Shuffles some of a faction's traitor cards into the deck. */
export function returnTraitors(game: Game, faction: FactionId, cards: readonly LeaderId[]): void {
  const { sealed } = game;
  takeTraitors(game, faction, cards);
  sealed.traitorDeck = shuffled(sealed.random, [...sealed.traitorDeck, ...cards.toSorted()]);
}

/** Shuffles a traitor card that the table has seen into the deck. Its holder draws another in the Mentat Pause. */
export function replaceTraitor(game: Game, faction: FactionId, card: LeaderId, rule: string): void {
  returnTraitors(game, faction, [card]);
  owed.add(game.public, faction, rule);
}

/** Turns a traitor card face up, never to be called. In the Mentat Pause it leaves the game, and is replaced. */
export function spendTraitor(table: Table, faction: FactionId, card: LeaderId, rule: string): void {
  standing(table, faction).shownTraitors.push(card);
  (table.spentTraitors ??= []).push(card);
  owed.add(table, faction, rule);
}

function removeSpent(game: Game, faction: FactionId): void {
  const table = game.public;
  const { spentTraitors = [] } = table;
  for (const card of standing(table, faction).shownTraitors.filter((id) => spentTraitors.includes(id))) {
    takeTraitors(game, faction, [card]);
    removeOne(spentTraitors, card);
    (table.removedTraitors ??= []).push(card);
    const text = `The traitor card of ${leaderName(card)} left the game.`;
    log(game, 'traitor.removed', 'STEPS-5', text, { faction, data: { leader: card } });
  }
}

/** STEPS-5 */
export function drawReplacementTraitors(game: Game): void {
  for (const faction of game.public.order) {
    removeSpent(game, faction);
    for (const rule of owed.values(game.public, faction)) {
      const card = game.sealed.traitorDeck.shift();
      if (!card) break;
      behindShield(game, faction).traitors.push(card);
      log(game, 'traitor.replaced', rule, `${The(faction)} drew a new traitor card.`, { faction });
      tell(game, [faction], 'traitor.drawn', rule, `Now in your pay: ${leaderName(card)}.`, {
        faction,
        data: { leader: card },
      });
    }
    owed.remove(game.public, faction);
  }
}
