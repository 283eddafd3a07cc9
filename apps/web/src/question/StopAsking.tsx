import { findFrame, type PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { useAction } from '../net/use-action';
import type { Orders } from '../orders/orders';
import { Button } from '../ui/Button';
import { ErrorLine } from '../ui/Message';

interface Props {
  table: PublicState;
  orders: Orders;
  locked: string | null;
}

/** Passes in this window and in all of its kind. Any seat may give that order, so it tells of no card. */
export function StopAsking({ table, orders, locked }: Props): ReactNode {
  const { error, run } = useAction();
  const trigger = findFrame(table, 'window')?.trigger;
  return (
    trigger && (
      <>
        <Button
          className="quiet hint-button"
          title="Sets your standing order for this moment to Pass"
          whyNot={locked}
          onClick={() => run(() => orders.change({ [trigger]: { do: 'pass' } }))}
        >
          Always pass
        </Button>
        <div className="hint">
          <ErrorLine error={error} />
        </div>
      </>
    )
  );
}
