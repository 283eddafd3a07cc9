import { FACTIONS } from '@sietch/catalog';
import {
  type BodyOf,
  BotLevel,
  FactionId,
  type PostRouteName,
  FACTION_IDS,
  MAX_SEATS,
  READY_BOT_LEVELS,
  type Room,
  type Seat,
  type SeatId,
} from '@sietch/contracts';
import type { ReactNode } from 'react';
import { PresenceMark } from '../talk/Presence';
import { Button } from '../ui/Button';
import { Emblem } from '../ui/Emblem';
import { Icon } from '../ui/Icon';

export type Post = <Name extends PostRouteName>(name: Name, body: BodyOf<Name>, seat?: SeatId) => void;

function BotControls({ room, seat, post }: { room: Room; seat: Seat; post: Post }): ReactNode {
  const free = FACTION_IDS.filter((id) => id === seat.faction || room.seats.every(({ faction }) => faction !== id));
  return (
    <>
      <select
        aria-label={`Faction of ${seat.name}`}
        value={seat.faction ?? ''}
        onChange={(event) =>
          post('changeBot', { faction: FactionId.safeParse(event.target.value).data ?? null }, seat.id)
        }
      >
        <option value="">Random</option>
        {free.map((id) => (
          <option key={id} value={id}>
            {FACTIONS[id].name}
          </option>
        ))}
      </select>
      <select
        aria-label={`Level of ${seat.name}`}
        value={seat.bot ?? ''}
        onChange={(event) => post('changeBot', { level: BotLevel.parse(event.target.value) }, seat.id)}
      >
        {READY_BOT_LEVELS.map((level) => (
          <option key={level} value={level}>
            {level} bot
          </option>
        ))}
      </select>
    </>
  );
}

function status({ bot, host, ready }: Seat): string {
  if (bot) return `${bot} bot`;
  if (host) return 'host';
  return ready ? 'ready' : 'not ready';
}

interface Props {
  room: Room;
  you: SeatId | null;
  host: boolean;
  busy: boolean;
  post: Post;
  onAddBots: (count: number) => void;
}

export function Seats({ room, you, host, busy, post, onAddBots }: Props): ReactNode {
  const empty = MAX_SEATS - room.seats.length;
  return (
    <section className="panel stack">
      <h2>
        Seats <small>{`${room.seats.length} of ${MAX_SEATS}`}</small>
      </h2>
      <ul className="seats" aria-label="Seats">
        {room.seats.map((seat) => (
          <li key={seat.id} data-editable={host && !!seat.bot}>
            {seat.faction ? (
              <Emblem faction={seat.faction} />
            ) : (
              <span className="emblem" aria-hidden>
                ?
              </span>
            )}
            <span className="seat-name">
              <bdi>{seat.name}</bdi>
              <small>
                {seat.faction ? FACTIONS[seat.faction].name : 'Random faction'}
                {seat.id === you && ' · you'}
              </small>
            </span>
            <PresenceMark seat={seat} />
            {host && seat.bot ? (
              <BotControls room={room} seat={seat} post={post} />
            ) : (
              <span className="tag" data-good={seat.ready || seat.host}>
                {status(seat)}
              </span>
            )}
            {host && !seat.host && (
              <button
                type="button"
                className="quiet"
                aria-label={`Remove ${seat.name}`}
                onClick={() => post('removeSeat', {}, seat.id)}
              >
                <Icon name="close" />
              </button>
            )}
          </li>
        ))}
      </ul>
      {host && empty > 0 && (
        <div className="row even">
          <Button whyNot={busy && 'One moment…'} onClick={() => onAddBots(1)}>
            Add a bot
          </Button>
          <Button whyNot={busy && 'One moment…'} onClick={() => onAddBots(empty)}>
            Fill with bots
          </Button>
        </div>
      )}
    </section>
  );
}
