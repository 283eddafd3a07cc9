import { ABSENT_AFTER_MS, type Seat, standingCall, whyNotGiveToBot, whyNotReplaceHost } from '@sietch/contracts';
import { type ReactNode, use, useState } from 'react';
import { useAction } from '../net/use-action';
import { useNow } from '../net/use-now';
import { Show, type TableProps } from '../table/parts';
import { Present } from '../talk/Presence';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { ErrorLine } from '../ui/Message';
import { SEATS_ENTRY } from './entries';

function Notice({ children }: { children: ReactNode }): ReactNode {
  return <div className="seat-notice">{children}</div>;
}

/** The next step about a person whom the table is waiting for in vain. */
function Missing({ seat, me, client, game: { public: table } }: TableProps & { seat: Seat; me: Seat }): ReactNode {
  const { busy, error, run } = useAction();
  const show = use(Show);
  const now = useNow();
  const isCalled = standingCall(seat, table) !== null;
  const whyNot = (seat.host ? whyNotReplaceHost : whyNotGiveToBot)(seat, table, now);
  const step = (label: string, name: 'call' | 'giveToBot' | 'replaceHost'): ReactNode => (
    <Button whyNot={busy && 'One moment…'} onClick={() => run(() => client.post(name, {}, seat.id))}>
      {label}
    </Button>
  );
  const details = <Button onClick={() => show(SEATS_ENTRY.name)}>Seats</Button>;
  const next =
    seat.host && !me.bot ? step('Become host', 'replaceHost') : me.host ? step('Give to a bot', 'giveToBot') : details;
  return (
    <Notice>
      <p>{isCalled ? (whyNot ?? `${seat.name} has not answered the call.`) : `${seat.name} is not connected.`}</p>
      {!isCalled ? step('Call', 'call') : whyNot ? details : next}
      <ErrorLine error={error} />
    </Notice>
  );
}

function OwnSeat({ me, client, snapshot: { room }, game }: TableProps & { me: Seat }): ReactNode {
  const { busy, error, run } = useAction();
  const call = standingCall(me, game.public);
  const caller = room.seats.find(({ id }) => id === call?.by)?.name;
  const comeBack = (): void => run(() => client.post('comeBack', {}));
  const answer = (
    <>
      <Button className="primary" whyNot={busy && 'One moment…'} onClick={comeBack}>
        {me.bot ? 'Take my seat back' : 'I am here'}
      </Button>
      <ErrorLine error={error} />
    </>
  );
  if (me.bot) {
    return (
      <Notice>
        <p role="status">
          A bot is playing your seat.{call && ` ${caller} has called you, and the seat may go to a newcomer.`}
        </p>
        {answer}
      </Notice>
    );
  }
  return (
    call &&
    !room.paused && (
      <Dialog title="Are you still there?" onClose={comeBack}>
        <div className="stack seat-dialog">
          <p>
            <bdi>{caller}</bdi> is asking for you. After {ABSENT_AFTER_MS.bot / 60_000} minutes without an answer, a bot
            may be given your seat until you return.
          </p>
          {answer}
        </div>
      </Dialog>
    )
  );
}

/** What needs doing about the viewer's own seat, or about one that holds the table up. */
export function SeatNotice(props: TableProps): ReactNode {
  const { room, you } = props.snapshot;
  const table = props.game.public;
  const present = use(Present)?.seats;
  const [wasSeated] = useState(you !== null);
  const me = room.seats.find(({ id }) => id === you);
  if (!me) {
    return (
      wasSeated && (
        <Notice>
          <p role="alert">This device no longer has the seat. You are watching as a spectator.</p>
        </Notice>
      )
    );
  }
  if (room.status !== 'playing') return null;
  const isMissing = (seat: Seat): boolean => {
    if (seat === me || seat.bot) return false;
    const isAwaited = table.waitingFor.some((faction) => faction === seat.faction);
    // A reaction window names everyone who could react, so only a short list means that the game is held up.
    const isGone = table.waitingFor.length <= 2 && present?.includes(seat.id) === false;
    return standingCall(seat, table)
      ? isAwaited || seat.host
      : isAwaited && isGone && !props.snapshot.prompts.some(({ required }) => required);
  };
  return (
    <>
      <OwnSeat {...props} me={me} />
      {room.seats.filter(isMissing).map((seat) => (
        <Missing key={seat.id} {...props} seat={seat} me={me} />
      ))}
    </>
  );
}
