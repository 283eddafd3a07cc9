import { z } from 'zod';
import { AmbassadorFrame } from './ambassadors';
import { CardId, Count, FactionId, LeaderId, LocationId, SpiceCardId, TerritoryId } from './ids';
import { Group, JourneyExtras, Plan, PlanElement, Stack } from './pieces';
import { Term } from './totals';

const Factions = z.array(FactionId);

/** An advantage has been announced and may still be cancelled. */
const AttemptFrame = z.object({
  kind: z.literal('attempt'),
  advantage: z.string(),
  text: z.string(),
  cancelled: z.boolean(),
});

/** Seats may react to what `text` announces. */
const WindowFrame = z.object({
  kind: z.literal('window'),
  trigger: z.string(),
  text: z.string(),
  aimedAt: Factions,
  stake: z.number(),
  eligible: Factions,
});

/** An any-time action is resolving. */
const InterruptionFrame = z.object({ kind: z.literal('interruption'), faction: FactionId });

/** A use of Karama has been declared, and may still be stopped. */
const KaramaFrame = z.object({ kind: z.literal('karama'), faction: FactionId, text: z.string(), stopped: z.boolean() });

const StormFrame = z.object({
  kind: z.literal('storm'),
  distance: Count,
  /** A card has set the distance. */
  controlled: z.boolean().optional(),
});

/** One appearance of a worm. */
export const Worm = z
  .object({
    card: SpiceCardId,
    territory: TerritoryId,
    /** False for a further worm that stayed where the first came. */
    devours: z.boolean(),
    /** Nobody had any force in the territory when it came. */
    wasEmpty: z.boolean(),
  })
  .meta({ id: 'Worm' });
export type Worm = z.infer<typeof Worm>;

const BlowFrame = z.object({
  kind: z.literal('blow'),
  /** In order of appearance. */
  worms: z.array(Worm),
  nexusDue: z.boolean(),
});

const WormFrame = z.object({
  kind: z.literal('worm'),
  card: SpiceCardId,
  territory: TerritoryId,
  devours: z.boolean(),
  spared: Factions,
});

const Offer = z.object({ from: FactionId, to: FactionId });
const NexusFrame = z.object({
  kind: z.literal('nexus'),
  offers: z.array(Offer),
  /** Offers made since an alliance last formed or broke. */
  tried: z.array(Offer),
  done: Factions,
  newlyAllied: Factions,
});

const BiddingFrame = z.object({
  kind: z.literal('bidding'),
  dealt: Count,
  /** Cards not yet sold, the one up for auction included. */
  left: Count,
  lastOpener: FactionId.nullable(),
});

/** An auction that a faction holds, of a card that is not from the row. */
export const Sale = z
  .object({
    seller: FactionId,
    source: z.enum(['cache', 'black-market']),
    /** What the table calls the card: "the Black Market card". */
    name: z.string(),
    style: z.enum(['normal', 'once-around', 'silent']),
    /** Null if it lies face down. */
    card: CardId.nullable(),
    /** Who may still bid. In Once Around, in the order of their turns. */
    bidders: Factions,
  })
  .meta({ id: 'Sale' });
export type Sale = z.infer<typeof Sale>;

const AuctionFrame = z.object({
  kind: z.literal('auction'),
  opener: FactionId,
  high: z.object({ faction: FactionId, amount: Count }).nullable(),
  /** Each faction's highest bid on this card. */
  bids: z.partialRecord(FactionId, Count),
  /** Who has passed since the standing bid. */
  passed: Factions,
  sale: Sale.optional(),
});

const RevivalFrame = z.object({
  kind: z.literal('revival'),
  done: Factions,
  /** Forces revived against each faction's limit. */
  forces: z.partialRecord(FactionId, Count),
  /** Who has revived a leader, once for each. */
  leaders: Factions,
});

/** One revival, of forces or of a leader, from its declaration until it is paid for. */
const DeclaredRevivalFrame = z.object({
  kind: z.literal('declared-revival'),
  faction: FactionId,
  payer: FactionId,
  /** The rule that allows it. */
  rule: z.string(),
  forces: Stack,
  /** How many of the forces are free revivals. */
  free: Count,
  leader: LeaderId.nullable(),
  /** Null if it is a secret. */
  price: Count.nullable(),
  /** It counts against none of the faction's limits. */
  extra: z.boolean(),
});

/** The Shipment and Movement phase: who has yet to finish a turn, the current one first. */
const TurnOrderFrame = z.object({ kind: z.literal('turn-order'), waiting: Factions });

/** One faction's turn in Shipment and Movement. */
const FactionTurnFrame = z.object({
  kind: z.literal('faction-turn'),
  faction: FactionId,
  /** True once the shipment is made or skipped. */
  shipped: z.boolean(),
  shippedTo: TerritoryId.nullable(),
  movesLeft: Count,
  moves: z.array(z.object({ territory: TerritoryId, count: Count })),
});

const ShipmentFrame = z.object({
  kind: z.literal('shipment'),
  faction: FactionId,
  way: z.string(),
  forces: Group,
  /** A location, or `reserves`. */
  to: LocationId,
  /** The price when it was declared. */
  price: Count,
  /** The card played with it. */
  card: CardId.nullable(),
});

const MoveFrame = z.object({
  kind: z.literal('move'),
  faction: FactionId,
  forces: Group,
  to: LocationId,
  /** The declared route from each of the group's locations. */
  routes: z.array(z.array(LocationId)),
  extras: JourneyExtras,
});

/** Forces have arrived in a territory from outside it, and the reactions are running. */
const EntryFrame = z.object({ kind: z.literal('entry'), faction: FactionId, territory: TerritoryId });

/** A side of two allies. It goes by the name of its lead, who makes the plan. */
export const JointSide = z
  .object({
    lead: FactionId,
    second: FactionId,
    namedBy: FactionId,
    /** The member whose forces the plan dials. */
    dialed: FactionId,
    /** How many of the other member's forces are added to the dial, and lost with it. At 0 that member stands by. */
    escort: Count,
  })
  .meta({ id: 'JointSide' });
export type JointSide = z.infer<typeof JointSide>;

export const Battle = z
  .object({
    kind: z.literal('battle'),
    territory: TerritoryId,
    field: z.array(LocationId),
    aggressor: FactionId,
    defender: FactionId,
    joint: JointSide.optional(),
    leaderless: Factions,
    voice: z.object({ target: FactionId, must: z.boolean(), cards: z.string() }).optional(),
    prescience: z.object({ by: FactionId, target: FactionId, elements: z.array(PlanElement) }).optional(),
    /** The Stronghold Card that works in this battle. */
    strongholdCard: z.object({ holder: FactionId, card: TerritoryId }).optional(),
    sealed: Factions,
    /** Null until the reveal. */
    plans: z.partialRecord(FactionId, Plan).nullable(),
    traitorCalls: z.array(z.object({ by: FactionId, side: FactionId, leader: LeaderId })),
    outcome: z
      .object({
        by: z.enum(['totals', 'traitor', 'traitors', 'explosion']),
        winner: FactionId.nullable(),
        /** Only when `by` is `totals`. */
        totals: z.partialRecord(FactionId, z.number()),
        /** Sides whose leader or Cheap Hero was killed. */
        fallen: Factions,
      })
      .nullable(),
    /** How each side came by its total, and the weapon that killed its leader. Only for an outcome by totals. */
    accounts: z.partialRecord(FactionId, z.object({ terms: z.array(Term), killedBy: CardId.nullable() })).optional(),
  })
  .meta({ id: 'Battle' });
export type Battle = z.infer<typeof Battle>;

/** The shared, public state of one running procedure. */
export const Frame = z
  .discriminatedUnion('kind', [
    AttemptFrame,
    WindowFrame,
    InterruptionFrame,
    KaramaFrame,
    StormFrame,
    BlowFrame,
    WormFrame,
    NexusFrame,
    BiddingFrame,
    AuctionFrame,
    RevivalFrame,
    DeclaredRevivalFrame,
    TurnOrderFrame,
    FactionTurnFrame,
    ShipmentFrame,
    MoveFrame,
    EntryFrame,
    AmbassadorFrame,
    Battle,
  ])
  .meta({ id: 'Frame' });
export type Frame = z.infer<typeof Frame>;
export type FrameKind = Frame['kind'];
export type FrameOf<Kind extends FrameKind> = Extract<Frame, { kind: Kind }>;

/** The innermost running frame of a kind. */
export function findFrame<Kind extends FrameKind>(table: { frames: Frame[] }, kind: Kind): FrameOf<Kind> | undefined {
  // The rules ask this more than anything else, and `findLast` is slow.
  for (let depth = table.frames.length - 1; depth >= 0; depth--) {
    const frame = table.frames[depth];
    if (frame?.kind === kind) return frame as FrameOf<Kind>;
  }
  return undefined;
}
