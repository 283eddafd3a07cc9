import {
  blowTerritory,
  CIRCLE_SECTORS,
  CREATURES,
  DISCOVERIES,
  DISCOVERY_CARDS,
  forcesOnWorld,
  HOMEWORLDS,
  KWISATZ_HADERACH,
  MOBILE_STRONGHOLD,
  POLAR_SINK,
  territory,
} from '@sietch/catalog';
import {
  completeRules,
  type AmbassadorId,
  type CardId,
  type DiscoveryId,
  type FactionId,
  type Group,
  type HomeworldId,
  type LeaderId,
  type LocationId,
  type Mode,
  type ModuleId,
  type Phase,
  type Prediction,
  type SkillId,
  type SpiceCardId,
  type TerritoryId,
  type TerrorId,
} from '@sietch/contracts';
import { takeVidal } from '../factions/duke-vidal/control';
import { setTerror } from '../factions/moritani/terror/tokens';
import { DRAWN_TOKENS, SET_SIZE, stationToken } from '../factions/ecaz/ambassadors/tokens';
import { takeFromCache } from '../factions/richese/cache';
import { behindShield, certain, standing, type Game } from '../kernel/game';
import { distinct, removeOne } from '../kernel/lists';
import { changeOrders } from '../kernel/orders';
import { hiddenFaces, placeToken, tokensOf, topOfSupply, turnUp } from '../modules/discovery/tokens';
import { dealNexusCard, nexusDeck } from '../modules/nexus-cards/hand';
import { layOut } from '../new-game';
import { stormOrder } from '../phases/storm';
import { playFrom, stepsOfPhase } from '../phases/turn';
import { run } from '../play';
import { gatesOf, placeEnclave } from '../table/board';
import { addToHand, showTreachery } from '../table/cards';
import { traitorCardsOf } from '../table/decks';
import { setAdvisors, transfer } from '../table/forces';
import { leaderState, setLeader } from '../table/leaders';
import { merged, RESERVES, stackOf, TANKS } from '../table/stacks';
import { TOKEN } from '../table/tokens';
import { orderCalled } from './test-seat';
import { TestTable } from './test-table';

/** A number of ordinary forces, or `[ordinary, elite]`. */
export type Forces = number | [number, number];

export interface Setting {
  mode?: Mode;
  bribes?: boolean;
  modules?: ModuleId[];
  /** In seating order, which is storm order while the storm is in sector 1. By default, those that the scenario names. */
  factions?: FactionId[];
  turn?: number;
  storm?: number;
  seed?: number;
  /** Keeps people's default orders. Otherwise every window but charity passes until a test gives an order. */
  people?: boolean;
}

export interface Holdings {
  spice?: number;
  hand?: CardId[];
  traitors?: LeaderId[];
  tanks?: Forces;
  /** Each mention is one death, and leaves the leader dead. */
  dead?: LeaderId[];
  prediction?: Prediction;
  battleLosses?: number;
  /** Needs the module `nexus-cards`. */
  nexusCard?: FactionId;
}

const fromReserves = (forces: Forces): Group => ({
  [RESERVES]: typeof forces === 'number' ? stackOf(forces) : stackOf(...forces),
});

/** A territory stands for its first location. */
function locationOf(place: LocationId | TerritoryId): LocationId {
  return place.includes(':') ? place : certain(territory(place).locations[0], place);
}

function moveToFront<T>(deck: T[], cards: readonly T[]): void {
  for (const card of cards) removeOne(deck, card);
  deck.unshift(...cards);
}

/** Builds a position that holds only what it is given: no spice, cards or forces but those named. */
export class Scenario {
  private readonly named: FactionId[] = [];
  private readonly edits: ((game: Game) => void)[] = [];

  constructor(private readonly setting: Setting) {}

  /** For what no other method sets. */
  edit(change: (game: Game) => void): this {
    this.edits.push(change);
    return this;
  }

  faction(faction: FactionId, holdings: Holdings = {}): this {
    const { spice = 0, hand = [], traitors = [], tanks = 0, dead = [], prediction, battleLosses = 0 } = holdings;
    this.named.push(faction);
    return this.edit((game) => {
      Object.assign(behindShield(game, faction), { spice, traitors: [...traitors] }, prediction && { prediction });
      standing(game.public, faction).battleLosses = battleLosses;
      for (const card of hand) {
        if (game.sealed.treachery.deck.includes(card)) removeOne(game.sealed.treachery.deck, card);
        else takeFromCache(game, card);
        addToHand(game, faction, card, 'SETUP-6');
      }
      if (holdings.nexusCard) dealNexusCard(game, faction, holdings.nexusCard);
      transfer(game.public, faction, fromReserves(tanks), TANKS);
      for (const id of dead) setLeader(game, id, { alive: false, deaths: leaderState(game, id).deaths + 1 });
    });
  }

  forces(place: LocationId | TerritoryId, byFaction: Partial<Record<FactionId, Forces>>): this {
    for (const [faction, forces] of Object.entries(byFaction) as [FactionId, Forces][]) {
      this.named.push(faction);
      this.edit((game) => transfer(game.public, faction, fromReserves(forces), locationOf(place)));
    }
    return this;
  }

  advisors(place: LocationId | TerritoryId, count: number): this {
    const [id = place] = place.split(':');
    return this.forces(place, { 'bene-gesserit': count }).edit((game) =>
      setAdvisors(game.public, 'bene-gesserit', id, true),
    );
  }

  /** Leaves only so many of its native's forces on a world, and puts the others in the tanks. Call it after `forces`. */
  population(world: HomeworldId, forces: Forces): this {
    const { native, location } = HOMEWORLDS[world];
    this.named.push(native);
    return this.edit(({ public: table }) => {
      transfer(table, native, { [location]: forcesOnWorld(table, native, world) }, TANKS);
      transfer(table, native, { [TANKS]: merged(fromReserves(forces)) }, location);
    });
  }

  /** The natives stay, and fight in the Battle phase, unless `population` removes them. */
  occupied(world: HomeworldId, by: FactionId, forces: Forces = 1): this {
    this.named.push(HOMEWORLDS[world].native);
    return this.forces(world, { [by]: forces }).edit(({ public: table }) => {
      certain(table.homeworlds?.[world], world).occupier = by;
    });
  }

  /** The face-down No-Field token of the Richese. */
  noField(place: LocationId | TerritoryId, value: number): this {
    this.named.push('richese');
    return this.edit((game) => {
      transfer(game.public, 'richese', { [RESERVES]: TOKEN }, locationOf(place));
      behindShield(game, 'richese').token = value;
    });
  }

  /** Hides Terror tokens in a territory. */
  terror(place: TerritoryId, ...tokens: TerrorId[]): this {
    this.named.push('moritani');
    return this.edit((game) => tokens.forEach((token) => setTerror(game, token, place)));
  }

  /** Ambassadors on the board. The rest of their set is in the supply or, if `inSupply` leaves it out, set aside. */
  ambassadors(placed: Record<TerritoryId, AmbassadorId>, inSupply?: AmbassadorId[]): this {
    this.named.push('ecaz');
    return this.edit((game) => {
      const named = [...Object.values(placed), ...(inSupply ?? [])].filter((token) => token !== 'ecaz');
      const pool = DRAWN_TOKENS.filter((token) => !named.some((other) => other === token)).sort();
      const others = pool.splice(0, SET_SIZE - named.length);
      const supply = (['ecaz', ...named, ...(inSupply ? [] : others)] satisfies AmbassadorId[]).sort();
      game.public.ambassadors = { placed: {}, setAside: inSupply ? others : [], removed: [], supply: supply.length };
      behindShield(game, 'ecaz').ambassadors = { supply, pool };
      for (const [id, token] of Object.entries(placed)) stationToken(game, token, id);
    });
  }

  /** Leaves only these cards in the cache of the Richese, and puts the others out of the game. */
  cache(...cards: CardId[]): this {
    return this.edit((game) => {
      for (const card of behindShield(game, 'richese').cache?.filter((other) => !cards.includes(other)) ?? []) {
        takeFromCache(game, card);
        game.public.treachery.removed.push(card);
      }
    });
  }

  spice(place: LocationId | TerritoryId, amount: number): this {
    return this.edit((game) => {
      game.public.spice[locationOf(place)] = amount;
    });
  }

  allies(one: FactionId, other: FactionId): this {
    this.named.push(one, other);
    return this.edit(({ public: table }) => {
      standing(table, one).ally = other;
      standing(table, other).ally = one;
    });
  }

  /** A standing order, for a window that opens before the first question. */
  orders(faction: FactionId, trigger: string, order: 'ask' | 'play'): this {
    return this.edit((game) => changeOrders(game, faction, { [trigger]: orderCalled(order) }));
  }

  skill(skill: SkillId, leader: LeaderId): this {
    return this.edit(({ public: table }) => {
      table.skills = { ...table.skills, [skill]: leader };
    });
  }

  /** Gives Duke Vidal to a faction, as the Ecaz Ambassador does. */
  vidal(faction: FactionId): this {
    return this.edit((game) => takeVidal(game, faction, 'VIDAL-2'));
  }

  kwisatzHaderach(): this {
    return this.edit(({ public: table }) => {
      table.leaders[KWISATZ_HADERACH] = { alive: true, deaths: 0, heldBy: 'atreides', foughtIn: null };
    });
  }

  /** Who holds Spice Production, Axlotl Tanks and Heighliners. */
  techTokens(production: FactionId, tanks: FactionId, heighliners: FactionId): this {
    return this.edit(({ public: table }) => {
      table.techTokens = { 'spice-production': production, 'axlotl-tanks': tanks, heighliners };
    });
  }

  strongholdCards(holders: Record<TerritoryId, FactionId>): this {
    return this.edit(({ public: table }) => {
      table.strongholdCards = { ...holders };
    });
  }

  /** Of the Hidden Mobile Stronghold. After the first storm it is otherwise the Polar Sink. */
  anchor(place: LocationId | TerritoryId): this {
    return this.edit((game) => placeEnclave(game.public, MOBILE_STRONGHOLD.id, [locationOf(place)]));
  }

  /** The next Discovery token of its type, in the supply. Needs the module `discovery`. */
  nextToken(face: DiscoveryId): this {
    return this.edit((game) => {
      const faces = hiddenFaces(game);
      const top = topOfSupply(game.public, DISCOVERIES[face].type);
      const was = certain(
        Object.keys(faces).find((id) => faces[id] === face),
        face,
      );
      [faces[was], faces[top]] = [certain(faces[top], top), face];
    });
  }

  /** A face-down Discovery token, in the first site of its type unless another is named. */
  token(face: DiscoveryId, at?: LocationId): this {
    const { type } = DISCOVERIES[face];
    const { site } = certain(
      Object.values(DISCOVERY_CARDS).find((card) => card.type === type),
      'site',
    );
    return this.nextToken(face).edit((game) => placeToken(game, type, at ?? site));
  }

  /** A location that was revealed on an earlier turn, or the Ornithopter token and its holder. */
  discovered(face: DiscoveryId, { at, holder }: { at?: LocationId; holder?: FactionId } = {}): this {
    return this.token(face, at).edit((game) => {
      const token = certain(tokensOf(game.public).at(-1), 'token');
      turnUp(game, token);
      if (holder) token.holder = holder;
    });
  }

  shieldWallDestroyed(): this {
    return this.edit((game) => {
      removeOne(game.sealed.treachery.deck, 'family-atomics');
      game.public.treachery.removed.push('family-atomics');
    });
  }

  /** The next treachery cards, in order. */
  treacheryDeck(...cards: CardId[]): this {
    return this.edit((game) => moveToFront(game.sealed.treachery.deck, cards));
  }

  /** The next spice cards, in order. */
  spiceDeck(...cards: SpiceCardId[]): this {
    return this.edit((game) => moveToFront(game.sealed.spiceDeck, cards));
  }

  /** The next Nexus cards, in order. */
  nexusDeck(...cards: FactionId[]): this {
    return this.edit((game) => moveToFront(nexusDeck(game), cards));
  }

  /** A spice card that lies face up beside the piles. */
  setAside(card: SpiceCardId): this {
    return this.edit((game) => {
      removeOne(game.sealed.spiceDeck, card);
      game.public.spiceDeck.setAside.push(card);
    });
  }

  /** Leaves only the next few spice cards in the deck. The others go under the first pile, which `lastBlows` sets. */
  spiceCardsLeft(count: number): this {
    return this.edit((game) => {
      certain(game.public.spiceDeck.piles[0], 'spice pile').cards.unshift(...game.sealed.spiceDeck.splice(count));
    });
  }

  /** Leaves only the next few treachery cards in the deck, and discards the others. */
  treacheryCardsLeft(count: number): this {
    return this.edit(({ sealed: { treachery } }) => treachery.discards.push(...treachery.deck.splice(count)));
  }

  /** Where the next worm of each pile appears. */
  lastBlows(...territories: TerritoryId[]): this {
    return this.edit((game) => {
      territories.forEach((id, pile) => {
        removeOne(game.sealed.spiceDeck, id);
        game.public.spiceDeck.piles[pile] = { cards: [id], lastTerritory: id };
      });
    });
  }

  /** The Advanced storm deck's next card. */
  stormCard(distance: number): this {
    return this.edit((game) => {
      game.sealed.stormCard = distance;
    });
  }

  /** Plays from the start of a phase up to the first question. The game then goes on as any other. */
  at(phase: Phase): TestTable {
    const game = this.position(phase);
    return new TestTable(game, run(game, [playFrom(phase)]));
  }

  /** Plays one phase and nothing after it, so that what it leaves can be read. */
  only(phase: Phase): TestTable {
    const game = this.position(phase);
    game.public.phase = phase;
    return new TestTable(game, run(game, stepsOfPhase(phase)));
  }

  private position(phase: Phase): Game {
    const {
      mode,
      bribes,
      modules,
      factions = distinct(this.named),
      turn = phase === 'setup' ? 0 : 2,
      storm = 1,
      seed = 1,
      people,
    } = this.setting;
    const rules = completeRules({ mode, bribes, modules });
    const game = layOut({ seed: seed.toString(16).padStart(64, '0'), rules, factions, bots: people ? [] : factions });
    const table = game.public;
    const circles = CIRCLE_SECTORS.filter((sector) =>
      factions.some((faction) => standing(table, faction).circle === sector),
    );
    factions.forEach((faction, seat) => {
      standing(table, faction).circle = certain(circles[seat], 'circle');
    });
    Object.assign(table, { turn, storm, dialers: [factions[0], factions.at(-1)] });
    table.order = stormOrder(table);
    for (const change of this.edits) change(game);
    this.fillIn(game, phase);
    game.outbox = [];
    return game;
  }

  /** Gives the game what earlier phases would have left, so that it can be played to its end. */
  private fillIn(game: Game, phase: Phase): void {
    const { public: table, sealed } = game;
    if (phase !== 'setup') {
      const kept = Object.values(game.private).flatMap(({ traitors }) => traitors);
      sealed.traitorDeck = traitorCardsOf(table).filter((id) => !kept.includes(id));
    }
    const stormsBehind = table.turn > 1 || !['setup', 'storm'].includes(phase);
    if (table.factions.ixians && stormsBehind && gatesOf(table, MOBILE_STRONGHOLD.id).length === 0) {
      placeEnclave(table, MOBILE_STRONGHOLD.id, [POLAR_SINK]);
    }
    const blowsBehind = table.turn > 1 || !['setup', 'storm', 'spice-blow'].includes(phase);
    table.spiceDeck.piles = table.spiceDeck.piles.map((pile) => {
      if (pile.lastTerritory || !blowsBehind) return pile;
      const last = certain(
        sealed.spiceDeck.findLast((card) => !(card in CREATURES)),
        'territory card',
      );
      removeOne(sealed.spiceDeck, last);
      return { cards: [last], lastTerritory: blowTerritory(last) };
    });
    table.spiceDeck.size = sealed.spiceDeck.length;
    if (table.rules.mode === 'advanced' && table.factions.fremen && table.turn > 0) sealed.stormCard ??= 1;
    showTreachery(game);
  }
}

export function scenario(setting: Setting = {}): Scenario {
  return new Scenario(setting);
}
