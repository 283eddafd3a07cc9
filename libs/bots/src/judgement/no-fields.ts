import { NO_FIELDS } from '@sietch/catalog';
import type { FactionId, Stack } from '@sietch/contracts';
import { behindToken, sizeOf, standing, sum, usableTokens } from '@sietch/rules';
import type { Mind, Sight } from '../mind';

/** A stack with any token counted as the forces behind it: its own as they are, and another's by their mean. */
export function likelyForces({ table, own }: Sight, faction: FactionId, stack: Stack): Stack {
  if (!stack.token) return stack;
  const { shownToken, reserves } = standing(table, faction);
  const possible = NO_FIELDS.filter((value) => value !== shownToken);
  const mean = Math.min(reserves.normal, Math.round(sum(possible) / possible.length));
  const hidden = faction === own.faction ? behindToken(table, own).normal : mean;
  return { normal: stack.normal + Math.max(1, hidden), elite: stack.elite };
}

/** The forces that a token would bring. Even with none, it holds a place. */
export function loadOf({ table, me }: Mind, token: number): number {
  return Math.max(1, Math.min(token, sizeOf(standing(table, me).reserves)));
}

/** The tokens that the bot's next No-Field shipment could bring forces by, the highest first. */
export function loadedTokens({ table, own }: Mind): number[] {
  const tokens = typeof own.offeredToken === 'number' ? [own.offeredToken] : usableTokens(table, own);
  return tokens.filter((token) => token > 0).sort((a, b) => b - a);
}
