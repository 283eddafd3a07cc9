import { useRef, useState } from 'react';
import type { RoomClient } from '../net/room-client';
import { useAction } from '../net/use-action';
import { TABLE } from './conversations';

export interface Outgoing {
  key: number;
  conversation: string;
  text: string;
  /** How many lines had arrived when it was sent. */
  after: number;
}

export interface Outbox {
  /** By conversation, so that half a whisper cannot slip out to the table. */
  drafts: Record<string, string>;
  sending: Outgoing[];
  error: string | null;
  write: (conversation: string, text: string) => void;
  send: (conversation: string) => void;
}

/** Sends lines one after another, so that they keep their order. One that fails goes back into its draft. */
export function useOutbox(client: RoomClient): Outbox {
  const [drafts, setDrafts] = useState<Outbox['drafts']>({});
  const [sending, setSending] = useState<Outgoing[]>([]);
  const queue = useRef({ last: Promise.resolve(), length: 0 });
  const { error, run } = useAction();
  const write: Outbox['write'] = (conversation, text) => setDrafts((all) => ({ ...all, [conversation]: text }));

  const deliver = async ({ key, conversation, text }: Outgoing): Promise<void> => {
    try {
      await client.post('say', { text, to: conversation === TABLE ? null : conversation });
    } catch (failure) {
      setDrafts((all) => ({ ...all, [conversation]: `${all[conversation] ?? ''} ${text}`.trim() }));
      throw failure;
    } finally {
      setSending((all) => all.filter((line) => line.key !== key));
    }
  };

  const send: Outbox['send'] = (conversation) => {
    const text = drafts[conversation]?.trim();
    if (!text) return;
    const line = { key: queue.current.length++, conversation, text, after: client.getState().chat.length };
    write(conversation, '');
    setSending((all) => [...all, line]);
    const delivered = queue.current.last.then(() => deliver(line));
    queue.current.last = delivered.catch(() => undefined);
    run(() => delivered);
  };
  return { drafts, sending, error, write, send };
}
