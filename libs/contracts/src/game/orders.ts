import { z } from 'zod';
import { CardId, Count, FactionId } from './ids';

export const MAX_STAKE = 99;

/** What a seat does when a reaction window opens. */
export const Order = z
  .discriminatedUnion('do', [
    z.strictObject({ do: z.enum(['pass', 'brief', 'ask']) }),
    z.strictObject({
      do: z.literal('play'),
      /** Without a card, the first play that the seat is able to make. */
      card: CardId.optional(),
      /** Play also when the moment is aimed at another side, or is the ally's advantage. */
      always: z.boolean().optional(),
      /** Play only when the window's stake is this much or more. */
      atLeast: Count.max(MAX_STAKE).optional(),
    }),
  ])
  .meta({ id: 'Order' });
export type Order = z.infer<typeof Order>;

/** Orders by trigger. Triggers left out keep their order, and `null` restores the default. */
export const OrderChanges = z.record(z.string().max(64), Order.nullable());
export type OrderChanges = z.infer<typeof OrderChanges>;

/** A moment at which a window opens, as one seat may give orders for it. Fixed for the whole game. */
export const Trigger = z
  .object({
    id: z.string(),
    /** The moment, as a sentence without its full stop: "The storm is about to move". */
    label: z.string(),
    rule: z.string(),
    /** The faction whose advantage it is, if it is one. */
    owner: FactionId.optional(),
    /** The Nexus card that is played here, if this is such a card's moment. */
    nexusCard: FactionId.optional(),
    /** Each such moment is aimed at some factions, and a `play` order waits for one that is aimed at its side. */
    aimed: z.literal(true).optional(),
    /** `aimed` is `brief` when the moment is aimed at this seat, and otherwise `pass`. */
    default: z.enum(['pass', 'brief', 'aimed', 'play']),
    /** What this seat could do there, if it held one of the cards. A play with no cards needs none. */
    plays: z.array(z.object({ label: z.string(), cards: z.array(CardId), stake: z.string().optional() })),
  })
  .meta({ id: 'Trigger' });
export type Trigger = z.infer<typeof Trigger>;
