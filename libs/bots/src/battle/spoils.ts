import { LAST_TURN } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import { favouredBy, sum, tokensOf } from '@sietch/rules';
import type { Mind } from '../mind';
import type { Guess } from './guess';

/** What the third Tech Token adds, as it brings a stronghold with it (TECH-8). */
const FULL_SET = 12;

/** In spice, what a win brings or saves besides the ground and the forces. */
export function spoilsOf({ table, me }: Mind, foe: FactionId, { dials }: Guess): number {
  const [mine, theirs] = [tokensOf(table, me).length, tokensOf(table, foe).length];
  // TECH-7: one to gain, and one not to lose. Each pays on most of the turns that are left.
  const atStake = Math.sign(mine) + Math.sign(theirs);
  const set = mine + theirs === 3 ? FULL_SET : 0;
  // HOLD-7
  const toll = favouredBy(table, 'sietch-tabr') === me ? sum(dials.map(({ value, chance }) => value * chance)) : 0;
  return 0.7 * (LAST_TURN - table.turn) * atStake + set + toll;
}
