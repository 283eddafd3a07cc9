import { z } from 'zod';
import { DiscoveryId, DiscoveryToken } from './discovery';
import { HiddenAmbassadors, OpenAmbassadors, Glimpse } from './ambassadors';
import { Battle, Frame } from './frames';
import {
  CardId,
  Count,
  FactionId,
  HomeworldId,
  LeaderId,
  LocationId,
  Phase,
  SkillId,
  SpiceCardId,
  TechTokenId,
  TerritoryId,
} from './ids';
import { Order } from './orders';
import { Group, LeaderState, Plan, Stack } from './pieces';
import { Race } from './race';
import { Rules } from './rules';
import { Terror, TerrorId } from './terror';

/** What the table knows of one faction. */
export const Standing = z
  .object({
    /** The sector of its player circle. */
    circle: Count,
    ally: FactionId.nullable(),
    /** Its forces on the board. */
    forces: Group,
    /** Territories in which those forces are advisors. */
    advisors: z.array(TerritoryId),
    reserves: Stack,
    /** Its forces on other factions' homeworlds, by location. Those on its own are its reserves. */
    abroad: Group.optional(),
    tanks: Stack,
    battleLosses: Count,
    handSize: Count,
    /** Its hand limit, where that is not the one on its sheet. */
    handLimit: Count.optional(),
    /** Spice in front of its shield. */
    heldSpice: Count,
    /** Traitor cards that it has called, and still holds. */
    shownTraitors: z.array(LeaderId),
    /** How many cards are in its cache, if it has one. */
    cacheSize: Count.optional(),
    /** The value of its No-Field token that was last turned face up. */
    shownToken: Count.optional(),
  })
  .meta({ id: 'Standing' });
export type Standing = z.infer<typeof Standing>;

export const HomeworldState = z.object({
  occupier: FactionId.nullable(),
  /** On a faction's second world: the part of its reserves that stands here. The rest are on its first. */
  garrison: Stack.optional(),
});
export type HomeworldState = z.infer<typeof HomeworldState>;

/** Something that outlasts its step. `until` is `phase`, `turn`, `game` or the kind of frame that it ends with. */
export const Effect = z.object({
  id: z.string(),
  subject: z.string(),
  until: z.string(),
  /** The place in `frames` of the frame that it ends with. */
  depth: Count.optional(),
  value: z.unknown().optional(),
});
export type Effect = z.infer<typeof Effect>;

export const Prediction = z.object({ faction: FactionId, turn: Count });
export type Prediction = z.infer<typeof Prediction>;

/** What one faction keeps from the others, apart from what it has learned of them. */
export const Shield = z
  .object({
    spice: Count,
    hand: z.array(CardId),
    traitors: z.array(LeaderId),
    /** The true state of the hidden leaders that it knows; each overrides `public.leaders`. */
    hiddenLeaders: z.record(LeaderId, LeaderState),
    prediction: Prediction.optional(),
    ambassadors: HiddenAmbassadors.optional(),
    /** Where each of its hidden Terror tokens is: a territory, or `supply`. */
    terror: z.partialRecord(TerrorId, z.string()).optional(),
    nexusCard: FactionId.optional(),
    cache: z.array(CardId).optional(),
    /** The value of its face-down No-Field token. */
    token: Count.optional(),
  })
  .meta({ id: 'Shield' });
export type Shield = z.infer<typeof Shield>;

export const Shields = z.partialRecord(FactionId, Shield);
export type Shields = z.infer<typeof Shields>;

/** How the factions stood when victory was checked. `strongholds` are those that count for a faction's side. */
export const Tally = z.object({
  turn: Count,
  factions: z.partialRecord(FactionId, z.object({ spice: Count, strongholds: Count })),
});
export type Tally = z.infer<typeof Tally>;

/** What nobody could see until the game was over. */
export const Unsealed = z.object({
  /** One for each turn. */
  tallies: z.array(Tally).optional(),
  /** The faces of the Discovery tokens that nobody revealed, by their ids. */
  discoveries: z.record(z.string(), DiscoveryId).optional(),
});

export const Result = z.object({
  by: z.enum(['strongholds', 'special', 'most-strongholds', 'prediction']),
  text: z.string(),
  secrets: Shields,
  ...Unsealed.shape,
});
export type Result = z.infer<typeof Result>;

/** What the whole table has been told. */
export const PublicState = z
  .object({
    rules: Rules,
    turn: Count,
    phase: Phase,
    waitingFor: z.array(FactionId),
    winners: z.array(FactionId),
    result: Result.nullable(),
    /** Every faction in play, in storm order. */
    order: z.array(FactionId),
    factions: z.partialRecord(FactionId, Standing),
    storm: Count,
    /** Who dials the next storm. */
    dialers: z.array(FactionId),
    spice: z.record(LocationId, Count),
    /** Locations in play that are not printed on the board, each with the printed ones that it borders. */
    enclaves: z.record(LocationId, z.array(LocationId)).optional(),
    /** A leader in `hiddenLeaders` stays here as it was last seen. */
    leaders: z.record(LeaderId, LeaderState),
    /** One entry for each leader whose fate is known only to some. */
    hiddenLeaders: z.array(z.object({ owner: FactionId, heldBy: FactionId, alive: z.boolean() })),
    /** Traitor cards that have left the game, face up. */
    removedTraitors: z.array(LeaderId).optional(),
    /** Shown traitor cards that can no longer be called. They are held until the Mentat Pause (MOR-9). */
    spentTraitors: z.array(LeaderId).optional(),
    terror: Terror.optional(),
    /** The leader who has each skill card that is out of the deck. */
    skills: z.partialRecord(SkillId, LeaderId).optional(),
    treachery: z.object({ deck: Count, discards: Count, top: CardId.nullable(), removed: z.array(CardId) }),
    spiceDeck: z.object({
      size: Count,
      piles: z.array(z.object({ cards: z.array(SpiceCardId), lastTerritory: TerritoryId.nullable() })),
      setAside: z.array(SpiceCardId),
    }),
    ambassadors: OpenAmbassadors.optional(),
    /** Who holds each Tech Token, in a game with them. */
    techTokens: z.partialRecord(TechTokenId, FactionId).optional(),
    /** Who holds the card of each stronghold. One that nobody holds is left out. */
    strongholdCards: z.record(TerritoryId, FactionId).optional(),
    /** The homeworlds in play. Each is the location `id:0`, in a territory of the same id. */
    homeworlds: z.partialRecord(HomeworldId, HomeworldState).optional(),
    /** In a game with Nexus cards, each of which is known by its faction: how many are in the deck, and who holds one. */
    nexusCards: z.object({ deck: Count, discards: z.array(FactionId), holders: z.array(FactionId) }).optional(),
    /** The Discovery tokens that have been placed, in order. */
    discoveries: z.array(DiscoveryToken).optional(),
    /** Running procedures, the innermost last. */
    frames: z.array(Frame),
    effects: z.array(Effect),
    lastBattle: Battle.nullable(),
  })
  .meta({ id: 'PublicState' });
export type PublicState = z.infer<typeof PublicState>;

/** Spice and cards committed to something that is not yet settled. */
export const Reservation = z.object({ spice: Count, cards: z.array(CardId), forAlly: z.boolean() });
export type Reservation = z.infer<typeof Reservation>;

/** What CHOAM has learned by questioning a faction: its spice, and how many cards of one kind it held. */
export const Inquiry = z.object({
  turn: Count,
  faction: FactionId,
  spice: Count,
  kind: z.enum(['weapon', 'defense']),
  count: Count,
});
export type Inquiry = z.infer<typeof Inquiry>;

/** What one seat knows besides. */
export const PrivateState = z
  .object({
    faction: FactionId,
    ...Shield.shape,
    /** The traitor cards that it was dealt, kept or not. */
    dealtTraitors: z.array(LeaderId),
    reserved: z.record(z.string(), Reservation),
    allowance: z.object({ given: Count, received: Count }),
    orders: z.record(z.string(), Order),
    /** Its secret answers that have yet to be revealed or acted on. */
    declared: z.record(z.string(), z.unknown()),
    /** Its sealed plan for the current battle. */
    plan: Plan.optional(),
    /** The answers to Prescience in the current battle. */
    prescience: Plan.pick({ leader: true, weapon: true, defense: true, dial: true }).partial().optional(),
    /** The card that its opponent in the current battle has shown it. */
    shownCard: CardId.optional(),
    foreseenPlan: z.object({ faction: FactionId, plan: Plan }).optional(),
    /** Spice that its ally has offered towards its support in the current battle. */
    aid: Count.optional(),
    glimpses: z.array(Glimpse).optional(),
    /** The cards that its audits have shown. */
    audits: z.array(z.object({ turn: Count, faction: FactionId, cards: z.array(CardId) })).optional(),
    inquiries: z.array(Inquiry).optional(),
    /** The cards that it is choosing among, before they are dealt or auctioned. */
    seenRow: z.array(CardId).optional(),
    auctionCard: CardId.optional(),
    auctionRecord: z.array(z.object({ turn: Count, card: CardId, winner: FactionId })).optional(),
    nextSpiceCard: SpiceCardId.optional(),
    nextStorm: Count.optional(),
    /** The faces that it has seen of face-down Discovery tokens, by their ids. */
    seenDiscoveries: z.record(z.string(), DiscoveryId).optional(),
    /** What it was last told of whether a faction holds a traitor card of one of its leaders. */
    traitorCheck: z.object({ turn: Count, faction: FactionId, holds: z.boolean() }).optional(),
    /** The value of the No-Field token that its ally offers for this shipment. */
    offeredToken: Count.optional(),
  })
  .meta({ id: 'PrivateState' });
export type PrivateState = z.infer<typeof PrivateState>;

export const View = z.object({ public: PublicState, private: PrivateState.nullable(), race: Race });
export type View = z.infer<typeof View>;
