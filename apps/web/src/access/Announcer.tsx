import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { seatLock } from '../question/lock';
import { ROUTINE } from '../table/log-runs';
import type { TableProps } from '../table/parts';

/** Quick bots can do more at once than anyone would listen to. */
const MOST_LINES = 10;

/**
 * Tells a screen reader what happens, and then that it is its user's move. It stands outside the table, since a live
 * region falls silent with the tab or the sheet that hides it.
 */
export function Announcer({ snapshot, events }: TableProps): ReactNode {
  // The first lines to arrive are history.
  const [known, setKnown] = useState<number>();
  const latest = events.at(-1)?.n;
  if (known === undefined && latest !== undefined) setKnown(latest);
  const news = events.filter(({ n, kind }) => n > (known ?? Infinity) && !ROUTINE.test(kind));
  const asked = !seatLock(snapshot) && snapshot.prompts.find(({ required }) => required);
  return createPortal(
    <div className="unseen" role="log" aria-live="polite" aria-label="Announcements">
      {news.slice(-MOST_LINES).map(({ n, text }) => (
        <p key={n}>{text}</p>
      ))}
      {asked && <p key={asked.id}>{asked.expiresAt ? 'You have a few seconds to react.' : 'It is your move.'}</p>}
    </div>,
    document.body,
  );
}
