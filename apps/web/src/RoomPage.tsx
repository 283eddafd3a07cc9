import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { Lobby } from './lobby/Lobby';
import { RoomClient } from './net/room-client';
import { Table } from './table/Table';
import { Message } from './ui/Message';

export function RoomPage({ code }: { code: string }): ReactNode {
  const [client] = useState(() => new RoomClient(code));
  const { snapshot, events, connected, closed } = useSyncExternalStore(client.subscribe, client.getState);
  useEffect(() => client.open(), [client]);

  if (closed) return <Message title="No table here">{closed}</Message>;
  if (!snapshot) return <Message title="Finding the table">Connecting to the server…</Message>;
  return (
    <>
      {snapshot.game ? (
        <Table client={client} snapshot={snapshot} game={snapshot.game} events={events} />
      ) : (
        <Lobby client={client} snapshot={snapshot} />
      )}
      {!connected && (
        <p className="offline" role="status">
          Connection lost. Reconnecting…
        </p>
      )}
    </>
  );
}
