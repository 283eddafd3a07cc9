import type { FactionId, GameEvent, Phase } from '@sietch/contracts';

const GAINS = new Set(['charity.claimed', 'homeworld.charity', 'homeworld.income', 'spice.collected', 'spice.income']);

/** What each faction openly took in one phase, the most first, before any was passed on. */
export function takingsOf(events: GameEvent[], turn: number, phase: Phase): [FactionId, number][] {
  const takings = new Map<FactionId, number>();
  const lines = events.filter((event) => event.turn === turn && event.phase === phase && GAINS.has(event.kind));
  for (const { faction, audience, data } of lines) {
    if (!faction || audience) continue;
    takings.set(faction, (takings.get(faction) ?? 0) + Number(data?.amount ?? 0));
  }
  return [...takings].sort(([, a], [, b]) => b - a);
}
