import { FACTION_IDS } from '@sietch/contracts';
import type { Game } from '../kernel/game';
import { nexusDeck } from '../modules/nexus-cards/hand';
import type { Scramble } from './twin';
import { requireSame } from './violation';

/** NXCARD-1, NXCARD-5 */
export function checkNexusCards(game: Game): void {
  const piles = game.public.nexusCards;
  if (!piles) return;
  const deck = nexusDeck(game);
  const holders = Object.values(game.private).filter(({ nexusCard }) => nexusCard);
  const cards = [...deck, ...piles.discards, ...holders.map(({ nexusCard }) => nexusCard)];
  requireSame('Conserved', 'a Nexus card is lost or doubled', 'cards', cards.sort(), [...FACTION_IDS].sort());
  const told = [piles.deck, ...[...piles.holders].sort()];
  const truth = [deck.length, ...holders.map(({ faction }) => faction).sort()];
  requireSame('Conserved', 'the table is wrong about the Nexus cards', 'deck and holders', told, truth);
}

export function scrambleNexusCards({ game, dice, others }: Scramble): void {
  if (!game.public.nexusCards) return;
  const holders = others.filter(({ nexusCard }) => nexusCard);
  const pool = dice.shuffled([...nexusDeck(game), ...holders.flatMap(({ nexusCard }) => nexusCard ?? [])]);
  for (const own of holders) own.nexusCard = pool.pop();
  game.sealed.nexusDeck = pool;
}
