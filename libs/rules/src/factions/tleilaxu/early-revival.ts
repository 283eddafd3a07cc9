import { findFrame, type LeaderId } from '@sietch/contracts';
import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { frameOf } from '../../kernel/frames';
import type { Game, Table } from '../../kernel/game';
import { on, type Plugin } from '../../kernel/plugins';
import type { Next } from '../../kernel/steps';
import { declaredRevival, withdrawRevival } from '../../phases/revival/declared-revival';
import { leadersDue } from '../../phases/revival/terms';
import { deadLeaders, isFreelance, leadersWhere, masterOf } from '../../table/leaders';
import { leaderName, The } from '../../table/words';
import { seated } from '../seated';

const owner = 'tleilaxu';
const MOST_LEADERS = 5;

const power = advantage({
  id: 'tleilaxu.earlyRevival',
  owner,
  label: 'The Tleilaxu revive a leader early, or as a ghola',
  rule: 'TLX-28',
  lasts: 'phase',
});

/** The rules by which a leader is revived outside its cycle: the Tleilaxu's own, a bargain, and a ghola. */
type Way = 'TLX-13' | 'TLX-18' | 'TLX-20';

/** TLX-28 */
export const isStopped = (table: Table, way: Way, id: LeaderId): boolean => isCancelled(table, power, `${way}/${id}`);

/** TLX-13: the table cannot see which of their leaders was executed, but it can count them. */
export function hasRoomForLeader(table: Table): boolean {
  const seenAlive = leadersWhere(
    table.leaders,
    (state, id) => state.alive && !isFreelance(id) && masterOf(state, id) === owner,
  );
  const executed = table.hiddenLeaders.filter((hidden) => hidden.owner === owner && !hidden.alive);
  return seenAlive.length - executed.length < MOST_LEADERS;
}

/** A freelance takes none of their five places, so full ranks leave them the usual revival for him alone (HOME-46). */
function leadersAllowed(table: Table, usual: number): number {
  if (hasRoomForLeader(table)) return Infinity;
  const declared = findFrame(table, 'declared-revival')?.leader;
  return declared && !isFreelance(declared) ? 0 : usual;
}

function wayOf(table: Table, id: LeaderId): Way | null {
  const { faction, rule } = declaredRevival(table);
  if (rule === 'TLX-18' || rule === 'TLX-20') return rule;
  if (faction !== owner || isFreelance(id)) return null;
  const isUsual = !frameOf(table, 'revival').leaders.includes(owner) && leadersDue(table.leaders, owner).includes(id);
  return isUsual ? null : 'TLX-13';
}

function announce({ public: table }: Game): Next {
  const { faction, leader } = declaredRevival(table);
  const way = leader && wayOf(table, leader);
  if (!leader || !way) return [];
  const text = `${The(faction)} declared the revival of ${leaderName(leader)} ${way === 'TLX-20' ? 'as a ghola' : 'ahead of time'}.`;
  return [attempt(power, { text, scope: `${way}/${leader}` }, [], [withdrawRevival()])];
}

/** TLX-13 */
export const earlyRevival: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  modifiers: {
    revivalTerms: (terms, table, { faction }) =>
      faction === owner ? { ...terms, leaders: leadersAllowed(table, terms.leaders) } : terms,
    revivableLeaders: (usual, table, { faction, leaders }) =>
      faction === owner
        ? deadLeaders(leaders, owner).filter((id) => hasRoomForLeader(table) && !isStopped(table, 'TLX-13', id))
        : usual,
    mayRevive: (usual, table, { faction }) =>
      usual ||
      (faction === owner &&
        hasRoomForLeader(table) &&
        table.hiddenLeaders.some(({ heldBy, alive }) => heldBy === owner && !alive)),
  },
  triggers: [on('revival.declared', 'tleilaxu.earlyRevival', announce)],
};
