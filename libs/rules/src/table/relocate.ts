import { location } from '@sietch/catalog';
import type { FactionId, Group, JourneyExtras, LocationId, TerritoryId } from '@sietch/contracts';
import { extended } from '../kernel/copies';
import { within } from '../kernel/frames';
import type { Table } from '../kernel/game';
import { distinct } from '../kernel/lists';
import { log } from '../kernel/log';
import { modify, moment } from '../kernel/plugins';
import { step } from '../kernel/steps';
import { deferTo, type Procedure } from './any-time';
import { setAdvisors, transfer, uncover } from './forces';
import { isHome } from './homeworlds';
import { areAdvisors, hasForcesIn, occupants } from './occupancy';
import { countOf, isLocation, isOnBoard, merged, territoriesIn } from './stacks';
import { forcesInWords, inWords, locationName, The } from './words';

export interface Relocation {
  faction: FactionId;
  forces: Group;
  /** A location, or the reserves. To arrive on a homeworld is no entry. */
  to: LocationId;
  /** What brings them: `shipment`, `move`, or a plugin's own cause. */
  by: string;
  /** For the log: "shipped". */
  verb: string;
  rule: string;
  /** For a move over the ground: the route from each of the group's locations. */
  routes?: LocationId[][];
  extras?: JourneyExtras;
  offPlanet?: boolean;
  asAdvisors?: boolean;
  /** The reactions to this entry wait for the end of this, and are skipped if the forces die first. */
  deferredTo?: Procedure;
}

/** ENTRY-1, ENTRY-2: forces have arrived in a territory from outside it. */
export interface Entry extends Relocation {
  territory: TerritoryId;
  from: TerritoryId | null;
  /** The faction already had forces there. */
  joined: boolean;
  /** Who had fighters there when it was made, which may be long before its reactions. */
  met: FactionId[];
  /** How many forces made it. A face-down token is one. */
  count: number;
  asAdvisors: boolean;
}

const enter = step<Entry>('entry', (game, entry) => {
  const { faction, territory } = entry;
  if (entry.deferredTo && !hasForcesIn(game.public, faction, territory)) return [];
  return [within({ kind: 'entry', faction, territory }, [moment('entry', entry)])];
});

/** Groups from several territories arrive as one: from outside if any does, and as fighters if any are. */
function sourceOf(table: Table, { faction, forces, to }: Relocation): TerritoryId | null {
  const sources = territoriesIn(forces);
  const outside = sources.filter((id) => !isOnBoard(to) || id !== location(to).territory.id);
  return outside.find((id) => !areAdvisors(table, faction, id)) ?? outside[0] ?? sources[0] ?? null;
}

/** ENTRY-3: every shipment, move and ride ends here. The forces arrive, and then the table reacts to their entry. */
export const relocate = step<Relocation>('relocate', (game, relocation) => {
  const table = game.public;
  const { faction, to, by, verb, rule, routes } = relocation;
  // A token cannot stay face down among the reserves.
  const forces = isHome(faction, to) ? uncover(game, faction, relocation.forces, rule) : relocation.forces;
  const territory = isOnBoard(to) ? location(to).territory.id : null;
  const from = sourceOf(table, relocation);
  const joined = territory !== null && hasForcesIn(table, faction, territory);
  // BG-18: shipped forces keep nothing of what they were where they started.
  const stateFrom = by === 'shipment' ? null : from;
  const asAdvisors =
    territory !== null &&
    (relocation.asAdvisors ?? modify(table, 'arrivesAsAdvisors', false, { faction, from: stateFrom, to: territory }));

  transfer(table, faction, forces, to);
  if (territory) setAdvisors(table, faction, territory, asAdvisors);
  const places = Object.keys(forces).filter(isLocation);
  // Within one territory, only the sectors tell the two ends apart.
  const origin =
    from === territory
      ? inWords(places.map(locationName))
      : inWords(distinct(places.map((id) => location(id).territory.name)));
  const source = origin ? ` from ${origin}` : '';
  const goal = `${isLocation(to) ? locationName(to) : 'reserves'}${asAdvisors ? `, as ${countOf(forces) === 1 ? 'an advisor' : 'advisors'}` : ''}`;
  const text = `${The(faction)} ${verb} ${forcesInWords(faction, merged(forces))}${source} to ${goal}.`;
  log(game, 'forces.relocated', rule, text, { faction, data: { by, forces, to, ...(routes && { routes }) } });

  const entry =
    territory !== null &&
    territory !== from &&
    enter(
      extended(relocation, {
        territory,
        from,
        joined,
        met: occupants(table, territory),
        count: countOf(forces),
        asAdvisors,
      }),
    );
  // ENTRY-6
  if (relocation.deferredTo) deferTo(game, relocation.deferredTo, [entry, moment('board.settled')]);
  // The board settles twice, as the reactions must not find advisors that the departure has left alone.
  const reactions = entry && !relocation.deferredTo ? [entry, moment('board.settled')] : [];
  return [moment('relocated', relocation), moment('board.settled'), ...reactions];
});
