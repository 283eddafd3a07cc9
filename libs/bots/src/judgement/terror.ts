import { TERROR_IDS, type TerritoryId, type TerrorId } from '@sietch/contracts';
import { sum, terrorIn } from '@sietch/rules';
import { isFriend, isLastTurn, type Mind } from '../mind';
import { spiceWorth } from './prices';

/** What an entrant expects to lose to the Terror in a territory. `stake` is the worth of all that it would have there. */
export function dreadOf(mind: Mind, id: TerritoryId, stake: number): number {
  const { table, own, style } = mind;
  const count = terrorIn(table, id);
  if (count === 0 || isFriend(mind, 'moritani')) return 0;
  const lasting = isLastTurn(mind) ? 0.4 : 1;
  const harm: Record<TerrorId, number> = {
    assassination: 4 * lasting,
    atomics: Math.max(0, stake),
    extortion: lasting,
    robbery: 0.4 * own.spice * spiceWorth(mind),
    sabotage: own.hand.length > 0 ? style.card * lasting : 0,
    'sneak-attack': 0.3 * Math.max(0, stake),
  };
  const hidden = TERROR_IDS.filter((token) => !table.terror?.revealed.includes(token));
  return (Math.min(1, style.caution) * count * sum(hidden.map((token) => harm[token]))) / hidden.length;
}
