import type { SpiceCardId } from '@sietch/contracts';
import { certain, type Game } from '../kernel/game';
import { log } from '../kernel/log';
import { shuffled } from '../kernel/random';

export function shuffleIntoSpiceDeck(game: Game, cards: readonly SpiceCardId[]): void {
  const { sealed } = game;
  sealed.spiceDeck = shuffled(sealed.random, [...sealed.spiceDeck, ...cards]);
  game.public.spiceDeck.size = sealed.spiceDeck.length;
}

/** BLOW-6 */
export function topSpiceCard(game: Game): SpiceCardId {
  if (game.sealed.spiceDeck.length === 0) {
    shuffleIntoSpiceDeck(
      game,
      game.public.spiceDeck.piles.flatMap(({ cards }) => cards.splice(0)),
    );
    log(game, 'spice.reshuffled', 'BLOW-6', 'The spice discards were shuffled into a new deck.');
  }
  return certain(game.sealed.spiceDeck[0], 'spice card');
}

export function drawSpiceCard(game: Game): SpiceCardId {
  const card = topSpiceCard(game);
  game.sealed.spiceDeck.shift();
  game.public.spiceDeck.size = game.sealed.spiceDeck.length;
  return card;
}
