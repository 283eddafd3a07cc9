import type { Attack } from '@sietch/catalog';
import type {
  CardId,
  FactionId,
  ForceKind,
  Group,
  JointSide,
  JourneyExtras,
  LeaderId,
  LocationId,
  Plan,
  PlanElement,
  PrivateState,
  SpiceCardId,
  Stack,
  Step,
  Term,
  TerritoryId,
  Worm,
  VictoryPath,
} from '@sietch/contracts';
import type { Fact } from '../cards/truthtrance/claims';
import type { Advantage } from '../kernel/attempt';
import type { Table } from '../kernel/game';
import type { Announcement } from '../kernel/windows';
import type { Worth } from '../phases/battle/allocation';
import type { Arms, PlanRule, Slots } from '../phases/battle/plans';
import type { Lot } from '../phases/collection';
import type { RevivalTerms } from '../phases/revival/terms';
import type { SetupStage } from '../phases/setup';
import type { ShipmentWay } from '../phases/shipment/ways';
import type { Drawing } from '../phases/spice-blow';
import type { SpecialVictory, Victory } from '../phases/victory';
import type { Bounty } from '../table/cards';
import type { Detail } from '../table/journey';
import type { Leaders } from '../table/leaders';
import type { Arrival, Limit } from '../table/limits';
import type { Approach } from '../table/occupancy';
import type { Entry } from '../table/relocate';
import type { Cut, Payment, Trade } from '../table/payments';
import type { Rebirth, Revived } from '../table/revive';
import type { Doubled } from '../table/stand-ins';
import type { Power } from './powers';

interface Query<Value, Context = null> {
  value: Value;
  context: Context;
}

export interface Of {
  faction: FactionId;
}

/** Something that factions do one after another. */
export type Procedure = 'auction' | 'shipment' | 'battles';

/** What the turn asks of modifiers. Each is given the general rule's answer and returns its own. */
export interface Queries {
  treacheryDeck: Query<readonly CardId[]>;
  treacheryCards: Query<readonly CardId[]>;
  spiceCards: Query<readonly SpiceCardId[]>;
  traitorCards: Query<readonly LeaderId[]>;
  spicePiles: Query<number>;
  eliteForces: Query<number, Of>;
  startingForces: Query<Record<LocationId, number>, Of>;
  traitorsDealt: Query<number, Of>;
  setupOrder: Query<SetupStage[]>;
  /** The step that deals the starting treachery cards. */
  startingDeal: Query<Step>;
  bribesAllowed: Query<boolean>;
  keepsAllTraitors: Query<boolean, Of>;

  mayUse: Query<boolean, { power: Power; against: FactionId | null }>;
  /** What the bank pays somebody when a faction discards a card, for any reason. */
  discardBounty: Query<Bounty | null, Of & { card: CardId }>;
  /** Whoever lowers it schedules `discardToLimit`. */
  handLimit: Query<number, Of>;
  /** Whether two factions could become allies, in a Nexus or out of one. */
  mayAlly: Query<boolean, { pair: readonly [FactionId, FactionId] }>;

  /** The step that sets this turn's distance, from turn 2. */
  stormDistance: Query<Step>;
  exposedToStorm: Query<boolean, { location: LocationId }>;
  /** How many of a faction's forces in one location a strike kills. */
  stormLosses: Query<number, Of & { location: LocationId }>;

  /** What a pile's drawing begins with, in place of a card from the deck. */
  firstSpiceCard: Query<SpiceCardId | null, { pile: number }>;
  /** The step that replaces all that a spice card does, the next draw included. */
  spiceCardEffect: Query<Step | null, { card: SpiceCardId; drawing: Drawing }>;
  mayRide: Query<boolean, Of>;
  /** The question of the one ride that a worm gives from the board, if any. `index` is its place in the blow's `worms`. */
  wormRide: Query<Step | null, Worm & { index: number }>;

  /** What every amount of charity is multiplied by. At 0 nobody may claim. */
  charityRate: Query<number>;
  /** The bank covers what this payer lacks. */
  charityPayer: Query<FactionId | 'bank', Of>;
  /** Whether the storm keeps forces from entering an enclave, leaving it and fighting there. */
  shutByStorm: Query<boolean, { enclave: LocationId }>;
  /** Asked of enclaves alone. */
  mayArrive: Query<boolean, Approach>;
  /** Whether a faction and its ally may both stay in a territory, and count as one there. */
  sharesWithAlly: Query<boolean, Of & { territory: TerritoryId }>;
  /** The step that divides what two partners have gathered together. With none, each gathers for itself. */
  lotDivision: Query<Step | null, Lot>;
  /** The step that pays a faction its income from strongholds. */
  strongholdIncome: Query<Step, Of & { territories: TerritoryId[] }>;
  /** The forces that a stack counts as when it gathers spice. */
  gatherers: Query<Stack, Of>;
  /** The spice that one force gathers. */
  collectionRate: Query<number, Of & { kind: ForceKind }>;

  /** Who gets one payer's share of a price. */
  recipient: Query<FactionId | 'bank', { purpose: Trade['purpose']; buyer: FactionId; payer: FactionId }>;
  /** What a recipient must pass on of all that one transaction has brought it. */
  cut: Query<Cut | null, { purpose: Trade['purpose']; recipient: FactionId; proceeds: number }>;
  /** How many cards are auctioned from the deck. */
  rowSize: Query<number>;
  /** The step that lays out the row, which is to have `count` cards. */
  rowDeal: Query<Step, { count: number }>;
  /** Who picks the card that is auctioned from the cache. */
  cacheChooser: Query<FactionId>;
  /** The step, if any, in which the extra card for a purchase is drawn. */
  bonusDraw: Query<Step | null>;
  bidLimits: Query<Limit<number>[], Of>;

  revivable: Query<Stack, Of>;
  /** What reviving a force costs whoever pays for it. */
  forcePrices: Query<Record<ForceKind, number>, Of>;
  /** A faction's printed number of free revivals, from which its terms start. */
  freeRate: Query<number, Of>;
  /** A faction's terms for the whole phase, before what it has used is taken off. */
  revivalTerms: Query<RevivalTerms, Of>;
  /** Whether a faction may declare no more revivals. */
  revivalBarred: Query<boolean, Of>;
  /** The whole price of one declaration: of a leader, or else of forces. */
  revivalPrice: Query<number, Of & { leader: LeaderId | null }>;
  /** A leader's price, before any terms of the reviver's own. */
  leaderPrice: Query<number, { leader: LeaderId }>;
  /** The dead leaders that a faction may bring back by a power that ignores the cycle. */
  claimedDead: Query<LeaderId[], Of>;
  /** Whether a faction may gain Duke Vidal by its own advantage. */
  mayTakeVidal: Query<boolean, Of>;
  /** Whether Duke Vidal stays with a faction after he has fought for it. */
  keepsVidal: Query<boolean, Of>;
  vidalReviver: Query<FactionId | null>;
  revivableLeaders: Query<LeaderId[], Of & { leaders: Leaders }>;
  rebirth: Query<Rebirth, Of & { leader: LeaderId }>;
  /** What follows a revival of forces by any means. It is asked just before they leave the tanks. */
  revivalSequel: Query<Step[], Revived>;
  /** Whether, for all that the table knows, a faction has anything left to decide in Revival. */
  mayRevive: Query<boolean, Of>;

  shipmentWays: Query<ShipmentWay[], Of>;
  /** The ways of shipments that some power grants, and that are not a faction's own of the turn. */
  grantedWays: Query<ShipmentWay[], Of>;
  /** The most free forces that may go to the Polar Sink for another faction's shipment. */
  freeForces: Query<number>;
  /** Whether nothing may be shipped to a territory, in any way. */
  closedToShipments: Query<boolean, { territory: TerritoryId }>;
  /** Whether a faction may end this turn of Shipment and Movement beside its ally, despite ALLY-5 and ALLY-6. */
  mayStayWithAlly: Query<boolean, Of & { territory: TerritoryId }>;
  shipmentLimits: Query<Limit<Arrival>[], Of>;
  /** Whether a faction is asked for a move at all. */
  hasForcesToMove: Query<boolean, Of>;
  range: Query<number, Of & { forces: Group }>;
  /** What is added on top of `range`, and survives the cancelling of an advantage. `forces` is the whole move. */
  extendedRange: Query<number, Of & { forces: Group }>;
  /** The territories that it matters to enter. A mover may choose between routes that differ in them. */
  routeMarks: Query<TerritoryId[], Of>;
  /** What else is declared with a move or a ride that enters some territories. */
  journeyDetails: Query<Detail[], Of & { entered: TerritoryId[] }>;
  /** Whether what was declared with a move can still be done. */
  extrasStand: Query<boolean, Of & { extras: JourneyExtras }>;
  /** Those of a faction's forces in one territory that its next move, or a relocation of another cause, may take. */
  movableForces: Query<Group, Of & { by: string }>;
  /** Those that a faction's moves may neither enter nor cross. */
  closedTerritories: Query<TerritoryId[], Of>;
  moveLimits: Query<Limit<Arrival>[], Of>;
  /** The table as it would be if the mover put away each thing that it has readied, and may still put away. */
  unreadied: Query<Table[], Of>;
  /** Whether advisors that have entered a territory may be offered a flip to fighters. */
  mayFlipOnArrival: Query<boolean, { entry: Entry }>;
  arrivesAsAdvisors: Query<boolean, Of & { from: TerritoryId | null; to: TerritoryId }>;

  /** Who names the lead of a side with two members. */
  leadChooser: Query<FactionId, { members: readonly FactionId[]; opponent: FactionId }>;
  /** Whose forces such a side dials, and what the other member adds. */
  jointTerms: Query<Pick<JointSide, 'dialed' | 'escort'>, { members: readonly FactionId[]; field: LocationId[] }>;
  worth: Query<Worth, Of & { kind: ForceKind; opponent: FactionId }>;
  /** The forces that a seat knows its side can dial. */
  forcesToPlanWith: Query<Stack, { own: PrivateState }>;
  /** How many of a faction's ordinary forces fight as its elite do. They die as ordinary forces. */
  promoted: Query<number, Of>;
  /** The ways in which a side's playable cards can fill the weapon and defense slots. */
  slotPairs: Query<Slots[], Of & { cards: CardId[] }>;
  /** The cards that a side could put in an empty slot as neither weapon nor defense, if it holds them. */
  tactics: Query<CardId[], { own: PrivateState }>;
  /** Each rules out the arms that it is true of, even if that leaves the side leaderless. */
  bans: Query<((arms: Arms) => boolean)[], Of>;
  /** Spice that the bank would pay towards a side's support. */
  supportCredit: Query<number, Of>;
  /** Whom one side's support has gone to in the end. */
  supportPayments: Query<Payment[]>;
  /** The most spice that a plan can spend on its leader's strength. */
  mostBoost: Query<number, { leader: LeaderId | null }>;
  /** Whether the table sees all that becomes of a leader. */
  isInPlainSight: Query<boolean, { leader: LeaderId }>;
  companions: Query<LeaderId[], Of>;
  /** The parts of a side's plan that Prescience may ask for. */
  foreseeable: Query<readonly PlanElement[], Of>;
  planRules: Query<PlanRule[], { own: PrivateState }>;
  /** Who may call a traitor on a side's behalf. */
  traitorCallers: Query<FactionId[], { side: FactionId; opposingPlan: Plan }>;

  /** What a side's revealed slots act as, once copies are made and choices taken. */
  slotsInEffect: Query<Slots, Of>;
  protection: Query<readonly Attack[], Of>;
  /** The weapon that kills a side's leader, which may be its own. */
  killedBy: Query<CardId | null, Of>;
  /** Of a side's leader in this battle, without bonuses. */
  leaderStrength: Query<number, Of>;
  /** A side's revealed dial, with all that is added to it. */
  dial: Query<Term[], Of>;
  total: Query<Term[], Of & { fallen: boolean }>;
  tieWinner: Query<FactionId>;
  /** The question, if any, that a weapon puts to its wielder after the reveal. */
  weaponChoice: Query<Step | null, Of & { weapon: CardId }>;
  /** The sets of forces that the winner may lose. */
  winnersLosses: Query<Stack[]>;
  /** How many of a faction's forces in the battle an explosion kills, if not all. */
  explosionToll: Query<{ count: number; rule: string } | null, Of>;
  /** What the winner gains for the leaders killed. */
  leaderSpice: Query<number>;
  /** The played cards that a side may keep. */
  keepableCards: Query<CardId[], Of>;

  /** Where a Terror token may be put in the Mentat Pause. */
  terrorSites: Query<TerritoryId[], { fromSupply: boolean }>;
  mayPlaceTerror: Query<boolean>;
  /** Asked of an enemy's entry into a territory that has Terror. It also decides the offer of an alliance. */
  mayRevealTerror: Query<boolean, { entry: Entry }>;
  /** Whether an advantage puts out a token that entries meet. No entry is then held back until it has been used. */
  placesToken: Query<boolean, { advantage: string }>;

  turnOrder: Query<readonly FactionId[], { procedure: Procedure }>;

  /** What a side has, off the board, that counts as a stronghold, in words. */
  extraStrongholds: Query<string[], { side: readonly FactionId[] }>;
  /** How a faction's side has won at this check, if it has. The earliest side in storm order is asked first. */
  sideVictory: Query<Victory | null, { side: FactionId[] }>;
  /** How far a side is along each way to such a win, for the table to show. */
  victoryPaths: Query<VictoryPath[], { side: FactionId[] }>;
  /** Who takes the card of a stronghold. */
  strongholdCardHolder: Query<FactionId | null, { stronghold: TerritoryId }>;
  specialVictories: Query<SpecialVictory[]>;
  victory: Query<Victory, { secrets: PrivateState[] }>;

  /** Further chances to use the power of a worthless card, once that card has had its own. */
  powerChances: Query<Step[], { card: CardId }>;
  /** Further chances to stop an advantage that has come through its own window. */
  objections: Query<Step[], { advantage: string; announcement: Announcement }>;
  /** Whether anything could stop a faction's Karama, so that it must be declared before it is played. */
  karamaContested: Query<boolean, Of>;
  /** The cards that can at times be played as a Karama or a Truthtrance, for all its uses. It never changes in a game. */
  standIns: Query<CardId[], { card: Doubled }>;
  /** Whether this is such a time. */
  mayStandIn: Query<boolean, Of>;
  karamaCards: Query<CardId[], Of>;
  /** The advantage by which a card stands in for a Karama, if it needs one. */
  karamaStandIn: Query<Advantage | null, Of & { card: CardId }>;
  truthtranceFacts: Query<Fact[], { target: PrivateState }>;
}
