import { location } from '@sietch/catalog';
import type { FactionId, Group, LocationId } from '@sietch/contracts';
import { choice, leadingTo, menu, offer, plainOffer } from '../../kernel/forms';
import { frameOf, leaveFrame, within } from '../../kernel/frames';
import { certain, type Table } from '../../kernel/game';
import { span } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { extraOffers, modify, moment } from '../../kernel/plugins';
import { questionFor, step, type StepMaker } from '../../kernel/steps';
import { keepable, narrowed, type Arrival, type Limit } from '../../table/limits';
import { forcesAt, forcesIn, territoriesOf } from '../../table/occupancy';
import { destinationsOf, routesTo } from '../../table/reach';
import { relocate } from '../../table/relocate';
import { countOf, forcesField, groupOf, merged, territoryOf } from '../../table/stacks';
import { forcesInWords, locationOption, territoryName, territoryOption, the, The } from '../../table/words';

interface Mover {
  faction: FactionId;
}

/** For each destination, the forces of one territory that can get there. */
type Reach = Map<LocationId, Group>;

function reachOf(table: Table, faction: FactionId): Reach[] {
  return territoriesOf(table, faction).map((id) => {
    const reach: Reach = new Map();
    for (const [place, stack] of Object.entries(forcesIn(table, faction, id))) {
      const alone = { [place]: stack };
      for (const to of destinationsOf(table, faction, alone)) {
        const others = reach.get(to);
        reach.set(to, others ? { ...others, ...alone } : alone);
      }
    }
    return reach;
  });
}

const arrival = (to: LocationId, count: number): Arrival => ({ territory: location(to).territory.id, count });

function moveLimit(table: Table, faction: FactionId): Limit<Arrival> {
  return keepable(modify(table, 'moveLimits', [], { faction }), () =>
    reachOf(table, faction).flatMap((reach) =>
      [...reach].flatMap(([to, group]) => span(1, countOf(group)).map((count) => arrival(to, count))),
    ),
  );
}

const chooseGroup: StepMaker<Mover> = questionFor('move.group', (game, { faction }) => {
  const table = game.public;
  const turn = frameOf(table, 'faction-turn');
  const keeps = moveLimit(table, faction);
  const sources = reachOf(table, faction).flatMap((reach) => {
    const places = new Set<LocationId>();
    let [min, max] = [Infinity, 0];
    for (const [to, group] of reach) {
      const bounds = narrowed(1, countOf(group), (count) => keeps(arrival(to, count)));
      if (!bounds) continue;
      for (const place in group) places.add(place);
      [min, max] = [Math.min(min, bounds.min), Math.max(max, bounds.max)];
    }
    const able = forcesAt(table, faction, [...places].sort());
    const from = territoryOf(able);
    return from ? [leadingTo(territoryOption(from), [forcesField(faction, able, min, max)])] : [];
  });
  return menu(turn.movesLeft > 1 ? `Move forces: you have ${turn.movesLeft} moves` : 'Move one group of forces', [
    sources.length > 0 &&
      offer({ id: 'move', label: 'Move' }, [choice('from', 'From', sources)], ({ forces }) => [
        chooseDestination({ faction, forces: groupOf(forces) }),
      ]),
    ...extraOffers(game, 'move', { faction }),
    keeps(null) &&
      plainOffer('skip', 'End your turn without moving', () => {
        turn.movesLeft = 0;
        log(game, 'move.skipped', 'SHIP-1', `${The(faction)} made no${turn.moves.length > 0 ? ' further' : ''} move.`, {
          faction,
        });
      }),
  ]);
});

const chooseDestination: StepMaker<Mover & { forces: Group }> = questionFor(
  'move.destination',
  (game, { faction, forces }) => {
    const table = game.public;
    const keeps = moveLimit(table, faction);
    const places = destinationsOf(table, faction, forces).filter((to) => keeps(arrival(to, countOf(forces))));
    const group = `${forcesInWords(faction, merged(forces))} from ${territoryName(certain(territoryOf(forces), 'source'))}`;
    return menu(places.length > 0 ? `Move ${group}` : `There is nowhere to move ${group} together`, [
      places.length > 0 &&
        offer(
          { id: 'move', label: 'Move' },
          [choice('to', 'Destination', places.sort().map(locationOption))],
          ({ to }) => {
            const { length } = routesTo(table, faction, forces, to);
            const steps = [moment('move.declared', { length }), makeMove()];
            return [within({ kind: 'move', faction, forces, to }, steps), movement({ faction })];
          },
        ),
      plainOffer('back', 'Back', () => [chooseGroup({ faction })]),
    ]);
  },
);

const makeMove = step('move.make', ({ public: table }) => {
  const { faction, forces, to } = frameOf(table, 'move');
  const turn = frameOf(table, 'faction-turn');
  turn.movesLeft--;
  turn.moves.push(arrival(to, countOf(forces)));
  const { routes } = routesTo(table, faction, forces, to);
  const last = turn.movesLeft === 0 && moment('move.last', { faction });
  return [leaveFrame('move', [relocate({ faction, forces, to, by: 'move', rule: 'MOVE-1', routes }), last])];
});

/** KARAMA-7: withdraws a move that a cancellation has made illegal. */
export const recheckMove = step('move.recheck', (game) => {
  const { faction, forces, to } = frameOf(game.public, 'move');
  if (destinationsOf(game.public, faction, forces).includes(to)) return [];
  log(game, 'move.withdrawn', 'KARAMA-7', `The move of ${the(faction)} was withdrawn.`, { faction });
  return [leaveFrame('move')];
});

/** Asks for moves while the faction has any left, and any forces on the board. */
export const movement: StepMaker<Mover> = step('move.next', ({ public: table }, { faction }) => [
  frameOf(table, 'faction-turn').movesLeft > 0 && territoriesOf(table, faction).length > 0 && chooseGroup({ faction }),
]);
