import { battleValueOf, location, worldsInPlay, type Homeworld, type Location, type Territory } from '@sietch/catalog';
import { findFrame, type FactionId, type Stack } from '@sietch/contracts';
import { countOf, escortFrom, isInStorm, partnerIn, sizeOf, stackAt, standing } from '@sietch/rules';
import { isFriend, type Mind } from '../mind';
import { remembering } from '../remembering';
import { leadOver, treacheryAgainst } from './matchup';
import { likelyForces } from './no-fields';
import { raidDial } from './raids';
import { dialerOf, edgeOf, leaderStrengths, spiceOf, type Dialer } from './strength';

/** One faction's forces in one territory. */
export interface Army {
  faction: FactionId;
  forces: Stack;
  advisors: boolean;
  /** All in the storm, where they cannot be fought. */
  pinned: boolean;
  /** ECAZ-9: what Ecaz adds beside an opposing ally. The two are then one army, under the ally's name. */
  escort?: number;
  /** HOME-16: the battle value, for a native on its world. */
  atHome?: number;
}

interface Fighter {
  edge: number;
  dial: Dialer;
  spice: number;
}

/** The forces that a faction is likely to bring to a fight that it picks. */
const RAID = 6;

/** Where they can be counted: the share of its utmost that it is likely to bring, and to dial. */
const RAID_EFFORT = 0.8;

/** Who stands where and how strong they are, read from the table once for a decision. */
export class Field {
  /** The other factions whose turn to ship and move is still to come. */
  readonly toAct: readonly FactionId[];
  /** How many territories the bot already has to fight in. */
  readonly battles: number = 0;
  private readonly armies = new Map<Territory, Army[]>();
  private readonly raids = remembering((place: Location) =>
    remembering((faction: FactionId) => this.raid(faction, place)),
  );
  private readonly fighter = remembering((faction: FactionId): Fighter => ({
    edge: this.edgeOf(faction),
    dial: dialerOf(this.mind, faction, this.mind.me),
    spice: spiceOf(this.mind, faction),
  }));
  private lead: ((foe: FactionId) => number) | undefined;

  constructor(private readonly mind: Mind) {
    const { table, me } = mind;
    const waiting = table.phase === 'battle' ? [] : (findFrame(table, 'turn-order')?.waiting ?? table.order);
    this.toAct = waiting.filter((faction) => faction !== me);
    for (const faction of table.order) {
      const { forces, advisors } = standing(table, faction);
      for (const id in forces) {
        const { normal, elite } = likelyForces(mind, faction, forces[id] as Stack);
        const { territory } = location(id);
        let present = this.armies.get(territory);
        if (!present) this.armies.set(territory, (present = []));
        const army = present.at(-1);
        const pinned = isInStorm(table, id);
        if (army?.faction === faction) {
          army.forces = { normal: army.forces.normal + normal, elite: army.forces.elite + elite };
          army.pinned &&= pinned;
        } else {
          present.push({ faction, forces: { normal, elite }, advisors: advisors.includes(territory.id), pinned });
        }
      }
    }
    for (const world of worldsInPlay(table)) this.armies.set(location(world.location).territory, this.armiesOn(world));
    if (table.factions.ecaz?.ally && !isFriend(mind, 'ecaz')) this.joinPair();
    for (const [{ terrain }, present] of this.armies) {
      if (present.length < 2 || terrain === 'polar-sink') continue;
      const fighters = present.filter(({ advisors, pinned }) => !advisors && !pinned);
      if (fighters.some(({ faction }) => faction === me) && fighters.some(({ faction }) => !isFriend(mind, faction))) {
        this.battles++;
      }
    }
  }

  armiesIn(territory: Territory): readonly Army[] {
    return this.armies.get(territory) ?? [];
  }

  /** A faction's likely total in a battle, had it paid `spent` to get there. */
  power(faction: FactionId, forces: Stack, spent = 0): number {
    const { edge, dial, spice } = this.fighter(faction);
    return edge + dial(forces, spice - spent);
  }

  powerOf({ faction, forces, escort = 0, atHome = 0 }: Army): number {
    return this.power(faction, forces) + escort + atHome;
  }

  edge(faction: FactionId): number {
    return this.fighter(faction).edge;
  }

  /** What a faction could still attack a place with this turn, or null if it has nothing to send. */
  raidPower(faction: FactionId, place: Location): number | null {
    return this.raids(place)(faction);
  }

  private raid(faction: FactionId, place: Location): number | null {
    const { mind } = this;
    if (mind.style.recalls) {
      const { edge, dial } = this.fighter(faction);
      const most = raidDial(mind, faction, place, dial);
      return most === null ? null : edge + RAID_EFFORT * most;
    }
    const { reserves, forces } = standing(mind.table, faction);
    const count = Math.min(RAID, Math.max(sizeOf(reserves), Math.floor(countOf(forces) / 2)));
    const elite = Math.min(count, reserves.elite);
    return count === 0 ? null : this.power(faction, { normal: count - elite, elite });
  }

  /** A bot that recalls measures each faction against itself, card for card. */
  private edgeOf(faction: FactionId): number {
    const { mind } = this;
    if (faction === mind.me) return edgeOf(mind, faction) + mind.style.daring;
    if (!mind.style.recalls) {
      const leaders = leaderStrengths(mind, faction);
      return edgeOf(mind, faction, leaders) - treacheryAgainst(mind, faction, leaders[0]);
    }
    this.lead ??= leadOver(mind, (one) => leaderStrengths(mind, one)[0]);
    return this.edge(mind.me) - mind.style.daring - this.lead(faction);
  }

  private armiesOn({ id, native, location: at }: Homeworld): Army[] {
    const { table } = this.mind;
    return table.order.flatMap((faction) => {
      const stack = stackAt(table, faction, at);
      if (!stack) return [];
      const atHome = faction === native ? battleValueOf(table, id) : 0;
      return [{ faction, forces: likelyForces(this.mind, faction, stack), advisors: false, pinned: false, atHome }];
    });
  }

  private joinPair(): void {
    for (const [{ id }, present] of this.armies) {
      const partner = partnerIn(this.mind.table, 'ecaz', id);
      const fighters = present.filter(({ advisors, pinned }) => !advisors && !pinned);
      const [ecaz, ally] = ['ecaz', partner].map((member) => fighters.find(({ faction }) => faction === member));
      if (!ecaz || !ally) continue;
      ally.escort = escortFrom(sizeOf(ecaz.forces));
      present.splice(present.indexOf(ecaz), 1);
    }
  }
}
