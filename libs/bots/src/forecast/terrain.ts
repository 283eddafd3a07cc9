import { homeworldAt, location, territory, type Homeworld, type Location } from '@sietch/catalog';
import type { LocationId } from '@sietch/contracts';
import { boardOf, certain, isExposed, isInStorm } from '@sietch/rules';
import { distancesFrom } from '../judgement/distances';
import { blastChance, stormChance, wormChance } from '../judgement/hazards';
import type { Sight } from '../mind';

/** What a location is like, whoever stands there. */
export interface Ground {
  place: Location;
  /** Its place among the board's strongholds, or -1. */
  stronghold: number;
  world: Homeworld | undefined;
  pile: number;
  inStorm: boolean;
  /** The chances that the next storm, and the next Spice Blow, kill those who are here. */
  storm: number;
  blow: number;
  /** To each stronghold. */
  borders: number[];
}

/** The board as it is during one decision, worked out as far as it is asked for. */
export class Terrain {
  readonly strongholds: readonly Ground[];
  private readonly seats: readonly Location[];
  private readonly grounds = new Map<LocationId, Ground>();

  constructor(private readonly sight: Sight) {
    this.seats = boardOf(sight.table).strongholds.map((id) => location(certain(territory(id).locations[0], id)));
    this.strongholds = this.seats.map(({ id }) => this.ground(id));
  }

  ground(id: LocationId): Ground {
    let ground = this.grounds.get(id);
    if (!ground) this.grounds.set(id, (ground = this.survey(location(id))));
    return ground;
  }

  private survey(place: Location): Ground {
    const { sight, seats } = this;
    const { table } = sight;
    return {
      place,
      stronghold: seats.indexOf(place),
      world: homeworldAt(place.id),
      pile: table.spice[place.id] ?? 0,
      inStorm: isInStorm(table, place.id),
      storm: isExposed(table, place.id) ? stormChance(sight, place) : 0,
      blow: Math.min(1, wormChance(sight, place) + blastChance(sight, place)),
      borders: seats.map((seat) => distancesFrom(table, seat).get(place.id) ?? Infinity),
    };
  }
}
