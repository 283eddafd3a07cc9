import { type ReactNode, useEffect, useRef } from 'react';
import { useAction } from '../net/use-action';
import type { TableProps } from '../table/parts';
import { Button } from '../ui/Button';
import { ErrorLine } from '../ui/Message';
import { Consequences } from './Consequences';
import { awaitsVoteOf, momentOf, undecided } from './offer';

export function UndoVote({ client, snapshot: { room, you } }: TableProps): ReactNode {
  const { busy, error, run } = useAction();
  const offer = room.undo;
  const box = useRef<HTMLElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [offer?.id]);
  if (!offer) return null;

  const isOwn = offer.by === you;
  const asker = room.seats.find(({ id }) => id === offer.by)?.name;
  const waiting = undecided(room).map(({ name }) => name);
  const isAsked = awaitsVoteOf(room, you);
  const whyNot = busy && 'Your answer is on its way.';
  const vote = (agree: boolean) => () => run(() => client.post('voteUndo', { offer: offer.id, agree }));
  const target =
    offer.to === 'phase' ? `the start of ${momentOf(offer)}` : `before ${isOwn ? 'your' : 'their'} last answer`;

  return (
    <section className="undo-vote" aria-label="Undo request" ref={box}>
      <h2>
        <span role="alert">
          {isOwn ? 'You ask' : `${asker} asks`} to go back to {target}
        </span>
      </h2>
      <Consequences point={offer} client={client} />
      {!isAsked && waiting.length > 0 && <p role="status">Waiting for {waiting.join(', ')}…</p>}
      <ErrorLine error={error} />
      {room.seats.some(({ id, bot }) => id === you && !bot) && (
        <div className="row even">
          <Button whyNot={whyNot} onClick={vote(false)}>
            {isOwn ? 'Withdraw' : 'Decline'}
          </Button>
          {/* Nobody is waited for once a bot has taken the last undecided seat. */}
          {(isAsked || waiting.length === 0) && (
            <Button className="primary" whyNot={whyNot} onClick={vote(true)}>
              {isAsked ? 'Agree' : 'Go back now'}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
