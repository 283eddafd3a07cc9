import { type Snapshot, standingCall } from '@sietch/contracts';
import { type ReactNode, useEffect, useRef } from 'react';
import { recall } from '../net/storage';
import type { TableProps } from '../table/parts';
import { awaitsVoteOf } from '../undo/offer';
import { chime, prepareChime } from './chime';
import { mayNotify, notify } from './notifications';

/** Somebody who touched the page this lately is following it, and needs no call. */
const ATTENTION_MS = 4000;

interface Call {
  id: string;
  title: string;
  body: string;
}

function callIn({ room, you, game, prompts }: Snapshot): Call | null {
  const me = room.seats.find(({ id }) => id === you);
  const called = me && game && !room.paused && standingCall(me, game.public);
  if (called) return { id: called.at, title: 'You are called', body: 'The table asks whether you are still there.' };
  if (room.paused || me?.bot) return null;
  if (room.undo && awaitsVoteOf(room, you)) {
    return { id: `undo-${room.undo.id}`, title: 'Your vote', body: 'The table asks whether you agree to an undo.' };
  }
  const prompt = prompts.find(({ required }) => required);
  return prompt ? { id: prompt.id, title: 'Your move', body: prompt.title } : null;
}

/** Calls a person back when the table waits for them: by the tab's title, a chime and a notification. */
export function TurnAlerts({ snapshot }: TableProps): ReactNode {
  const { code } = snapshot.room;
  const { id, title, body } = callIn(snapshot) ?? {};
  const touchedAt = useRef(0);

  useEffect(() => {
    const stop = new AbortController();
    const touched = (): void => {
      touchedAt.current = Date.now();
      if (recall('sound') && navigator.userActivation?.isActive !== false) prepareChime();
    };
    for (const type of ['click', 'keydown']) addEventListener(type, touched, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, []);

  useEffect(() => {
    if (!title || !body) return;
    const usual = document.title;
    document.title = `● ${title} · Sietch`;
    const away = !document.hasFocus();
    if (recall('sound') && (away || Date.now() - touchedAt.current > ATTENTION_MS)) chime();
    const takeDown = away && recall('notify') && mayNotify() ? notify(code, `${title} · Sietch`, body) : undefined;
    return () => {
      document.title = usual;
      takeDown?.();
    };
  }, [code, id, title, body]);

  return null;
}
