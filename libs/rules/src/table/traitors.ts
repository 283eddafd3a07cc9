import type { FactionId, LeaderId } from '@sietch/contracts';
import { effect } from '../kernel/effects';
import { behindShield, standing, type Game } from '../kernel/game';
import { removeOne } from '../kernel/lists';
import { log, tell } from '../kernel/log';
import { shuffled } from '../kernel/random';
import { leaderName, The } from './words';

/** One entry for each card that a faction is to draw, with the rule that says so. */
const owed = effect<string>('traitors.owed', 'game');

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

/** Takes a traitor card that the table has seen from its holder, who draws another in the Mentat Pause. */
export function replaceTraitor(
  game: Game,
  faction: FactionId,
  card: LeaderId,
  to: 'deck' | 'out-of-game',
  rule: string,
): void {
  const table = game.public;
  (to === 'deck' ? returnTraitors : takeTraitors)(game, faction, [card]);
  if (to === 'out-of-game') (table.removedTraitors ??= []).push(card);
  owed.add(table, faction, rule);
}

/** STEPS-5 */
export function drawReplacementTraitors(game: Game): void {
  for (const faction of game.public.order) {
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
