import { findFrame, type FactionId } from '@sietch/contracts';
import { stopKarama } from '../../../cards/karama/declare';
import { frameOf } from '../../../kernel/frames';
import { allyOf, standing, type Table } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { step } from '../../../kernel/steps';
import type { Announcement, WindowKind } from '../../../kernel/windows';
import { switchedOn } from '../../../modules/switched-on';
import { the, The } from '../../../table/words';
import { seated } from '../../seated';
import { isUncancelled, offerPower, powerReaction, use, type Power, type WindowPower } from './power';

const owner = 'choam';
const KULL_WAHAD: Power = { card: 'kull-wahad', rule: 'CHOAM-13' };

const declared: WindowKind = {
  id: 'choam.kullWahad',
  label: 'Another faction declares a Karama',
  rule: KULL_WAHAD.rule,
  default: 'brief',
  stake: 'Karama played by an enemy',
};

const tellStopped = step('choam.karamaStopped', (game) => {
  const { faction } = frameOf(game.public, 'karama');
  const text = `${The(faction)} kept the card, and could play no Karama for the rest of the phase.`;
  log(game, 'karama.stopped', KULL_WAHAD.rule, text, { faction });
});

function occasion(table: Table): Announcement | null {
  const { faction, text, stopped } = frameOf(table, 'karama');
  return stopped ? null : { text, stake: faction === allyOf(table, owner) ? 0 : 1 };
}

/** A Karama declared while another is in question answers this power itself, which cannot be used on it. */
export function couldStopKarama(table: Table, faction: FactionId): boolean {
  return faction !== owner && standing(table, owner).handSize > 0 && !findFrame(table, 'karama');
}

export const kullWahadPower: WindowPower = {
  ...KULL_WAHAD,
  window: declared,
  label: 'stop it, and any other Karama of theirs in this phase',
  occasion,
  aim: (table) => {
    const { faction } = frameOf(table, 'karama');
    const purpose = `stop the Karama of ${the(faction)}`;
    return [use({ ...KULL_WAHAD, purpose, aimedAt: [faction] }, [stopKarama(), tellStopped()])];
  },
};

/** CHOAM-13, CHOAM-14 */
export const kullWahad: Plugin = {
  inPlay: (table) => seated(owner)(table) && switchedOn('ix-cards')(table),
  windows: [declared],
  reactions: [powerReaction(kullWahadPower)],
  modifiers: {
    karamaContested: (usual, table, { faction }) =>
      usual || (couldStopKarama(table, faction) && isUncancelled(table, KULL_WAHAD)),
  },
  triggers: [on('karama.declared', 'choam.kullWahad', ({ public: table }) => offerPower(table, kullWahadPower))],
};
