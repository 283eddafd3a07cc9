import { NO_FIELDS } from '@sietch/catalog';
import type { FactionId, Stack } from '@sietch/contracts';
import { behindToken, sizeOf, standing, sum, usableTokens } from '@sietch/rules';
import type { Mind } from '../mind';

/** A stack with any token counted as the forces behind it: its own as they are, and another's by their mean. */
export function likelyForces({ table, me, own }: Mind, faction: FactionId, stack: Stack): Stack {
  if (!stack.token) return stack;
  const { shownToken, reserves } = standing(table, faction);
  const possible = NO_FIELDS.filter((value) => value !== shownToken);
  const mean = Math.min(reserves.normal, Math.round(sum(possible) / possible.length));
  const hidden = faction === me ? behindToken(table, own).normal : mean;
  return { normal: stack.normal + Math.max(1, hidden), elite: stack.elite };
}

/** The forces that the bot's next No-Field shipment would bring. Even with none, the token holds a place. */
export function tokenLoad({ table, me, own }: Mind): { min: number; max: number } {
  const value = own.offeredToken ?? Math.max(...usableTokens(table, own));
  const count = Math.max(1, Math.min(value, sizeOf(standing(table, me).reserves)));
  return { min: count, max: count };
}
