import type { FrameOf } from '@sietch/contracts';
import { battleOf } from '@sietch/rules';
import type { Mind } from '../mind';

/** What is said in a battle before the plans are made. */
export type Said = Pick<FrameOf<'battle'>, 'voice' | 'prescience'> & { answers?: Mind['own']['prescience'] };

/** The bot's mind, had something else been said. */
export function supposing(mind: Mind, { answers, ...said }: Said): Mind {
  const { table, own } = mind;
  const battle = battleOf(table);
  return {
    ...mind,
    table: { ...table, frames: table.frames.map((frame) => (frame === battle ? { ...battle, ...said } : frame)) },
    own: answers ? { ...own, prescience: { ...own.prescience, ...answers } } : own,
  };
}
