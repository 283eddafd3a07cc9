import type { CardId, Order, OrderChanges, Trigger } from '@sietch/contracts';

/** A seat's standing orders, and the means to change them. */
export interface Orders {
  triggers: Trigger[];
  given: Record<string, Order>;
  hand: CardId[];
  /** The length of a brief window at this table. With 0, a `brief` order never asks. */
  reactMs: number;
  change: (orders: OrderChanges) => Promise<void>;
}

export function triggersFor(triggers: Trigger[], card: CardId): Trigger[] {
  return triggers.filter(({ plays }) => plays.some(({ cards }) => cards.includes(card)));
}

/** What will happen at a trigger: the order given, or else its default. */
export function standing({ given }: Orders, trigger: Trigger): Order['do'] | 'aimed' {
  return given[trigger.id]?.do ?? trigger.default;
}
