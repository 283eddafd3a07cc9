import { findFrame, PHASES, type Prompt, type PublicState } from '@sietch/contracts';
import type { TopicId } from '../inspect/topics';

const [, ...ROUND] = PHASES;
const OPENING: TopicId[] = ['welcome', 'victory'];

/** How many phases have begun since setup. */
export function progressOf({ turn, phase }: Pick<PublicState, 'turn' | 'phase'>): number {
  return phase === 'setup' ? 0 : (turn - 1) * ROUND.length + ROUND.indexOf(phase) + 1;
}

/**
 * The lessons that are due, in order. Many phases ask nothing and are over at once, so those since the player last
 * answered, at `since`, are still told.
 */
export function lessonsDue(table: PublicState, asked: Prompt | undefined, since: number): TopicId[] {
  const now = progressOf(table);
  const passed = Array.from(
    { length: Math.max(0, now - since - 1) },
    (_, step) => ROUND[(since + step) % ROUND.length],
  );
  const due: (TopicId | false | undefined)[] = [
    ...(table.phase === 'setup' ? OPENING : []),
    ...passed,
    table.turn > 1 && passed.includes('mentat') && 'onward',
    table.phase,
    findFrame(table, 'nexus') && 'nexus',
    asked?.kind === 'battle.plan' && 'plan',
  ];
  return [...new Set(due.filter((id) => typeof id === 'string'))];
}
