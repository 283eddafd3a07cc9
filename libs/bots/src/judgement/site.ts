import { homeworldAt, isLikeStronghold, LAST_TURN, territory, type Homeworld, type Location } from '@sietch/catalog';
import type { Stack } from '@sietch/contracts';
import { escortFrom, isInStorm, partnerIn, sizeOf, stackAt, standing } from '@sietch/rules';
import { clamp } from '../best';
import { isAdvanced, isFriend, isLastTurn, roughly, type Mind } from '../mind';
import { courtesyOf } from './ambassadors';
import { discoveryWorth, groundOf } from './discoveries';
import { bordersToStronghold } from './distances';
import type { Army, Field } from './field';
import { hazardOf, stormChance } from './hazards';
import { worldWorth } from './homeworlds';
import { likelyForces } from './no-fields';
import type { Contender, Hold, Race } from './race';
import { oddsWith } from './strength';
import { dreadOf } from './terror';

/** What the sites of one survey share. */
export interface Setting {
  mind: Mind;
  field: Field;
  race: Race;
  force: number;
  spice: number;
  /** Spice that one force collects. */
  harvest: number;
  /** The share of elites among forces that may arrive. */
  elites: number;
  /** Spice that each arriving force costs, and which is then not there to support it. */
  fare: number;
  /** The cards and the leader that a lost battle costs. */
  arms: number;
}

/** The part of a stronghold's worth that is left to gain where the partner holds it: income, safety and ECAZ-16. */
const BESIDE_PARTNER = 0.6;

/** One location, as a place for a bot's forces. A plan is tried by changing `count`. */
export class Site {
  /** The bot's forces that really are here. */
  readonly present: number;
  count: number;
  readonly isStronghold: boolean;
  readonly world: Homeworld | undefined;
  readonly foes: readonly Army[];
  /** The ally's forces are in the territory, and the two cannot both stay. */
  readonly shared: boolean;
  readonly advising: boolean;
  private readonly own: Army | undefined;
  /** ECAZ-4: the ally's fighters, where the two may stand together. */
  private readonly partner: Army | undefined;
  private readonly others: readonly Army[];
  private readonly prize: number;
  /** In spice, for Discovery tokens. */
  private readonly find: number;
  private readonly pile: number;
  private readonly footing: number;
  private readonly values: (number | undefined)[] = [];
  private readonly holds: (Hold | undefined)[] = [];

  constructor(
    private readonly setting: Setting,
    readonly place: Location,
    advising?: boolean,
  ) {
    const { mind, field } = setting;
    const stack = stackAt(mind.table, mind.me, place.id);
    this.world = homeworldAt(place.id);
    const armies = field.armiesIn(place.territory);
    this.count = this.present = stack ? sizeOf(likelyForces(mind, mind.me, stack)) : 0;
    this.isStronghold = place.territory.terrain === 'stronghold';
    this.own = armies.find(({ faction }) => faction === mind.me);
    this.others = place.territory.terrain === 'polar-sink' ? [] : armies.filter((army) => army !== this.own);
    const allied = this.others.find(({ faction }) => faction === mind.ally);
    const mayShare = !!allied && partnerIn(mind.table, mind.me, place.territory.id) !== null;
    this.shared = !!allied && !mayShare;
    this.partner = mayShare && !allied.advisors ? allied : undefined;
    this.advising = advising ?? this.own?.advisors ?? false;
    const atPeace = isInStorm(mind.table, place.id);
    this.foes = this.others.filter(
      (army) => !atPeace && !army.advisors && !army.pinned && !isFriend(mind, army.faction),
    );
    this.find = discoveryWorth(mind, place);
    this.prize = this.isStronghold ? roughly(mind, this.strongholdWorth()) * (this.partner ? BESIDE_PARTNER : 1) : 0;
    const gatherers = this.partner && standing(mind.table, this.partner.faction).forces[place.id];
    this.pile = Math.max(0, (mind.table.spice[place.id] ?? 0) - (gatherers ? 2 * sizeOf(gatherers) : 0));
    this.footing = this.footingOfOne();
  }

  /** What having `count` forces here is worth, apart from its part in winning the game this turn. */
  get value(): number {
    return this.count === 0 ? 0 : (this.values[this.count] ??= this.valueOf(this.count));
  }

  /** AMB-4, TERROR-3: what an entry that leaves `count` forces here is likely to cost. */
  get dread(): number {
    const { mind, force } = this.setting;
    const { id } = this.place.territory;
    const terror = mind.table.terror ? dreadOf(mind, id, this.value + this.count * force) : 0;
    return terror + (this.advising ? 0 : courtesyOf(mind, id));
  }

  get hold(): Hold {
    return (this.holds[this.count] ??= this.holdWith(this.count));
  }

  /** IX-6, IX-7: cyborgs give a group its range, and gather more. */
  get leadsWithElites(): boolean {
    return this.setting.mind.me === 'ixians';
  }

  /** SHIP-4 */
  get isFull(): boolean {
    return isLikeStronghold(this.place.territory) && !this.advising && this.rivals().length >= 2;
  }

  /** What it is worth to be left alone here with some forces. */
  worthAlone(count: number): number {
    const { mind, harvest, spice } = this.setting;
    if (count === 0) return 0;
    if (this.world) return worldWorth(mind, this.world, count) * spice + count * this.footing;
    const taken = Math.min(this.pile, harvest * count);
    const later = Math.min(this.pile - taken, harvest * count) * 0.35 * (1 - stormChance(mind, this.place));
    const foreseen = Math.min(this.foreseenSpice(), harvest * count) * 0.5;
    const safety = count / (count + mind.style.garrison);
    return this.prize * safety + (taken + later + foreseen + this.find) * spice + count * this.footing;
  }

  private valueOf(count: number): number {
    const { field, race, mind, force, spice, arms } = this.setting;
    if (this.mustGiveWay()) return -1.2 * count * Math.max(force, 1);
    // Advisors in a stronghold are a fight that can be picked later, for nothing.
    if (this.advising) return count * this.footing + (this.isStronghold ? Math.min(count, 5) * 0.5 : 0);
    let [odds, left, spoils] = [1, count, 0];
    for (const foe of this.foes) {
      const theirs = field.powerOf(foe);
      // One force stays off the wheel, to hold what is won.
      const mine = this.powerOf(left - 1, count);
      const lead = field.edge(mind.me) - theirs;
      const dialed = clamp((1.5 - lead) * ((left - 1) / Math.max(0.5, mine - field.edge(mind.me))), 0, left - 1);
      odds *= oddsWith((mine - theirs + 0.5) * mind.style.certainty);
      left -= this.partner && mind.me === 'ecaz' ? escortFrom(left) : dialed;
      spoils += 2 * spice + 0.2 * force * sizeOf(foe.forces) + (this.isStronghold ? race.presenceOf(foe.faction) : 0);
    }
    if (this.foes.length === 0) return this.worthAlone(count);
    const support = isAdvanced(mind) && mind.me !== 'fremen' ? 0.5 * (count - left) * spice : 0;
    const won = this.worthAlone(left) + spoils - (count - left) * force;
    return odds * won - (1 - odds) * (count * force + arms) - support - (isLastTurn(mind) ? 0.5 : mind.style.friction);
  }

  /** ALLY-6: the later of two allies must leave, and the smaller had better do so before. */
  private mustGiveWay(): boolean {
    const { mind, field } = this.setting;
    const allied = this.others.find(({ faction }) => faction === mind.ally);
    if (!allied || !this.shared || this.world) return false;
    const isBigger = this.own && !this.advising && (allied.advisors || sizeOf(this.own.forces) > sizeOf(allied.forces));
    return !(isBigger && field.toAct.includes(allied.faction));
  }

  /** The bot's likely total here, dialing `count` of the `arrived` in this location and any in other sectors. */
  private powerOf(count: number, arrived: number): number {
    const { field, mind, elites, fare } = this.setting;
    const there: Stack = this.own?.forces ?? { normal: 0, elite: 0 };
    const added = Math.max(0, arrived - this.present);
    const all = count + sizeOf(there) - this.present;
    const elite = Math.min(all, there.elite + added * elites);
    // Its best leader, and the spice to support it, cannot be in every battle.
    const stretched = this.foes.length > 0 && !this.own ? field.battles : 0;
    const { partner } = this;
    if (partner && mind.me === 'ecaz') return field.powerOf({ ...partner, escort: escortFrom(arrived) }) - stretched;
    const escort = partner ? escortFrom(sizeOf(partner.forces)) : 0;
    return (
      field.power(mind.me, { normal: all - elite, elite }, added * fare) + escort + (this.own?.atHome ?? 0) - stretched
    );
  }

  /** The other armies that take up room. */
  private rivals(): Army[] {
    return this.others.filter((army) => !army.advisors && army !== this.partner);
  }

  private holdWith(count: number): Hold {
    const { field, race, mind } = this.setting;
    const contenderOf = (army: Army): Contender => ({
      faction: army.faction,
      power: field.powerOf(army),
      together: !!army.escort,
    });
    const contenders = this.rivals().map(contenderOf);
    if (count > 0 && !this.advising && !this.mustGiveWay()) {
      contenders.unshift({ faction: mind.me, power: this.powerOf(count, count) - 0.5, together: !!this.partner });
    } else if (this.partner) contenders.unshift(contenderOf(this.partner));
    return race.holdOf(contenders, this.place);
  }

  private strongholdWorth(): number {
    const { mind, race } = this.setting;
    const { ornithopters, id } = this.place.territory;
    if (isLastTurn(mind)) return 0.5 * mind.style.stronghold;
    // ADV-8, over the turns that it is likely to be held.
    const income = isAdvanced(mind) ? (ornithopters ? 4 : id === 'tueks-sietch' ? 2 : 0) : 0;
    // Each brings the win nearer than the one before.
    const others = race.presenceOf(mind.me) - (this.own && !this.own.advisors ? 1 : 0);
    const { stronghold, haste, ambition } = mind.style;
    const ripeness = haste + ((1 - haste) * (mind.table.turn - 1)) / (LAST_TURN - 2);
    return stronghold * ripeness * (ornithopters ? 1.25 : 1) * (1 + ambition * others) + income;
  }

  /** ATR-4 */
  private foreseenSpice(): number {
    const { mind } = this.setting;
    // A Discovery card has another id: its blow kills whoever waits for it.
    if (mind.own.nextSpiceCard !== this.place.territory.id || isLastTurn(mind)) return 0;
    const blow = territory(mind.own.nextSpiceCard).spiceBlow;
    return blow?.location === this.place.id ? blow.amount * (1 - stormChance(mind, this.place)) : 0;
  }

  private footingOfOne(): number {
    const { mind, force, harvest } = this.setting;
    if (isLastTurn(mind)) return 0;
    const { readiness, caution } = mind.style;
    // Invaders are nearly as ready to land as reserves, whose readiness a shipment counts by itself.
    if (this.world) return this.world.native === mind.me ? 0 : 0.8 * readiness;
    // Forces in a stronghold have to reach another one, which takes ornithopters.
    const borders = this.isStronghold ? 3 : bordersToStronghold(groundOf(mind, this.place));
    const stride = harvest > 2 || this.place.territory.ornithopters ? 3 : mind.me === 'fremen' ? 2 : 1;
    const nearness = readiness * Math.max(-0.5, 1 - 0.4 * Math.max(0, borders - stride));
    return nearness - hazardOf(mind, this.place) * caution * (force + readiness);
  }
}
