import type { FactionId } from '@sietch/contracts';
import { declaration } from '../../kernel/declarations';
import type { Game } from '../../kernel/game';

// Behind the shield, as a share of a payment can be secret.
const tribute = declaration<number>('homeworlds.tribute');

/** HOME-22: notes spice that an occupier has just been paid because of a world. */
export function noteTribute(game: Game, occupier: FactionId, amount: number): void {
  if (amount > 0) tribute.seal(game, occupier, (tribute.peek(game, occupier) ?? 0) + amount);
}
