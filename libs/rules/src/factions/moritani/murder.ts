import { leader } from '@sietch/catalog';
import type { LeaderId, Step } from '@sietch/contracts';
import type { Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { killLeader } from '../../table/leaders';
import { pay } from '../../table/spice';

const owner = 'moritani';

/** MOR-8, TERROR-6: kills a leader, and pays Moritani its strength. The step that it returns must be scheduled. */
export function murder(game: Game, id: LeaderId, rule: string): Step {
  const death = killLeader(game, id, rule, 'was assassinated');
  const amount = leader(id).strength;
  pay(game, 'bank', owner, amount);
  const text = `Moritani gained ${amount} spice for the assassination.`;
  log(game, 'assassination.paid', rule, text, { faction: owner, data: { amount } });
  return death;
}
