import { explodes } from '@sietch/catalog';
import { legalPlans, type Arms } from '@sietch/rules';
import type { Mind } from '../mind';

const PARTS = ['leader', 'companion', 'weapon', 'defense', 'tactics', 'boost'] as const;

/** The legal plans with any arms that the bot has settled on, less those that would blow it up (BATTLE-17). */
export function safePlans({ table, own }: Mind, settled?: Arms): ReturnType<typeof legalPlans> {
  const space = legalPlans(table, own).filter(
    ({ arms }) => !settled || PARTS.every((part) => String(arms[part]) === String(settled[part])),
  );
  const safe = space.filter(({ arms }) => !explodes(arms));
  return safe.length > 0 ? safe : space;
}
