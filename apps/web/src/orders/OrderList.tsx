import { type CardId, FACTION_IDS, type Order, type OrderChanges, type Trigger } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { useAction } from '../net/use-action';
import { FactionName } from '../ui/Emblem';
import { ErrorLine } from '../ui/Message';
import { OrderRow } from './OrderRow';
import { nexusTriggers, type Orders } from './orders';

type Group = [key: string, heading: ReactNode, triggers: Trigger[]];

function groupsOf(triggers: Trigger[]): Group[] {
  const groups: Group[] = [
    ['table', 'The table', triggers.filter(({ owner, nexusCard }) => !owner && !nexusCard)],
    ...FACTION_IDS.map((id): Group => [id, <FactionName faction={id} />, triggers.filter(({ owner }) => owner === id)]),
    ...FACTION_IDS.map((id): Group => [
      `nexus-${id}`,
      <>
        <FactionName faction={id} /> Nexus card
      </>,
      nexusTriggers(triggers, id),
    ]),
  ];
  return groups.filter(([, , group]) => group.length > 0);
}

export function OrderList({
  orders,
  triggers,
  card,
}: {
  orders: Orders;
  triggers: Trigger[];
  card?: CardId;
}): ReactNode {
  const { error, run } = useAction();
  const change = (changes: OrderChanges): void => run(() => orders.change(changes));
  // What is done for the player by default, such as claiming charity, stays so.
  const setAll = (order: Order | null): void =>
    change(Object.fromEntries(triggers.map(({ id, default: usual }) => [id, usual === 'play' ? null : order])));
  const brief =
    orders.reactMs > 0
      ? 'gives you a few seconds, which you can extend'
      : 'passes at once at this table, so choose Ask and wait';
  return (
    <>
      <p className="muted">
        The game stops for you only at the moments that you choose. <em>Ask me</em> {brief}; <em>Play it</em> acts for
        you. Your orders are secret, so a pause never proves that you hold a card.
      </p>
      {triggers.length > 1 && (
        <div className="row even">
          <button type="button" onClick={() => setAll({ do: 'brief' })}>
            Ask me every time
          </button>
          <button type="button" onClick={() => setAll(null)}>
            Restore defaults
          </button>
        </div>
      )}
      <ErrorLine error={error} />
      {groupsOf(triggers).map(([key, heading, group]) => (
        <section key={key} className="order-group">
          <h3>{heading}</h3>
          <ul>
            {group.map((trigger) => (
              <OrderRow
                key={trigger.id}
                orders={orders}
                trigger={trigger}
                card={card}
                onChange={(order) => change({ [trigger.id]: order })}
              />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
