import { blowOf, location, territory, worldsInPlay, type Territory } from '@sietch/catalog';
import type { FactionId, LocationId } from '@sietch/contracts';
import { boardOf, certain, distinct, isShared, occupiesCity, sizeOf, standing } from '@sietch/rules';
import { isLastTurn, type Mind } from '../mind';
import { attacksIn } from './cards';
import { discoveryGoals } from './discoveries';
import { Field } from './field';
import { forceWorth, spiceWorth } from './prices';
import { Race, type Hold } from './race';
import { Site, type Setting } from './site';

const seatOf = ({ locations }: Territory): LocationId => certain(locations[0], 'location');

/** The board as one bot values it. Plans are tried on it by shifting forces between sites, and back again. */
export class Survey {
  readonly setting: Setting;
  readonly strongholds: readonly Site[];
  /** The homeworlds of others. */
  readonly abroad: readonly Site[];
  /** Its own homeworlds, in the order that a shipment empties them: that of the elites first. */
  readonly homes: readonly Site[];
  private readonly sites = new Map<LocationId, Site>();
  private readonly prospects = new Map<number, number>();

  /** `fare` is what it costs to bring one more force to a site. */
  constructor(
    readonly mind: Mind,
    fare = 0,
  ) {
    const { table, me, own } = mind;
    const field = new Field(mind);
    const { reserves } = standing(table, me);
    const arms = attacksIn(own.hand, 'weapon').length + attacksIn(own.hand, 'defense').length;
    this.setting = {
      mind,
      field,
      race: new Race(mind, field),
      force: forceWorth(mind),
      spice: spiceWorth(mind),
      harvest: occupiesCity(table, me) ? 3 : 2,
      elites:
        table.phase === 'shipment' && reserves.elite > 0 ? Math.min(1, (2 * reserves.elite) / sizeOf(reserves)) : 0,
      fare,
      arms: isLastTurn(mind) ? 0 : 1.5 * mind.style.leader + 2.5 * mind.style.arms * Math.min(2, arms),
    };
    this.strongholds = boardOf(table).strongholds.map((id) => this.site(seatOf(territory(id))));
    const worlds = worldsInPlay(table).map((world) => this.site(world.location));
    this.abroad = worlds.filter(({ world }) => world?.native !== me);
    this.homes = worlds.filter(({ world }) => world?.native === me).reverse();
  }

  site(id: LocationId): Site {
    let site = this.sites.get(id);
    if (!site) this.sites.set(id, (site = new Site(this.setting, location(id))));
    return site;
  }

  /** Where the bot has forces. */
  camps(): Site[] {
    return Object.keys(standing(this.mind.table, this.mind.me).forces).map((id) => this.site(id));
  }

  /** The places that are worth going to for their own sake. */
  goals(): Site[] {
    const { table, own } = this.mind;
    const next = own.nextSpiceCard && blowOf(own.nextSpiceCard);
    const piles = [...Object.keys(table.spice), ...discoveryGoals(this.mind), ...(next ? [next.location] : [])].map(
      (id) => this.site(id),
    );
    return distinct([...this.strongholds, ...piles, ...this.camps().filter(({ foes }) => foes.length > 0)]);
  }

  /** What the chances of winning and losing the game this turn are worth, with the forces where they now are. */
  prospect(): number {
    if (!this.setting.race.isOn) return 0;
    let key = 0;
    for (const { count } of this.strongholds) key = key * 32 + count;
    let worth = this.prospects.get(key);
    if (worth === undefined) {
      this.prospects.set(key, (worth = this.setting.race.worth(this.strongholds.map(({ hold }) => hold))));
    }
    return worth;
  }

  /** The same, if one site went to a faction, or with null to nobody. */
  prospectIf(site: Site, faction: FactionId | null, withPartner = true): number {
    const together = withPartner && !!faction && isShared(this.mind.table, faction, site.place.territory.id);
    return this.prospectWith(site, faction ? [{ faction, together, chance: 1 }] : []);
  }

  /** The chance that nobody wins this turn, if one site goes to a faction. */
  chanceToGoOnIf(site: Site, faction: FactionId): number {
    return this.setting.race.chanceToGoOn(this.holdsWith(site, [{ faction, chance: 1 }]));
  }

  /** Adds forces to a site, or takes them away, and returns the change in its value. */
  shift(site: Site, count: number): number {
    const before = site.value;
    site.count += count;
    return site.value - before;
  }

  /** As `shift`, for forces that arrive from elsewhere. Moving on afterwards does not undo what their entry sets off. */
  enter(site: Site, count: number): number {
    return this.shift(site, count) - site.dread;
  }

  /** What its own worlds gain by forces that join its reserves, or with a negative count leave them. */
  gainAtHome(count: number): number {
    let [gain, left] = [0, count];
    for (const site of count < 0 ? this.homes : this.homes.slice(-1)) {
      const some = Math.max(left, -site.count);
      gain += this.shift(site, some);
      site.count -= some;
      left -= some;
    }
    return gain;
  }

  /** BG-10: what the bot gains if its forces in a territory become advisors, or fighters. */
  gainByFlip(id: string): number {
    let gain = 0;
    for (const site of this.camps().filter(({ place }) => place.territory.id === id)) {
      const flipped = new Site(this.setting, site.place, !site.advising);
      gain += flipped.value - site.value;
      if (site.isStronghold) gain += this.prospectWith(site, flipped.hold) - this.prospectWith(site, site.hold);
    }
    return gain;
  }

  private prospectWith(site: Site, hold: Hold): number {
    return this.setting.race.worth(this.holdsWith(site, hold));
  }

  private holdsWith(site: Site, hold: Hold): Hold[] {
    return this.strongholds.map((other) => (other === site ? hold : other.hold));
  }
}
