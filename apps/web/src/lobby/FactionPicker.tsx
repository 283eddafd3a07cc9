import { FACTIONS, leadersOf } from '@sietch/catalog';
import { CLASSIC_FACTIONS, FACTION_IDS, type FactionId, type Room, type Seat } from '@sietch/contracts';
import { Fragment, type ReactNode } from 'react';
import { LeaderFace } from '../art/faces';
import { Advantages } from '../ui/Advantages';
import { Button } from '../ui/Button';
import { Emblem } from '../ui/Emblem';

interface Props {
  room: Room;
  me: Seat;
  onPick: (faction: FactionId | null) => void;
}

const CLASSIC: readonly FactionId[] = CLASSIC_FACTIONS;
const GROUPS = {
  'The classic six': CLASSIC,
  'From the expansions': FACTION_IDS.filter((faction) => !CLASSIC.includes(faction)),
};

export function FactionPicker({ room, me, onPick }: Props): ReactNode {
  return (
    <section className="panel stack">
      <h2>Your faction</h2>
      <div className="faction-picker">
        {Object.entries(GROUPS).map(([title, factions]) => (
          <Fragment key={title}>
            <h3 className="label">{title}</h3>
            {factions.map((faction) => {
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
          </Fragment>
        ))}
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
