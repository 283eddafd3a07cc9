import type { FactionId, Order, OrderChanges } from '@sietch/contracts';
import type { Table, TableSeat } from '@sietch/platform';
import { viewOf } from '@sietch/rules';
import { factionAt, isOver, type Match } from './match';
import { type Played, playOrders } from './play';

// A bot that stands in for a person gives standing orders of its own, which must not go on playing that person's cards.

function ordersOf({ game }: Match, faction: FactionId): Record<string, Order> {
  return viewOf(game, faction).private?.orders ?? {};
}

/** Before a bot answers for this seat. */
export function setOrdersAside(match: Match, { id, tokenHash }: TableSeat): void {
  if (tokenHash !== null) (match.ordersAside ??= {})[id] ??= structuredClone(ordersOf(match, factionAt(match, id)));
}

/** The seats whose person is back, but not yet that person's orders. */
export function returnedSeats({ ordersAside }: Match, { seats, hold }: Table): TableSeat[] {
  return hold ? [] : seats.filter(({ id, bot }) => !bot && ordersAside?.[id]);
}

function ordersGiven(played: Played[], faction: FactionId): OrderChanges[] {
  return played.flatMap(({ command }) => {
    if (!command || !('faction' in command) || command.faction !== faction) return [];
    return [('reply' in command ? command.reply.orders : command.orders) ?? {}];
  });
}

/** Orders that the person has given in `played` are newer, and stand. */
export function giveOrdersBack(match: Match, table: Table, played: Played[]): Played[] {
  return returnedSeats(match, table).flatMap(({ id }) => {
    const faction = factionAt(match, id);
    const defaults = Object.fromEntries(Object.keys(ordersOf(match, faction)).map((trigger) => [trigger, null]));
    const orders = Object.assign(defaults, match.ordersAside?.[id], ...ordersGiven(played, faction));
    delete match.ordersAside?.[id];
    return isOver(match) ? [] : [playOrders(match, faction, orders)];
  });
}
