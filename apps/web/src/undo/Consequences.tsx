import type { UndoPoint } from '@sietch/contracts';
import type { ReactNode } from 'react';
import type { RoomClient } from '../net/room-client';
import { Icon } from '../ui/Icon';
import { plural } from '../ui/words';
import { playSince } from './standing';

const SHOWN_LINES = 3;

/** What going back to a point would cost. */
export function Consequences({ point, client }: { point: UndoPoint; client: RoomClient }): ReactNode {
  const lost = playSince(client.getState().events, point.after);
  return (
    <>
      {lost.length === 0 ? (
        <p className="muted">The table has seen nothing happen since.</p>
      ) : (
        <ul className="undone" aria-label="What is taken back">
          <li className="label" aria-hidden>
            Taken back
          </li>
          {lost.slice(0, SHOWN_LINES).map(({ n, text }) => (
            <li key={n}>{text}</li>
          ))}
          {lost.length > SHOWN_LINES && <li>…and {plural(lost.length - SHOWN_LINES, 'more line')} of the log.</li>}
        </ul>
      )}
      {point.secretsSeen && (
        <p className="undo-warning">
          <Icon name="eye" />
          <span>
            <strong>Secrets have been seen since.</strong> Nobody will forget them, and the cards will come in the same
            order.
          </span>
        </p>
      )}
    </>
  );
}
