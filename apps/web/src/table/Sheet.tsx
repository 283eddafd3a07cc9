import { type ReactNode, Suspense } from 'react';
import { placesOf } from '../forms/places';
import { Hint } from '../learn/Hint';
import { CardTip } from '../orders/CardTip';
import type { Orders } from '../orders/orders';
import { QuestionPanel } from '../question/QuestionPanel';
import { StopAsking } from '../question/StopAsking';
import { offersChoice, type Question, type Questions } from '../question/use-question';
import { Recap } from '../stage/Recap';
import { reportsOf } from '../stage/reports';
import { Stage, STAGED } from '../stage/Stage';
import { Takings } from '../stage/Takings';
import { Icon } from '../ui/Icon';
import { useNarrow } from '../ui/use-narrow';
import { LogLine } from './Log';
import { NOTICES } from './notices';
import type { TableProps } from './parts';
import { useQuestionInView } from './use-question-in-view';

const TICKER_LINES = 2;

interface Props {
  table: TableProps;
  questions: Questions;
  orders: Orders | null;
  /** Changes with the question. */
  moment: string;
  folded: boolean;
  onFold: () => void;
}

/** What is happening now, and the question about it. A phone can fold it away. */
export function Sheet({ table: props, questions, orders, moment, folded, onFold }: Props): ReactNode {
  const {
    client,
    snapshot: { room },
    game,
    events,
  } = props;
  const table = game.public;
  const { current, required } = questions;
  const narrow = useNarrow();
  const sheet = useQuestionInView(moment);
  const reports = reportsOf(table, events);
  const crowded =
    current !== null &&
    (placesOf(current.form, current.draft).open.size > 0 || table.frames.some(({ kind }) => STAGED.includes(kind)));
  const roomFor = crowded ? 'none' : narrow && current ? 'own' : 'any';
  const aside = (asked: Question): ReactNode => {
    if (offersChoice(asked)) return <Hint key={asked.prompt.id} client={client} question={asked} />;
    return (
      orders && asked.prompt.kind === 'window' && <StopAsking table={table} orders={orders} locked={asked.locked} />
    );
  };

  return (
    <div className="sheet" id="question" tabIndex={0} ref={sheet}>
      <button type="button" className="fold narrow-only" aria-expanded={!folded} onClick={onFold}>
        <span className={folded ? undefined : 'unseen'}>
          {folded ? (current?.prompt.title ?? 'Show what is happening') : 'Hide'}
        </span>
        <Icon name="down" />
      </button>
      <div className="ticker" aria-hidden>
        {events.slice(narrow ? -TICKER_LINES : -2 * TICKER_LINES).map((event) => (
          <LogLine key={event.n} event={event} />
        ))}
      </div>
      {NOTICES.map((Notice, index) => (
        <Suspense key={index}>
          <Notice {...props} />
        </Suspense>
      ))}
      {orders && !table.result && required?.kind !== 'nexus-card.orders' && (
        <CardTip orders={orders} room={room.code} />
      )}
      {reports.length > 0 && !table.result && (
        <Recap key={reports[0]?.turn} game={game} reports={reports} roomFor={roomFor} />
      )}
      <Takings table={table} events={events} />
      <Stage game={game} seats={room.seats} events={events} questions={questions} />
      <QuestionPanel game={game} aside={current && aside(current)} questions={questions} reactMs={room.reactMs} />
    </div>
  );
}
