import type { Presence, Seat } from '@sietch/contracts';
import { type Context, createContext, type ReactNode, use } from 'react';
import { Icon } from '../ui/Icon';

/** Null while this page is itself cut off, and cannot know. */
export const Present: Context<Presence | null> = createContext<Presence | null>(null);

/** A full dot for a person who is connected, and a ring for one who is not. */
export function PresenceMark({ seat }: { seat: Pick<Seat, 'id' | 'bot'> | undefined }): ReactNode {
  const presence = use(Present);
  if (!presence || !seat || seat.bot) return null;
  const here = presence.seats.includes(seat.id);
  const label = here ? 'connected' : 'away';
  return <span className="presence" role="img" aria-label={label} title={label} data-here={here} />;
}

export function Spectators(): ReactNode {
  const count = use(Present)?.spectators ?? 0;
  const label = `${count} watching`;
  return (
    count > 0 && (
      <span className="tag spectators" role="img" aria-label={label} title={label}>
        <Icon name="eye" /> {count}
        <span> watching</span>
      </span>
    )
  );
}
