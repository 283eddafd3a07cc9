import { location } from '@sietch/catalog';
import type { FactionId, Group, LocationId } from '@sietch/contracts';
import { declaration } from '../../../kernel/declarations';
import { followUp } from '../../../kernel/follow-up';
import { choice, leadingTo, offer, prompt } from '../../../kernel/forms';
import { frameOf, leaveFrame, within } from '../../../kernel/frames';
import { certain, type Table } from '../../../kernel/game';
import { modify, moment, type Plugin } from '../../../kernel/plugins';
import { step, type StepMaker } from '../../../kernel/steps';
import { movableGroups } from '../../../phases/shipment/move';
import { boardOf } from '../../../table/board';
import { declareJourney } from '../../../table/journey';
import { mayStopIn } from '../../../table/occupancy';
import { relocate, type Relocation } from '../../../table/relocate';
import { groupOf, isOnBoard, merged, partOf, territoryOf, wholeGroupField } from '../../../table/stacks';
import { forcesInWords, locationOption, territoryName, territoryOption, the } from '../../../table/words';
import { seated } from '../../seated';
import { decision } from './audience';
import { owner } from './tokens';

const BY_AMBASSADOR = { by: 'ambassador', verb: 'relocated', rule: 'AMBFRE-1' };

/** AMBFRE-2: only the sector counts, so not even an enclave that the storm has shut is in it. */
const isClear = (table: Table, id: LocationId): boolean => isOnBoard(id) && location(id).sector !== table.storm;

/** AMBFRE-1 to AMBFRE-4, AMBFRE-10, AMBFRE-14: where some forces of one territory may go. */
export function relocationTargets(table: Table, faction: FactionId, forces: Group): LocationId[] {
  const from = territoryOf(forces);
  const closed = modify(table, 'closedTerritories', [], { faction }).filter((id) => id !== from);
  return boardOf(table)
    .locations.filter(
      ({ id, territory }) =>
        isClear(table, id) &&
        Object.keys(forces).some((start) => start !== id) &&
        !closed.includes(territory.id) &&
        mayStopIn(table, { faction, from, to: id, by: BY_AMBASSADOR.by }),
    )
    .map(({ id }) => id);
}

/** AMBFRE-6, AMBFRE-12: by territory, the forces that have somewhere to go. */
export function relocationSources(table: Table, faction: FactionId): Group[] {
  return movableGroups(table, faction, BY_AMBASSADOR.by)
    .map((group) => partOf(group, (id) => isClear(table, id)))
    .filter((group) => relocationTargets(table, faction, group).length > 0);
}

/** AMBFRE-7: the group waits behind the shield while there is still a way back. */
const lifted = declaration<{ faction: FactionId; forces: Group }>('ambassador.destination');

/** AMBFRE-5, AMBFRE-8 */
export const chooseGroup: StepMaker<undefined> = decision('ambassador.group', {
  obstacle: (table, faction) =>
    relocationSources(table, faction).length === 0 && `${the(faction)} had no forces free to go`,
  ask: (game, faction) => {
    const options = relocationSources(game.public, faction).map((group) =>
      leadingTo(territoryOption(certain(territoryOf(group), 'source')), [wholeGroupField(faction, group)]),
    );
    return prompt(
      'Fremen Ambassador: you must relocate some forces',
      [choice('from', 'From', options)],
      ({ forces }) => {
        lifted.seal(game, faction, { faction, forces: groupOf(forces) });
        return [chooseDestination({ faction })];
      },
    );
  },
});

const chooseDestination = followUp('ambassador.destination', lifted, (game, { faction, forces }) => {
  const places = relocationTargets(game.public, faction, forces);
  const group = `${forcesInWords(faction, merged(forces))} from ${territoryName(certain(territoryOf(forces), 'source'))}`;
  const back = chooseGroup();
  return {
    title: places.length > 0 ? `Relocate ${group} to anywhere` : `There is nowhere to relocate ${group}`,
    onward:
      places.length > 0 &&
      offer(
        { id: 'relocate', label: 'Relocate' },
        [choice('to', 'Destination', places.map(locationOption))],
        ({ to }) => {
          // AMBFRE-4: those on whom the others gather stay where they are.
          const journey = { faction, forces: partOf(forces, (id) => id !== to), to, ...BY_AMBASSADOR };
          return declareJourney(game, journey, { overGround: false, then: declare, back });
        },
      ),
    back,
  };
});

/** AMBFRE-14: an arrival ends the effect. If the relocation is stopped, the beneficiary chooses again. */
const declare = step<Relocation>('ambassador.declare', (_game, { faction, forces, to, extras = {} }) => {
  const routes = Object.keys(forces).map((start) => [start, to]);
  return [
    within({ kind: 'move', faction, forces, to, routes, extras }, [moment('relocation.declared'), arrive()]),
    chooseGroup(),
  ];
});

/** AMBFRE-9, AMBFRE-13 */
const arrive = step('ambassador.arrive', ({ public: table }) => {
  const { faction, forces, to, extras } = frameOf(table, 'move');
  const isLegal = relocationTargets(table, faction, forces).includes(to);
  if (!modify(table, 'extrasStand', isLegal, { faction, extras })) return [];
  return [leaveFrame('ambassador', [relocate({ faction, forces, to, extras, ...BY_AMBASSADOR })])];
});

/** AMBFRE-11 */
export const relocation: Plugin = {
  inPlay: seated(owner),
  modifiers: { mayFlipOnArrival: (usual, _table, { entry }) => usual && entry.by !== BY_AMBASSADOR.by },
};
