import { CARDS, isWorthless } from '@sietch/catalog';
import type { CardId, FactionId } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { nexusCardName } from '../inspect/NexusCards';
import { CardBadge } from '../ui/CardFace';
import { Emblem } from '../ui/Emblem';
import { lacksOrder, type Orders, standing, triggersFor } from './orders';
import { type Advice, Tip } from './Tip';

function advice(orders: Orders, card: CardId): string {
  if (orders.reactMs === 0) return 'This table leaves no time to react, so its moment passes unless you give an order.';
  const triggers = triggersFor(orders.triggers, card);
  const silent = triggers.some((trigger) => ['pass', 'aimed'].includes(standing(orders, trigger)));
  return silent
    ? 'It answers what others do, and most chances pass silently unless you ask for them.'
    : 'You will be asked for a few seconds when its moment comes.';
}

function aboutCards(orders: Orders, room: string): Advice[] {
  const isStandIn = (id: CardId): boolean =>
    id !== 'karama' && triggersFor(orders.triggers, id).some((trigger) => trigger.id === 'karama.payment');
  // Worthless cards that stand in for a Karama all work alike, and Hajr is offered in the move's own question.
  return orders.hand
    .filter((id) => id !== 'hajr' && triggersFor(orders.triggers, id).length > 0)
    .map((id) => ({
      key: `${room}:${isWorthless(id) && isStandIn(id) ? 'worthless' : id}`,
      subject: { kind: 'card', id },
      badge: <CardBadge card={id} />,
      heading: `You hold ${CARDS[id].name}${isStandIn(id) ? ', which you may play as a Karama' : ''}.`,
      text: advice(orders, id),
    }));
}

function aboutNexusCard(orders: Orders, room: string, id: FactionId): Advice[] {
  if (!lacksOrder(orders.triggers, orders.given, id)) return [];
  return [
    {
      key: `${room}:nexus-${id}`,
      subject: { kind: 'nexus-card', id },
      badge: <Emblem faction={id} />,
      heading: `You hold the ${nexusCardName(id)}.`,
      text: 'Its moment passes silently unless you ask for it.',
    },
  ];
}

/** Tells the holder of a reactive card how to use it, once a game. */
export function CardTip({ orders, room }: { orders: Orders; room: string }): ReactNode {
  const { nexusCard } = orders;
  return <Tip among={[...(nexusCard ? aboutNexusCard(orders, room, nexusCard) : []), ...aboutCards(orders, room)]} />;
}
