import { location } from '@sietch/catalog';
import { findFrame, type FactionId, type Group, type LocationId, type Step } from '@sietch/contracts';
import { extended } from '../../kernel/copies';
import { declaration } from '../../kernel/declarations';
import { choice, leadingTo, menu, offer, plainOffer } from '../../kernel/forms';
import { frameOf, leaveFrame, within } from '../../kernel/frames';
import { certain, type Game, type Table } from '../../kernel/game';
import { span } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { extraOffers, modify, moment } from '../../kernel/plugins';
import { questionFor, step, type StepMaker, type Steps } from '../../kernel/steps';
import { declareJourney } from '../../table/journey';
import { keepable, narrowed, unlimited, type Arrival, type Bounds, type Limit } from '../../table/limits';
import { forcesIn, territoriesOf } from '../../table/occupancy';
import { canMove, destinationsOf } from '../../table/reach';
import { relocate, type Relocation } from '../../table/relocate';
import { isLegalRoute, lengthOf, shortestRoutes } from '../../table/routes';
import { countOf, groupOf, merged, partOf, territoriesIn, territoryOf, wholeGroupField } from '../../table/stacks';
import { forcesInWords, inWords, locationOption, territoryName, territoryOption, the, The } from '../../table/words';

interface Mover {
  faction: FactionId;
}

const MOVE = { by: 'move', verb: 'moved', rule: 'MOVE-1' };

/** Names one move of the turn, so that an effect or a cancellation does not reach a Hajr move after it. */
export function thisMove(table: Table, offset = 0): string {
  return `move-${(findFrame(table, 'faction-turn')?.moves.length ?? -1) + offset}`;
}

const arrival = (to: LocationId, count: number): Arrival => ({ territory: location(to).territory.id, count });

/** For each destination, the part of a group that can get there. */
function reachOf(table: Table, faction: FactionId, group: Group): [LocationId, Group][] {
  const reach = new Map<LocationId, Group>();
  for (const [place, stack] of Object.entries(group)) {
    for (const to of destinationsOf(table, faction, { [place]: stack }))
      reach.set(to, { ...reach.get(to), [place]: stack });
  }
  return [...reach];
}

/** By territory, the forces that a faction's next move, or a relocation of another cause, may take. */
export function movableGroups(table: Table, faction: FactionId, by = MOVE.by): Group[] {
  return territoriesOf(table, faction).map((id) =>
    modify(table, 'movableForces', forcesIn(table, faction, id), { faction, by }),
  );
}

function possibleArrivals(table: Table, faction: FactionId): Arrival[] {
  return movableGroups(table, faction)
    .flatMap((group) => reachOf(table, faction, group))
    .flatMap(([to, able]) => span(1, countOf(able)).map((count) => arrival(to, count)));
}

/** TRUTH-6: a promise still binds if the mover has only to put something away to keep it. */
export function moveLimit(table: Table, faction: FactionId): Limit<Arrival> {
  return keepable(modify(table, 'moveLimits', [], { faction }), () =>
    [table, ...modify(table, 'unreadied', [], { faction })].flatMap((each) => possibleArrivals(each, faction)),
  );
}

/** Which of a territory's forces have somewhere to go, and how many may. */
function movable(table: Table, faction: FactionId, group: Group, keeps: Limit<Arrival>): Bounds & { able: Group } {
  if (keeps === unlimited) {
    const able = partOf(group, (place) =>
      canMove(
        table,
        faction,
        partOf(group, (other) => other === place),
      ),
    );
    return { able, min: 1, max: countOf(able) };
  }
  const all = { able: {}, min: Infinity, max: 0 };
  for (const [to, able] of reachOf(table, faction, group)) {
    const bounds = narrowed(1, countOf(able), (count) => keeps(arrival(to, count)));
    if (!bounds) continue;
    Object.assign(all.able, able);
    [all.min, all.max] = [Math.min(all.min, bounds.min), Math.max(all.max, bounds.max)];
  }
  return all;
}

/** The group waits behind the shield while there is still a way back. */
const lifted = declaration<{ forces: Group }>('move.destination');

const chooseGroup: StepMaker<Mover> = questionFor('move.group', (game, { faction }) => {
  const table = game.public;
  const turn = frameOf(table, 'faction-turn');
  const keeps = moveLimit(table, faction);
  const sources = movableGroups(table, faction).flatMap((group) => {
    const { able, min, max } = movable(table, faction, group, keeps);
    const from = territoryOf(able);
    return from ? [leadingTo(territoryOption(from), [wholeGroupField(faction, able, min, max)])] : [];
  });
  return menu(turn.movesLeft > 1 ? `Move forces: you have ${turn.movesLeft} moves` : 'Move one group of forces', [
    sources.length > 0 &&
      offer({ id: 'move', label: 'Move' }, [choice('from', 'From', sources)], ({ forces }) => {
        return [lift(game, faction, groupOf(forces))];
      }),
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

const chooseDestination: StepMaker<Mover> = questionFor('move.destination', (game, { faction }) => {
  const table = game.public;
  const { forces } = certain(lifted.peek(game, faction), 'group to move');
  const keeps = moveLimit(table, faction);
  const places = destinationsOf(table, faction, forces).filter((to) => keeps(arrival(to, countOf(forces))));
  const routesTo = shortestRoutes(table, faction, forces);
  const options = places.sort().map((to) => extended(locationOption(to), { routes: routesTo(to) }));
  const group = `${forcesInWords(faction, merged(forces))} from ${inWords(territoriesIn(forces).map(territoryName))}`;
  return menu(places.length > 0 ? `Move ${group}` : `There is nowhere to move ${group} together`, [
    places.length > 0 &&
      offer({ id: 'move', label: 'Move' }, [choice('to', 'Destination', options)], ({ to }) => {
        lifted.take(game, faction);
        const journey = { faction, forces, to, ...MOVE };
        return declareJourney(game, journey, { overGround: true, then: declareMove, back: chooseGroup({ faction }) });
      }),
    ...extraOffers(game, 'destination', { faction, forces }),
    plainOffer('back', 'Back', () => {
      lifted.take(game, faction);
      return [chooseGroup({ faction })];
    }),
  ]);
});

/** Lifts a group, in place of any other, and asks where it goes. */
export function lift(game: Game, faction: FactionId, forces: Group): Step {
  lifted.seal(game, faction, { forces });
  return chooseDestination({ faction });
}

const declareMove = step<Relocation>('move.declare', (game, { faction, forces, to, routes = [], extras = {} }) => {
  // A promise may have been won while the route was being chosen.
  if (!moveLimit(game.public, faction)(arrival(to, countOf(forces)))) return [chooseGroup({ faction })];
  const steps = [moment('move.declared', { length: lengthOf(routes) }), recheckMove(), makeMove()];
  return [within({ kind: 'move', faction, forces, to, routes, extras }, steps), movement({ faction })];
});

/** Uses up one of the turn's moves, and returns the steps that make it. */
export function spendMove(table: Table, relocation: Relocation): Steps {
  const { faction, forces, to } = relocation;
  const turn = frameOf(table, 'faction-turn');
  turn.movesLeft--;
  turn.moves.push(arrival(to, countOf(forces)));
  return [relocate(relocation), turn.movesLeft === 0 && moment('move.last', { faction })];
}

const makeMove = step('move.make', ({ public: table }) => {
  const { faction, forces, to, routes, extras } = frameOf(table, 'move');
  return [leaveFrame('move', spendMove(table, { faction, forces, to, routes, extras, ...MOVE }))];
});

/** KARAMA-7: withdraws a move that can no longer be made as it was declared. */
export const recheckMove = step('move.recheck', (game) => {
  const table = game.public;
  const { faction, forces, to, routes, extras } = frameOf(table, 'move');
  const isLegal =
    destinationsOf(table, faction, forces).includes(to) &&
    routes.every((route) => isLegalRoute(table, faction, forces, route));
  if (modify(table, 'extrasStand', isLegal, { faction, extras })) return [];
  log(game, 'move.withdrawn', 'KARAMA-7', `The move of ${the(faction)} was withdrawn.`, { faction });
  return [leaveFrame('move')];
});

/** Asks for moves while the faction has any left, and any forces to move. */
export const movement: StepMaker<Mover> = step('move.next', ({ public: table }, { faction }) => [
  frameOf(table, 'faction-turn').movesLeft > 0 &&
    modify(table, 'hasForcesToMove', territoriesOf(table, faction).length > 0, { faction }) &&
    chooseGroup({ faction }),
]);
