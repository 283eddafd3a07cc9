import type { FactionId } from '@sietch/contracts';
import { effect } from '../../../kernel/effects';
import { allyOf, type Table } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { step } from '../../../kernel/steps';
import type { Announcement, WindowKind } from '../../../kernel/windows';
import { declaredRevival, revivalInWords, withdrawRevival } from '../../../phases/revival/declared-revival';
import { the, The } from '../../../table/words';
import { seated } from '../../seated';
import { offerPower, powerReaction, use, type Power, type WindowPower } from './power';

const owner = 'choam';
const LA_LA_LA: Power = { card: 'la-la-la', rule: 'CHOAM-11' };

const denied = effect('choam.laLaLa', 'phase');

export const isDeniedFreeRevival = (table: Table, faction: FactionId): boolean => denied.has(table, faction);

const reviving: WindowKind = {
  id: 'choam.laLaLa',
  label: 'Another faction declares a free revival',
  rule: LA_LA_LA.rule,
  // Most factions do so in most turns.
  default: 'pass',
  stake: 'enemy forces revived for free',
};

const deny = step('choam.denyFreeRevivals', (game) => {
  const { faction } = declaredRevival(game.public);
  denied.add(game.public, faction);
  const text = `The revival of ${the(faction)} was withdrawn, and none is free for them in this phase.`;
  log(game, 'revival.withdrawn', LA_LA_LA.rule, text, { faction });
  return [withdrawRevival()];
});

function occasion(table: Table): Announcement | null {
  const revival = declaredRevival(table);
  const { faction, free } = revival;
  if (faction === owner || free === 0) return null;
  const text = `${The(faction)} declared a revival of ${revivalInWords(revival)}, ${free} for free.`;
  return { text, stake: faction === allyOf(table, owner) ? 0 : free };
}

export const laLaLaPower: WindowPower = {
  ...LA_LA_LA,
  window: reviving,
  label: 'that faction has no free revivals in this phase',
  occasion,
  aim: (table) => {
    const { faction } = declaredRevival(table);
    return [use({ ...LA_LA_LA, purpose: `deny ${the(faction)} free revivals`, aimedAt: [faction] }, [deny()])];
  },
};

/** CHOAM-11 */
export const laLaLa: Plugin = {
  inPlay: seated(owner),
  windows: [reviving],
  reactions: [powerReaction(laLaLaPower)],
  modifiers: {
    revivalTerms: (terms, table, { faction }) => (denied.has(table, faction) ? { ...terms, free: 0 } : terms),
  },
  triggers: [on('revival.declared', 'choam.laLaLa', ({ public: table }) => offerPower(table, laLaLaPower))],
};
