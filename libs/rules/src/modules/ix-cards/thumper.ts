import { SANDTROUT, WORM } from '@sietch/catalog';
import type { FactionId, TerritoryId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { certain, sideOf, type Table } from '../../kernel/game';
import { sum } from '../../kernel/lists';
import { on, type Plugin } from '../../kernel/plugins';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { spicePile } from '../../phases/spice-blow';
import { playCard } from '../../table/cards';
import { forcesIn } from '../../table/occupancy';
import { countOf } from '../../table/stacks';
import { territoryName } from '../../table/words';
import { switchedOn } from '../switched-on';

const RULE = 'IXCARD-12';

const window: WindowKind = {
  id: 'thumper',
  label: 'The first spice card is about to be turned',
  rule: RULE,
  default: 'pass',
};

const called = effect('thumper.called', 'phase');

const target = (table: Table): TerritoryId => certain(spicePile(table, 0).lastTerritory, 'territory for the worm');

/** How many more enemies than friends the worm would devour. It leaves the Fremen alone. */
function netPrey(table: Table, faction: FactionId): number {
  if (table.spiceDeck.setAside.includes(SANDTROUT)) return 0;
  const friends = sideOf(table, faction);
  const prey = table.order
    .filter((other) => other !== 'fremen')
    .map((other) => (friends.includes(other) ? -1 : 1) * countOf(forcesIn(table, other, target(table))));
  return Math.max(0, sum(prey));
}

/** IXCARD-12 */
export const thumper: Plugin = {
  inPlay: switchedOn('ix-cards'),
  windows: [window],
  modifiers: { firstSpiceCard: (card, table, { pile }) => (pile === 0 && called.has(table, WORM) ? WORM : card) },
  reactions: [
    {
      id: 'thumper',
      label: 'call a worm',
      fits: (kind) => kind === window,
      cards: () => ['thumper'],
      stake: { label: 'more enemies than friends for the worm', of: netPrey },
      play: (game, faction) => {
        playCard(game, faction, 'thumper', RULE, 'to call a worm');
        called.add(game.public, WORM);
      },
    },
  ],
  triggers: [
    on('spice-blow.start', 'thumper', ({ public: table }) => [
      table.turn > 1 &&
        openWindow(window, { text: `The Spice Blow begins. A worm would come to ${territoryName(target(table))}.` }),
    ]),
  ],
};
