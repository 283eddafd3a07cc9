import { CARDS, isWorthless } from '@sietch/catalog';
import type { Battle, CardId, FactionId } from '@sietch/contracts';
import { halves, pieceName, the } from '../ui/words';

type Outcome = NonNullable<Battle['outcome']>;

export function verdictOf({ by, winner }: Outcome): string {
  if (by === 'explosion') return 'Lasgun and Shield explode';
  return winner ? `Victory for ${the(winner)}` : 'Both leaders are traitors';
}

/** Why it ended so. */
export function reasonOf({ aggressor, defender, traitorCalls }: Battle, { by, winner, totals }: Outcome): string {
  if (by === 'explosion') return 'Nobody wins, and the blast takes both leaders and what stands in the territory.';
  if (!winner) return 'Nobody wins, and both sides lose all that they brought.';
  const [call] = traitorCalls;
  if (call) return `${pieceName(call.leader)} was a traitor, so the totals do not count.`;
  const [won = 0, lost = 0] = [totals[winner], totals[winner === aggressor ? defender : aggressor]];
  const tie = winner === aggressor ? 'a tie goes to the aggressor' : `here a tie goes to ${the(winner)}`;
  return won === lost
    ? `${halves(won)} each, and ${tie}.`
    : `The higher total wins: ${halves(won)} to ${halves(lost)}.`;
}

/** A Poison Tooth that spares a leader may simply not have been used (IXCARD-5). */
function stops(defense: CardId, weapon: CardId): boolean {
  const { attacks } = CARDS[weapon];
  return (
    weapon !== 'poison-tooth' && attacks.length > 0 && attacks.every((way) => CARDS[defense].attacks.includes(way))
  );
}

/** What became of a side's leader. */
export function fateOf({ outcome, accounts, plans, aggressor, defender }: Battle, side: FactionId): string | null {
  if (!outcome || !plans?.[side]?.leader) return null;
  const killer = accounts?.[side]?.killedBy;
  if (killer) return `Leader killed by ${pieceName(killer)}`;
  if (outcome.fallen.includes(side))
    return outcome.by === 'explosion' ? 'Leader killed in the blast' : 'Leader dies a traitor';
  const weapon = plans[side === aggressor ? defender : aggressor]?.weapon;
  if (!weapon || isWorthless(weapon) || outcome.by !== 'totals') return 'Leader survives';
  const { defense } = plans[side];
  return defense && stops(defense, weapon)
    ? `Leader survives: ${pieceName(defense)} stops ${pieceName(weapon)}`
    : `Leader survives ${pieceName(weapon)}`;
}
