import { DUKE_VIDAL } from '@sietch/catalog';
import type { FactionId, LeaderId } from '@sietch/contracts';
import type { Table } from '../../kernel/game';
import { modify, type Plugin } from '../../kernel/plugins';
import { vidalOf, withVidal } from './control';

const PRICE = 5;

function andVidal(leaders: LeaderId[], table: Table, { faction }: { faction: FactionId }): LeaderId[] {
  const mayRevive = !vidalOf(table).alive && faction === modify(table, 'vidalReviver', 'ecaz', null);
  return mayRevive ? [...leaders, DUKE_VIDAL] : leaders;
}

/** VIDAL-8 */
export const revival: Plugin = {
  inPlay: withVidal,
  modifiers: {
    claimedDead: andVidal,
    revivableLeaders: andVidal,
    // VIDAL-9
    rebirth: (usual, _table, { leader }) => (leader === DUKE_VIDAL ? { heldBy: null } : usual),
    leaderPrice: (usual, _table, { leader }) => (leader === DUKE_VIDAL ? PRICE : usual),
  },
};
