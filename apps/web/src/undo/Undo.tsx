import type { UndoPoint, UndoTarget } from '@sietch/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import { useAction } from '../net/use-action';
import type { MenuProps } from '../table/parts';
import { Button } from '../ui/Button';
import { ErrorLine } from '../ui/Message';
import { Consequences } from './Consequences';
import { momentOf } from './offer';

const TITLES: Record<UndoTarget, string> = { answer: 'Before your last answer', phase: 'The start of the phase' };

/** Bots may move several times a second, and each move can change the points. */
const REFRESH_MS = 400;

function usePoints({ client, snapshot: { version } }: MenuProps): { points?: UndoPoint[]; error?: string } {
  const [read, setRead] = useState<{ version: number; points?: UndoPoint[]; error?: string }>({ version: 0 });
  const isStale = read.version !== version;
  useEffect(() => {
    if (!isStale) return;
    const refresh = (): void => {
      const seen = client.getState().snapshot?.version ?? 0;
      client.get('undoPoints').then(
        ({ points }) => setRead({ version: seen, points }),
        (failure: Error) => setRead({ version: seen, error: failure.message }),
      );
    };
    const timer = setTimeout(refresh, read.version === 0 ? 0 : REFRESH_MS);
    return () => clearTimeout(timer);
  }, [client, isStale, read]);
  return read;
}

export function Undo(props: MenuProps): ReactNode {
  const { client, snapshot, close } = props;
  const { room, you } = snapshot;
  const { points, error: unread } = usePoints(props);
  const { busy, error, run } = useAction();
  const alone = room.seats.every(({ id, bot }) => bot || id === you);
  const whyNot =
    (room.seats.some(({ id, bot }) => id === you && bot) && 'A bot is playing your seat.') ||
    (room.undo && 'The table is already deciding on an undo.') ||
    (busy && 'Your request is on its way.');
  const ask = ({ to, after, secretsSeen }: UndoPoint): void =>
    run(() => client.post('askUndo', { to, after, secretsSeen }).then(close));

  return (
    <>
      <p className="muted">
        {alone ? 'The bots have no say.' : 'Every person at the table has to agree.'} All that anyone has done since is
        taken back.
      </p>
      <ErrorLine error={error ?? unread ?? null} />
      {points?.length === 0 && <p>There is nothing to take back yet.</p>}
      {points?.map((point) => (
        <section key={point.to} className="undo-point" aria-label={TITLES[point.to]}>
          <h3>
            {TITLES[point.to]} <small>{momentOf(point)}</small>
          </h3>
          <Consequences point={point} client={client} />
          <Button className={point === points[0] ? 'primary' : undefined} whyNot={whyNot} onClick={() => ask(point)}>
            {alone ? 'Go back' : 'Ask to go back'}
          </Button>
        </section>
      ))}
    </>
  );
}
