import { findFrame, type PublicState, type View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { headlineOf } from '../forms/headline';
import { Deadline } from '../pace/Deadline';
import { Icon } from '../ui/Icon';
import { ErrorLine } from '../ui/Message';
import { factionList } from '../ui/words';
import { AnyForm } from './AnyForm';
import { Countdown } from './Countdown';
import { CONTROLS } from './kinds';
import { SENDING } from './lock';
import { useKeptFocus } from './use-kept-focus';
import type { Questions } from './use-question';

function Waiting({ table }: { table: PublicState }): ReactNode {
  const announced = findFrame(table, 'window')?.text;
  return (
    <section className="waiting" role="status">
      {announced && <p>{announced}</p>}
      <p className="muted">Waiting for {factionList(table.waitingFor) || 'the table'}…</p>
    </section>
  );
}

interface Props {
  game: View;
  questions: Questions;
  reactMs: number;
  /** Stands beside the title. */
  aside: ReactNode;
}

export function QuestionPanel({
  game,
  questions: { current, required, error, open },
  reactMs,
  aside,
}: Props): ReactNode {
  const heading = useKeptFocus(current?.prompt.id);
  if (!current) {
    return (
      <>
        <ErrorLine error={error} />
        {!game.public.result && <Waiting table={game.public} />}
      </>
    );
  }
  const { prompt } = current;
  const [head, rest] = headlineOf(prompt.title);
  const Controls = CONTROLS[prompt.kind] ?? AnyForm;
  return (
    <section
      className="question"
      aria-label="Question"
      data-prompt={prompt.id}
      data-kind={prompt.kind}
      data-required={prompt.required}
    >
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {head}
          {rest && <span className="title-rest">{rest}</span>}
        </h2>
        {aside}
        {!prompt.required && (
          <button type="button" className="quiet" aria-label="Not now" onClick={() => open(null)}>
            <Icon name="close" />
          </button>
        )}
      </header>
      {!prompt.required && required && <small>The table is waiting for you: {required.title}</small>}
      {prompt.expiresAt && <Countdown until={prompt.expiresAt} lengthMs={reactMs} />}
      {required?.deadline && <Deadline at={required.deadline} />}
      <ErrorLine error={error} />
      <p className="lock" role="status" data-sending={current.locked === SENDING}>
        {current.locked && <span>{current.locked}</span>}
      </p>
      <Controls key={prompt.id} game={game} {...current} />
    </section>
  );
}
