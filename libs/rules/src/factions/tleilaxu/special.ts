import { leader as disc } from '@sietch/catalog';
import { specialReaction } from '../../cards/karama/special';
import { effect } from '../../kernel/effects';
import type { Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import type { Next } from '../../kernel/steps';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { declaredRevival, revivalInWords, withdrawRevival } from '../../phases/revival/declared-revival';
import { sizeOf } from '../../table/stacks';
import { the, The } from '../../table/words';
import { seatedInAdvanced } from '../seated';

const owner = 'tleilaxu';

const declared: WindowKind = {
  id: 'tleilaxu.special',
  label: 'Another faction declares a revival',
  rule: 'TLX-23',
  default: 'pass',
  stake: "forces revived, or the leader's strength",
};
const barred = effect('tleilaxu.special', 'phase');

function stop(game: Game): Next {
  const { faction } = declaredRevival(game.public);
  barred.add(game.public, faction);
  const text = `The Tleilaxu closed the tanks to ${the(faction)} for the rest of this phase.`;
  log(game, 'revival.stopped', 'TLX-23', text, { faction });
  return [withdrawRevival()];
}

/** TLX-23 */
export const special: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [declared],
  reactions: [specialReaction(owner, declared, "stop that faction's revivals", stop)],
  modifiers: { revivalBarred: (usual, table, { faction }) => usual || barred.has(table, faction) },
  triggers: [
    on('revival.declared', 'tleilaxu.special', ({ public: table }) => {
      const revival = declaredRevival(table);
      const { faction, forces, leader } = revival;
      const text = `${The(faction)} declared the revival of ${revivalInWords(revival)}.`;
      return [
        faction !== owner && openWindow(declared, { text, stake: leader ? disc(leader).strength : sizeOf(forces) }),
      ];
    }),
  ],
};
