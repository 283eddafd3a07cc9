import { findFrame } from '@sietch/contracts';
import { stopKarama } from '../../../cards/karama/declare';
import { frameOf } from '../../../kernel/frames';
import { allyOf, standing } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { step } from '../../../kernel/steps';
import { openWindow, type WindowKind } from '../../../kernel/windows';
import { switchedOn } from '../../../modules/switched-on';
import { the, The } from '../../../table/words';
import { seated } from '../../seated';
import { mayUse, powerReaction, use, type Power } from './power';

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

/** CHOAM-13, CHOAM-14 */
export const kullWahad: Plugin = {
  inPlay: (table) => seated(owner)(table) && switchedOn('ix-cards')(table),
  windows: [declared],
  reactions: [
    powerReaction(
      KULL_WAHAD,
      declared,
      'stop it, and any other Karama of theirs in this phase',
      ({ public: table }) => {
        const { faction } = frameOf(table, 'karama');
        const purpose = `stop the Karama of ${the(faction)}`;
        return [use({ ...KULL_WAHAD, purpose, aimedAt: [faction] }, [stopKarama(), tellStopped()])];
      },
    ),
  ],
  modifiers: {
    // A Karama declared while another is in question answers Kull Wahad itself, of which there is only one.
    karamaContested: (usual, table, { faction }) =>
      usual ||
      (faction !== owner &&
        standing(table, owner).handSize > 0 &&
        mayUse(table, KULL_WAHAD) &&
        !findFrame(table, 'karama')),
  },
  triggers: [
    on('karama.declared', 'choam.kullWahad', ({ public: table }) => {
      const { faction, text } = frameOf(table, 'karama');
      return [openWindow(declared, { text, stake: faction === allyOf(table, owner) ? 0 : 1 })];
    }),
  ],
};
