import type { CardId, FactionId, Order, OrderChanges, Trigger, View } from '@sietch/contracts';
import { garrisons } from '../table/reading';

/** A seat's standing orders, and the means to change them. */
export interface Orders {
  triggers: Trigger[];
  given: Record<string, Order>;
  hand: CardId[];
  nexusCard?: FactionId;
  /** The length of a brief window at this table. With 0, a `brief` order never asks. */
  reactMs: number;
  change: (orders: OrderChanges) => Promise<void>;
}

/** DISC-44: Truthtrance answers a moment only in a Karama's place, and only for a faction in the Shrine. */
export function usableTriggers(triggers: Trigger[], { public: table, private: own }: View): Trigger[] {
  const atShrine = garrisons(table, 'shrine:0').some(({ faction, advisors }) => faction === own?.faction && !advisors);
  if (atShrine) return triggers;
  return triggers.map((trigger) => ({
    ...trigger,
    plays: trigger.plays.map((play) => ({ ...play, cards: play.cards.filter((card) => card !== 'truthtrance') })),
  }));
}

export function triggersFor(triggers: Trigger[], card: CardId): Trigger[] {
  return triggers.filter(({ plays }) => plays.some(({ cards }) => cards.includes(card)));
}

export function nexusTriggers(triggers: Trigger[], card: FactionId): Trigger[] {
  return triggers.filter(({ nexusCard }) => nexusCard === card);
}

/** Whether a Nexus card has moments, and would miss them all. */
export function lacksOrder(triggers: Trigger[], given: Orders['given'], card: FactionId): boolean {
  const moments = nexusTriggers(triggers, card);
  return moments.length > 0 && moments.every((trigger) => (given[trigger.id]?.do ?? trigger.default) === 'pass');
}

/** What will happen at a trigger: the order given, or else its default. */
export function standing({ given }: Orders, trigger: Trigger): Order['do'] | 'aimed' {
  return given[trigger.id]?.do ?? trigger.default;
}
