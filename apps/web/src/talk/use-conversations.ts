import type { Snapshot } from '@sietch/contracts';
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import type { RoomClient } from '../net/room-client';
import { recall, remember } from '../net/storage';
import { type Conversation, conversationsOf, TABLE } from './conversations';

const KEPT_READERS = 50;

export interface Conversations {
  all: Conversation[];
  current: Conversation;
  choose: (id: string) => void;
}

function onVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** The chosen conversation counts as read while it is `shown` in a page that is in view. */
export function useConversations(client: RoomClient, { room, you }: Snapshot, shown: boolean): Conversations {
  const chat = useSyncExternalStore(client.subscribe, () => client.getState().chat);
  const inView = useSyncExternalStore(onVisibility, () => !document.hidden) && shown;
  const reader = `${room.code}:${you}`;
  const [read, setRead] = useState(() => recall('read').find((marks) => marks.reader === reader)?.upTo ?? {});
  const [chosen, choose] = useState(TABLE);

  const all = useMemo(() => conversationsOf(chat, room.seats, you, read), [chat, room.seats, you, read]);
  const current = all.find(({ id }) => id === chosen) ?? all[0];
  const newest = current.unread.at(-1)?.n;
  if (inView && newest) setRead({ ...read, [current.id]: newest });

  useEffect(() => {
    const others = recall('read').filter((marks) => marks.reader !== reader);
    remember('read', [{ reader, upTo: read }, ...others].slice(0, KEPT_READERS));
  }, [reader, read]);
  return { all, current, choose };
}
