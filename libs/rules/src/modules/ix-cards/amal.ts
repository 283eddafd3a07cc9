import { PHASE_NAMES } from '@sietch/catalog';
import { PHASES } from '@sietch/contracts';
import { behindShield, certain, type Game } from '../../kernel/game';
import { tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { playCard } from '../../table/cards';
import { pay } from '../../table/spice';
import { switchedOn } from '../switched-on';

const RULE = 'IXCARD-13';

// A window for each phase, so that a standing order can wait for the one that hurts most.
const WINDOWS = PHASES.filter((phase) => phase !== 'setup').map((phase): WindowKind => ({
  id: `amal.${phase}`,
  label: `${PHASE_NAMES[phase]} is about to begin`,
  rule: RULE,
  default: 'pass',
}));

function halveSpice(game: Game): void {
  for (const faction of game.public.order) {
    const amount = Math.ceil(behindShield(game, faction).spice / 2);
    pay(game, faction, 'bank', amount);
    if (amount > 0)
      tell(game, [faction], 'amal.lost', RULE, `You lost ${amount} spice to Amal.`, { faction, data: { amount } });
  }
}

/** IXCARD-13 */
export const amal: Plugin = {
  inPlay: switchedOn('ix-cards'),
  windows: WINDOWS,
  reactions: [
    {
      id: 'amal',
      label: "halve every faction's spice",
      fits: (kind) => WINDOWS.includes(kind),
      cards: () => ['amal'],
      play: (game, faction) => {
        playCard(game, faction, 'amal', RULE, "to halve every faction's spice");
        halveSpice(game);
      },
    },
  ],
  triggers: [
    on('phase.opening', 'amal', ({ public: table }) => {
      const window = certain(
        WINDOWS.find(({ id }) => id === `amal.${table.phase}`),
        'window for Amal',
      );
      return [openWindow(window, { text: `${window.label}.` })];
    }),
  ],
};
