import type { ChatLine, Seat } from '@sietch/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { serverNow } from '../net/api';
import { Icon } from '../ui/Icon';

const PEEK_MS = 6000;

interface Props {
  /** The newest line that is unread. */
  line: ChatLine | undefined;
  seats: Seat[];
  onOpen: (line: ChatLine) => void;
}

function Bubble({ line, seats, onOpen }: Props & { line: ChatLine }): ReactNode {
  // What was said long ago is left to the unread mark.
  const [fresh, setFresh] = useState(() => serverNow() - Date.parse(line.at) < PEEK_MS);
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (held) return;
    const timer = setTimeout(() => setFresh(false), PEEK_MS);
    return () => clearTimeout(timer);
  }, [held]);
  const faction = seats.find(({ id }) => id === line.from)?.faction;
  return (
    fresh && (
      <button
        type="button"
        data-faction={faction}
        data-whispering={line.to !== null}
        onClick={() => onOpen(line)}
        onPointerEnter={() => setHeld(true)}
        onPointerLeave={() => setHeld(false)}
        onFocus={() => setHeld(true)}
        onBlur={() => setHeld(false)}
      >
        <span className="speaker">
          <Icon name={faction ?? 'chat'} />
          <bdi>{line.name}</bdi> {line.to === null ? 'says' : 'whispers'}
        </span>
        <span className="said" dir="auto">
          {line.text}
        </span>
      </button>
    )
  );
}

/** Shows a line for a moment over the table, wherever the player is looking. */
export function Peek({ line, ...rest }: Props): ReactNode {
  return createPortal(
    <div className="peek" aria-live="polite">
      {line && <Bubble key={line.n} line={line} {...rest} />}
    </div>,
    document.body,
  );
}
