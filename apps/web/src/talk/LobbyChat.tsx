import type { Snapshot } from '@sietch/contracts';
import type { ReactNode } from 'react';
import type { RoomClient } from '../net/room-client';
import { Chat } from './Chat';
import { Spectators } from './Presence';
import { useConversations } from './use-conversations';

export function LobbyChat({ client, snapshot }: { client: RoomClient; snapshot: Snapshot }): ReactNode {
  const conversations = useConversations(client, snapshot, true);
  return (
    <section className="panel stack lobby-chat">
      <h2>
        Chat <Spectators />
      </h2>
      <Chat client={client} snapshot={snapshot} conversations={conversations} />
    </section>
  );
}
