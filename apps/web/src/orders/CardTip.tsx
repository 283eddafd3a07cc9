import { CARDS } from '@sietch/catalog';
import type { CardId } from '@sietch/contracts';
import { type ReactNode, use, useState } from 'react';
import { Inspect } from '../inspect/subject';
import { recall, remember } from '../net/storage';
import { CardBadge } from '../ui/CardFace';
import { Icon } from '../ui/Icon';
import { type Orders, standing, triggersFor } from './orders';

const KEPT_TIPS = 100;

function advice(orders: Orders, card: CardId): string {
  if (orders.reactMs === 0) return 'This table leaves no time to react, so its moment passes unless you give an order.';
  const triggers = triggersFor(orders.triggers, card);
  const silent = triggers.some((trigger) => ['pass', 'aimed'].includes(standing(orders, trigger)));
  return silent
    ? 'It answers what others do, and most chances pass silently unless you ask for them.'
    : 'You will be asked for a few seconds when its moment comes.';
}

/** Tells the holder of a reactive card how to use it, once a game. */
export function CardTip({ orders, room }: { orders: Orders; room: string }): ReactNode {
  const inspect = use(Inspect);
  const [seen, setSeen] = useState(() => recall('tips'));
  const isStandIn = (id: CardId): boolean =>
    id !== 'karama' && triggersFor(orders.triggers, id).some((trigger) => trigger.id === 'karama.payment');
  // Worthless cards that stand in for a Karama all work alike, and Hajr is offered in the move's own question.
  const key = (id: CardId): string => `${room}:${CARDS[id].kind === 'worthless' && isStandIn(id) ? 'worthless' : id}`;
  const card = orders.hand.find(
    (id) => id !== 'hajr' && triggersFor(orders.triggers, id).length > 0 && !seen.includes(key(id)),
  );
  if (!card) return null;

  const dismiss = (): void => {
    const tips = [key(card), ...seen].slice(0, KEPT_TIPS);
    remember('tips', tips);
    setSeen(tips);
  };
  return (
    <aside className="tip card-tip">
      <button
        type="button"
        className="quiet"
        onClick={() => {
          dismiss();
          inspect({ kind: 'card', id: card });
        }}
      >
        <CardBadge card={card} />
        <span>
          <strong>
            You hold {CARDS[card].name}
            {isStandIn(card) && ', which you may play as a Karama'}.
          </strong>{' '}
          {advice(orders, card)} <u>Choose when to use it</u>
        </span>
      </button>
      <button type="button" className="quiet" aria-label="Dismiss the tip" onClick={dismiss}>
        <Icon name="close" />
      </button>
    </aside>
  );
}
