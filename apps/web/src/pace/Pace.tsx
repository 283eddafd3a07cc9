import type { ReactNode } from 'react';
import { useAction } from '../net/use-action';
import type { TableProps } from '../table/parts';
import { ErrorLine } from '../ui/Message';
import { AlertSettings } from './AlertSettings';
import { PaceRows } from './PaceRows';

export function Pace({ client, snapshot: { room, you } }: TableProps): ReactNode {
  const { error, run } = useAction();
  const host = room.seats.find((seat) => seat.host);
  const isHost = host?.id === you;
  return (
    <div className="pace stack loose">
      <section className="stack">
        <h3>For the whole table {!isHost && <small>only the host, {host?.name}, can change these</small>}</h3>
        <fieldset className="settings" disabled={!isHost}>
          <PaceRows room={room} onChange={(change) => run(() => client.post('changePace', change))} />
        </fieldset>
        <ErrorLine error={error} />
      </section>
      {you && <AlertSettings />}
    </div>
  );
}
