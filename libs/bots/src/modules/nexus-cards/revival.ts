import { countOf, freeSpice, revivableForces, revivalTerms } from '@sietch/rules';
import { threshold, type Mind } from '../../mind';
import { leaderOffered } from '../../phases/revival';
import type { Chapter } from '../../playbook';
import { eliteFirst, firstOf, take } from '../../wish';

/** Spice that is kept for shipping what is revived. */
const KEPT = 3;

const spare = ({ own }: Mind): number => freeSpice(own) - KEPT;

function hasLostLeader({ table, me }: Mind): boolean {
  return Object.values(table.leaders).some(({ alive, heldBy }) => !alive && heldBy === me);
}

function isWorthCard(mind: Mind): boolean {
  const { table, me } = mind;
  const forces = Math.min(spare(mind), countOf(revivableForces(table, me)) - revivalTerms(table, me).free);
  return hasLostLeader(mind) || forces >= threshold(mind, 3);
}

/** NXCARD-48 */
export const tleilaxuRevival: Chapter = {
  prompts: {
    'nexus-card.reviveLeader': (mind, form) => ({
      action: firstOf('leader', 'skip'),
      leader: leaderOffered(mind, form, 'leader')?.id,
    }),
    'nexus-card.reviveForces': (mind) =>
      spare(mind) > 0 ? { action: 'forces', forces: take(spare(mind), eliteFirst) } : { action: 'skip' },
  },
  lines: { 'nexus-card:tleilaxu': isWorthCard },
  orders: [(mind) => ({ 'nexus-card.tleilaxu.revival': hasLostLeader(mind) && { do: 'play' } })],
};
