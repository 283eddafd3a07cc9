import { FACTIONS } from '@sietch/catalog';
import {
  ABSENT_AFTER_MS,
  durationText,
  type Position,
  type Seat,
  standingCall,
  whyNotCall,
  whyNotGiveToBot,
  whyNotOffer,
  whyNotReplaceHost,
} from '@sietch/contracts';
import { type ReactNode, useState } from 'react';
import { useAction } from '../net/use-action';
import { useNow } from '../net/use-now';
import type { MenuProps } from '../table/parts';
import { PresenceMark } from '../talk/Presence';
import { Button } from '../ui/Button';
import { Emblem } from '../ui/Emblem';
import { ErrorLine } from '../ui/Message';
import { PassLink } from './PassLink';

function stateOf(seat: Seat, position: Position): string[] {
  const player = seat.away ? 'a bot stands in' : seat.bot && `${seat.bot} bot`;
  return [seat.host && 'host', player, standingCall(seat, position) && 'called'].filter(
    (word) => typeof word === 'string',
  );
}

function SeatRow({
  seat,
  me,
  client,
  snapshot: { room },
  game,
  close,
}: MenuProps & { seat: Seat; me: Seat }): ReactNode {
  const { busy, error, run } = useAction();
  const now = useNow();
  const [pass, setPass] = useState<string | null>(null);
  const table = game.public;
  const isOwn = seat === me;
  const isOffered = !!seat.offeredUntil && Date.parse(seat.offeredUntil) > now;
  const action = (label: string, whyNot: string | null, work: () => Promise<unknown>): ReactNode => (
    <Button whyNot={whyNot ?? (busy && 'One moment…')} onClick={() => run(work)}>
      {label}
    </Button>
  );
  const post = (name: 'call' | 'giveToBot' | 'withdrawOffer' | 'comeBack' | 'replaceHost') => () =>
    client.post(name, {}, seat.id);
  const offer = async (): Promise<void> => setPass((await client.makePass('offer', seat.id)).pass);

  return (
    <li aria-label={seat.name}>
      {seat.faction && <Emblem faction={seat.faction} />}
      <span className="seat-name">
        <span>
          <bdi>{seat.name}</bdi> <PresenceMark seat={seat} />
        </span>
        <small>
          {[seat.faction && FACTIONS[seat.faction].name, ...(isOwn ? ['you'] : []), ...stateOf(seat, table)].join(
            ' · ',
          )}
        </small>
      </span>
      <div className="seat-actions">
        {isOwn &&
          action(seat.bot ? 'Take my seat back' : 'Hand my seat to a bot', null, () =>
            post(seat.bot ? 'comeBack' : 'giveToBot')().then(close),
          )}
        {!isOwn && (!seat.bot || seat.away) && action('Call', whyNotCall(seat, table), post('call'))}
        {!isOwn &&
          seat.host &&
          !me.bot &&
          action('Become host', whyNotReplaceHost(seat, table, now), post('replaceHost'))}
        {!isOwn &&
          me.host &&
          !seat.bot &&
          action('Give to a bot', whyNotGiveToBot(seat, table, now), post('giveToBot'))}
        {(isOwn || me.host) &&
          seat.bot &&
          (isOffered
            ? action('Revoke the offer', null, post('withdrawOffer'))
            : action('Offer to a newcomer', isOwn ? null : whyNotOffer(seat, table, room, now), offer))}
      </div>
      {isOffered && pass && (
        <div className="stack">
          <p>
            Whoever opens this link takes the seat for good, with its cards and secrets. It works once, within a day.
          </p>
          <PassLink code={room.code} kind="newcomer" pass={pass} />
        </div>
      )}
      <ErrorLine error={error} />
    </li>
  );
}

/** Who plays each seat, and what the viewer can do about it. */
export function TableSeats(props: MenuProps): ReactNode {
  const { room, you } = props.snapshot;
  const me = room.seats.find(({ id }) => id === you);
  if (!me) return null;
  return (
    <div className="stack seat-dialog">
      <ul className="seat-rows">
        {[me, ...room.seats.filter((seat) => seat !== me)].map((seat) => (
          <SeatRow key={seat.id} {...props} seat={seat} me={me} />
        ))}
      </ul>
      <small>
        Call someone who keeps the table waiting. After {durationText(ABSENT_AFTER_MS.bot)} without an answer, the host
        may give their seat to a bot until they return, and after{' '}
        {durationText(Math.max(ABSENT_AFTER_MS.newcomer, room.clockMs))} to a newcomer. Anyone may replace a host who
        does not answer.
      </small>
    </div>
  );
}
