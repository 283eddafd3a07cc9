import { FACTIONS } from '@sietch/catalog';
import type { Seat } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Emblem } from '../ui/Emblem';
import { TABLE } from './conversations';
import { PresenceMark } from './Presence';
import type { Conversations } from './use-conversations';

/** With more than this many, a narrow panel has room for emblems alone. */
const NAMED = 3;

export function ConversationTabs({ all, current, choose, seats }: Conversations & { seats: Seat[] }): ReactNode {
  return (
    <div className="conversations" role="group" aria-label="Conversations" data-crowded={all.length > NAMED}>
      {all.map(({ id, name, faction, unread }) => (
        <button key={id} type="button" title={name} aria-pressed={id === current.id} onClick={() => choose(id)}>
          {id !== TABLE && <span className="unseen">Whisper with</span>}
          {faction && <Emblem faction={faction} />}
          <bdi className={faction && all.length > NAMED ? 'unseen' : undefined}>{name}</bdi>
          {faction && <span className="unseen">({FACTIONS[faction].name})</span>}
          <PresenceMark seat={seats.find((seat) => seat.id === id)} />
          {unread.length > 0 && (
            <span className="unread">
              {unread.length} <span className="unseen">unread</span>
            </span>
          )}
        </button>
      ))}
    </div>
  );
}
