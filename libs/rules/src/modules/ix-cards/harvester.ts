import { location } from '@sietch/catalog';
import type { FactionId, LocationId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { certain, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { playCard } from '../../table/cards';
import { hasForcesIn } from '../../table/occupancy';
import { changePile } from '../../table/spice';
import { locationName } from '../../table/words';
import { switchedOn } from '../switched-on';

interface Blow {
  location: LocationId;
  amount: number;
}

const RULE = 'IXCARD-11';

const window: WindowKind = { id: 'harvester', label: 'A spice blow has just landed', rule: RULE, default: 'pass' };

const landed = effect<Blow>('harvester.landed', 'blow');

const lastBlow = (table: Table): Blow => certain(landed.values(table, 'spice').at(-1), 'blow to double');

function spiceNear(table: Table, faction: FactionId): number {
  const blow = lastBlow(table);
  const around = location(blow.location).territory.locations.flatMap((id) => [id, ...location(id).neighbours]);
  return around.some((id) => hasForcesIn(table, faction, location(id).territory.id)) ? blow.amount : 0;
}

/** IXCARD-11 */
export const harvester: Plugin = {
  inPlay: switchedOn('ix-cards'),
  windows: [window],
  reactions: [
    {
      id: 'harvester',
      label: 'double the blow',
      fits: (kind) => kind === window,
      cards: () => ['harvester'],
      stake: { label: 'spice blown in or beside a territory of yours', of: spiceNear },
      play: (game, faction) => {
        const blow = lastBlow(game.public);
        playCard(game, faction, 'harvester', RULE, 'to double the spice blow');
        changePile(game.public, blow.location, blow.amount);
        const text = `Another ${blow.amount} spice landed in ${locationName(blow.location)}.`;
        log(game, 'spice.blown', RULE, text, { data: { ...blow } });
      },
    },
  ],
  triggers: [
    on('blow.placed', 'harvester', ({ public: table }, blow) => {
      landed.add(table, 'spice', { ...blow });
      return [openWindow(window, { text: `${blow.amount} spice has just landed in ${locationName(blow.location)}.` })];
    }),
  ],
};
