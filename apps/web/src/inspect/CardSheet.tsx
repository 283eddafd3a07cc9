import { CARDS, WORTHLESS_POWERS } from '@sietch/catalog';
import type { CardId, Mode, Prompt } from '@sietch/contracts';
import type { ReactNode } from 'react';
import type { Draft } from '../forms/draft';
import { follow } from '../forms/refs';
import { OrderList } from '../orders/OrderList';
import { type Orders, triggersFor } from '../orders/orders';
import { usesOf } from '../question/card-uses';
import { CardFace } from '../ui/CardFace';

interface Props {
  card: CardId;
  mode: Mode;
  withChoam?: boolean;
  optional: Prompt[];
  orders: Orders | null;
  onUse: (prompt: Prompt, draft: Draft) => void;
}

export function CardSheet({ card, mode, withChoam, optional, orders, onUse }: Props): ReactNode {
  const { text, advanced, copies } = CARDS[card];
  const triggers = orders?.hand.includes(card) ? triggersFor(orders.triggers, card) : [];
  return (
    <>
      <div className="card-sheet">
        <CardFace card={card} />
        <div className="stack tight">
          <p>{text}</p>
          {mode === 'advanced' && advanced && <p>{advanced}</p>}
          {withChoam && card in WORTHLESS_POWERS && (
            <p>CHOAM may discard it for 2 spice, or to {WORTHLESS_POWERS[card]}.</p>
          )}
          <small>{copies > 0 ? `${copies} in the base deck` : 'From an expansion'}</small>
        </div>
      </div>
      {usesOf(card, optional).map(({ prompt, trail }) => (
        <button key={prompt.id} type="button" className="primary" onClick={() => onUse(prompt, follow(trail, {}))}>
          {prompt.title}
        </button>
      ))}
      {orders && triggers.length > 0 && (
        <>
          <h3>When to use it</h3>
          <OrderList orders={orders} triggers={triggers} card={card} />
        </>
      )}
    </>
  );
}
