import { FACTIONS, leadersOf } from '@sietch/catalog';
import { FACTION_IDS, type FactionId, type Room, type Seat } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { LeaderFace } from '../art/faces';
import { Advantages } from '../ui/Advantages';
import { Button } from '../ui/Button';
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
            <Button
              key={faction}
              data-faction={faction}
              aria-pressed={mine}
              whyNot={taken && 'Another seat has taken this faction.'}
              onClick={() => onPick(mine ? null : faction)}
            >
              <Emblem faction={faction} />
              {FACTIONS[faction].name}
              {taken && <small>taken</small>}
            </Button>
          );
        })}
      </div>
      {me.faction ? (
        <>
          <div className="card-row">
            {leadersOf(me.faction).map((id) => (
              <LeaderFace key={id} id={id} />
            ))}
          </div>
          <Advantages faction={me.faction} mode={room.rules.mode} />
        </>
      ) : (
        <p className="muted">Pick one to read its powers, or be dealt one when the game starts.</p>
      )}
    </section>
  );
}
