import { CARDS, isWorthless } from '@sietch/catalog';
import { type CardId, MAX_STAKE, type Order, type Trigger } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Segmented } from '../ui/Segmented';
import { Stepper } from '../ui/Stepper';
import { type Orders, standing } from './orders';

interface Props {
  orders: Orders;
  trigger: Trigger;
  /** The card that a `play` order names. */
  card?: CardId;
  onChange: (order: Order | null) => void;
}

/** A play's effect, with the card that it takes where the list is not already about one card. */
function describe({ label, cards }: Trigger['plays'][number], about: CardId | undefined): string {
  const card = cards.find((id) => !isWorthless(id)) ?? cards[0];
  return card && !about ? `${CARDS[card].name}: ${label}` : label;
}

export function OrderRow({ orders, trigger, card, onChange }: Props): ReactNode {
  const order = orders.given[trigger.id];
  const plays = trigger.plays.filter(({ cards }) => !card || cards.includes(card));
  const named = order?.do === 'play' ? order.card : undefined;
  const stake = plays.find((play) => play.stake)?.stake;
  const now = standing(orders, trigger);
  return (
    <li className="order" aria-label={trigger.label}>
      <p>
        {trigger.label}{' '}
        <small>
          {plays.map((play) => describe(play, card)).join(', or ')}
          {named && named !== card && ` (set to play ${CARDS[named].name})`}
        </small>
      </p>
      <Segmented<typeof now>
        label="Order"
        options={[
          ['pass', 'Pass'],
          ...(trigger.default === 'aimed' ? [['aimed', 'Ask if aimed at me'] as const] : []),
          ['brief', 'Ask me'],
          ['ask', 'Ask and wait'],
          ['play', trigger.nexusCard || plays.some(({ cards }) => cards.length > 0) ? 'Play it' : 'Do it'],
        ]}
        value={now}
        onChange={(wanted) => {
          if (wanted === 'aimed' || wanted === trigger.default) onChange(null);
          else onChange(wanted === 'play' ? { do: wanted, card } : { do: wanted });
        }}
      />
      {order?.do === 'play' && (trigger.aimed || trigger.owner) && (
        <Segmented
          label="When"
          options={[
            [false, trigger.aimed ? 'If aimed at my side' : 'Not against my ally'],
            [true, 'Always'],
          ]}
          value={order.always ?? false}
          onChange={(always) => onChange({ ...order, always })}
        />
      )}
      {order?.do === 'play' && stake && (
        <div className="slot">
          <small>At least</small>
          <Stepper
            label={stake}
            value={order.atLeast ?? 0}
            min={0}
            max={MAX_STAKE}
            onChange={(atLeast) => onChange({ ...order, atLeast })}
          />
          <span>{stake}</span>
        </div>
      )}
    </li>
  );
}
