import { FACTIONS, location } from '@sietch/catalog';
import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { frameOf } from '../../kernel/frames';
import { standing } from '../../kernel/game';
import { on, type Plugin } from '../../kernel/plugins';
import { recheckMove, thisMove } from '../../phases/shipment/move';
import { occupants } from '../../table/occupancy';
import { unaidedRange } from '../../table/reach';
import { countOf, merged } from '../../table/stacks';
import { forcesInWords, locationName } from '../../table/words';
import { doubleValue } from '../elite-forces';
import { seated } from '../seated';

const owner = 'ixians';
const CYBORG = { range: 2, harvest: 3, price: 3 };

const range = advantage({
  id: 'ixians.range',
  owner,
  label: 'Cyborgs lead a move of two territories',
  rule: 'IX-6',
  lasts: 'faction-turn',
  aimed: true,
  stake: 'forces moving',
});

/** IX-8, IX-13, IX-19 */
export const cyborgStrength: Plugin = {
  ...doubleValue({ id: 'ixians.cyborgs', owner, rule: 'IX-8' }),
  inPlay: seated(owner),
};

/** Cyborgs are the Ixians' elite forces, in both modes, and suboids their ordinary ones. */
export const forces: Plugin = {
  inPlay: seated(owner),
  windows: [range.window],
  modifiers: {
    // IX-1
    eliteForces: (usual, _table, { faction }) => (faction === owner ? (FACTIONS[owner].elite?.count ?? 0) : usual),
    // IX-6
    range: (usual, table, { faction, forces: group }) =>
      faction === owner && merged(group).elite > 0 && !isCancelled(table, range, thisMove(table))
        ? Math.max(usual, CYBORG.range)
        : usual,
    // IX-7
    collectionRate: (usual, _table, { faction, kind }) =>
      faction === owner && kind === 'elite' ? CYBORG.harvest : usual,
    // IX-8, IX-13
    worth: (usual, _table, { faction, kind }) =>
      faction === owner && kind === 'normal' ? { alone: 0.5, supported: null } : usual,
    // IX-10
    forcePrices: (usual, _table, { faction }) => (faction === owner ? { ...usual, elite: CYBORG.price } : usual),
    revivable: (usual, table, { faction }) => (faction === owner ? { ...standing(table, owner).tanks } : usual),
  },
  triggers: [
    on('move.declared', 'ixians.range', ({ public: table }, { length }) => {
      const move = frameOf(table, 'move');
      if (
        move.faction !== owner ||
        merged(move.forces).elite === 0 ||
        length <= unaidedRange(table, owner, move.forces)
      )
        return [];
      const text = `Cyborgs are about to lead ${forcesInWords(owner, merged(move.forces))} further than suboids could go, to ${locationName(move.to)}.`;
      const aimedAt = occupants(table, location(move.to).territory.id);
      return [
        attempt(range, { text, aimedAt, stake: countOf(move.forces), scope: thisMove(table) }, [], [recheckMove()]),
      ];
    }),
  ],
};
