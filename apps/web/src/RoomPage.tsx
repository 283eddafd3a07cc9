import { standingEvents } from '@sietch/contracts';
import { lazy, type ReactNode, Suspense, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { RoomClient } from './net/room-client';
import { useWantsReplay } from './route';
import { Present } from './talk/Presence';
import { Message } from './ui/Message';

const Lobby = lazy(async () => ({ default: (await import('./lobby/Lobby')).Lobby }));
const Replay = lazy(async () => ({ default: (await import('./afterwards/Replay')).Replay }));
const Table = lazy(async () => ({ default: (await import('./table/Table')).Table }));

export function RoomPage({ code }: { code: string }): ReactNode {
  const [client] = useState(() => new RoomClient(code));
  const { snapshot, events, presence, connected, closed } = useSyncExternalStore(client.subscribe, client.getState);
  const wantsReplay = useWantsReplay();
  useEffect(() => client.open(), [client]);
  const standing = useMemo(() => standingEvents(events), [events]);

  if (closed) return <Message title="No table here">{closed}</Message>;
  if (!snapshot) return <Message title="Finding the table">Connecting to the server…</Message>;
  const notice = connected
    ? snapshot.room.paused && "The server's operator has paused this room."
    : 'Connection lost. Reconnecting…';
  return (
    <Present value={connected ? presence : null}>
      <Suspense fallback={<Message title="Laying the table">One moment…</Message>}>
        {wantsReplay && snapshot.room.status === 'finished' ? (
          <Replay client={client} snapshot={snapshot} />
        ) : snapshot.game ? (
          <Table client={client} snapshot={snapshot} game={snapshot.game} events={standing} />
        ) : (
          <Lobby client={client} snapshot={snapshot} />
        )}
      </Suspense>
      {notice && (
        <p className="offline" role="status">
          {notice}
        </p>
      )}
    </Present>
  );
}
