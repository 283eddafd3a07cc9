import { CARDS, LAST_TURN } from '@sietch/catalog';
import type { CardId, FactionId } from '@sietch/contracts';
import { extraStrongholds, sideOf, sizeOf, standing, strongholdsOf, sum } from '@sietch/rules';
import { chanceInHand, unplacedCards } from '../beliefs/hands';
import { leaderStrengths } from '../judgement/strength';
import type { Mind } from '../mind';

// A side's chance of winning the game, from now to its end. The weights are log-odds, rounded from a fit to self-play.

const PER = { stronghold: 0.8, force: 0.05, card: 0.45, leaderPoint: 0.11 };

/** What a faction's powers and usual wealth add. */
const GIFTS: Partial<Record<FactionId, number>> = { emperor: 0.7, guild: 0.7, fremen: 0.4, choam: 0.4, tleilaxu: 0.4 };

/** A pair ships and moves twice a turn, but cannot bring all that both have to one battle. */
const PAIR = { bonus: 0.9, pooled: 0.75, withEcaz: 0.6 };

/** The odds that nobody wins by strongholds, on the first turn and on the last. */
const STALEMATE = { early: 0.8, late: 10 };

/** The Fremen's share of those games, with the Guild in play (FRE-6). */
const TO_FREMEN = 0.05;

const ROLES = (['weapon', 'defense'] as const).flatMap((kind) =>
  (['projectile', 'poison'] as const).map(
    (attack) => (card: CardId) => CARDS[card].kind === kind && CARDS[card].attacks.includes(attack),
  ),
);

function meansOf(mind: Mind, faction: FactionId, unplaced: CardId[]): number {
  const [best = 0, second = 0] = leaderStrengths(mind, faction);
  const cards = ROLES.map((fits) =>
    faction === mind.me ? Number(mind.own.hand.some(fits)) : chanceInHand(mind, faction, fits, unplaced),
  );
  return (
    (GIFTS[faction] ?? 0) -
    PER.force * sizeOf(standing(mind.table, faction).tanks) +
    PER.card * sum(cards) +
    PER.leaderPoint * (best + second / 2)
  );
}

/** The bot's chance of winning with a partner, or with null alone, if every other alliance stays as it is. */
export function oddsOfWinning(mind: Mind): (partner: FactionId | null) => number {
  const { table, me, style } = mind;
  const unplaced = unplacedCards(mind);
  const means = new Map(table.order.map((faction) => [faction, meansOf(mind, faction, unplaced)]));
  const usual = sum([...means.values()]) / means.size;
  const weightOf = (side: FactionId[]): number => {
    const [first = me] = side;
    const short = 2 + side.length - strongholdsOf(table, side).length - extraStrongholds(table, first).length;
    const edge = sum(side.map((one) => (means.get(one) ?? 0) - usual + (one === me ? style.confidence : 0)));
    const worth =
      side.length > 1 ? PAIR.bonus + PAIR.pooled * edge + (side.includes('ecaz') ? PAIR.withEcaz : 0) : edge;
    return Math.exp(worth - PER.stronghold * short);
  };
  const { guild, fremen } = table.factions;
  const odds = STALEMATE.early * (STALEMATE.late / STALEMATE.early) ** ((table.turn / LAST_TURN) ** 2);
  const stalemate = guild || fremen ? odds / (1 + odds) : 0;
  const toFremen = fremen ? (guild ? TO_FREMEN : 1) : 0;
  return (partner) => {
    const ours = partner ? [me, partner] : [me];
    const rivals = table.order.flatMap((faction) => {
      const side = sideOf(table, faction).filter((one) => !ours.includes(one));
      // Each member brings its half.
      return side.includes(faction) ? [weightOf(side) / side.length] : [];
    });
    // WIN-5
    const byDefault = (ours.includes('fremen') ? toFremen : 0) + (ours.includes('guild') ? 1 - toFremen : 0);
    return stalemate * byDefault + ((1 - stalemate) * weightOf(ours)) / (weightOf(ours) + sum(rivals));
  };
}
