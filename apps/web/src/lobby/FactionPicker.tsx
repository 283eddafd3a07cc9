import { FACTIONS } from '@sietch/catalog';
import { FACTION_IDS, type FactionId, type Room, type Seat } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Advantages } from '../ui/Advantages';
import { Emblem } from '../ui/Emblem';

interface Props {
  room: Room;
  me: Seat;
  onPick: (faction: FactionId | null) => void;
}

export function FactionPicker({ room, me, onPick }: Props): ReactNode {
  return (
    <section className="panel stack">
      <h2>Your faction</h2>
      <div className="faction-picker">
        {FACTION_IDS.map((faction) => {
          const mine = faction === me.faction;
          const taken = !mine && room.seats.some((seat) => seat.faction === faction);
          return (
            <button
              key={faction}
              type="button"
              aria-pressed={mine}
              disabled={taken}
              onClick={() => onPick(mine ? null : faction)}
            >
              <Emblem faction={faction} />
              {FACTIONS[faction].name}
              {taken && <small>taken</small>}
            </button>
          );
        })}
      </div>
      {me.faction ? (
        <Advantages faction={me.faction} mode={room.rules.mode} />
      ) : (
        <p className="muted">Pick one to read its powers, or be dealt one when the game starts.</p>
      )}
    </section>
  );
}
