import { FACTIONS } from '@sietch/catalog';
import type { Seat } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Emblem } from '../ui/Emblem';
import { type Conversation, TABLE } from './conversations';
import { PresenceMark } from './Presence';
import type { Conversations } from './use-conversations';

/** With more than this many, a narrow panel has room for emblems alone. */
const NAMED = 3;

function labelOf({ id, name, faction, unread }: Conversation): string {
  const whom = id === TABLE ? name : `Whisper with ${name}${faction ? ` (${FACTIONS[faction].name})` : ''}`;
  return unread.length > 0 ? `${whom}, ${unread.length} unread` : whom;
}

export function ConversationTabs({ all, current, choose, seats }: Conversations & { seats: Seat[] }): ReactNode {
  return (
    <div className="conversations" role="group" aria-label="Conversations" data-crowded={all.length > NAMED}>
      {all.map((conversation) => {
        const { id, name, faction, unread } = conversation;
        const label = labelOf(conversation);
        return (
          <button
            key={id}
            type="button"
            aria-label={label}
            title={label}
            aria-pressed={id === current.id}
            onClick={() => choose(id)}
          >
            {faction && <Emblem faction={faction} />}
            <bdi>{name}</bdi>
            <PresenceMark seat={seats.find((seat) => seat.id === id)} />
            {unread.length > 0 && <span className="unread">{Math.min(unread.length, 99)}</span>}
          </button>
        );
      })}
    </div>
  );
}
