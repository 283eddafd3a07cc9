import type { Prompt } from '@sietch/contracts';
import { type ReactNode, Suspense, useState } from 'react';
import { courseOf } from '../forms/course';
import type { Draft } from '../forms/draft';
import { placesOf } from '../forms/places';
import { Inspector } from '../inspect/Inspector';
import { RaceLine } from '../inspect/Race';
import { Inspect, type Subject } from '../inspect/subject';
import { Hint } from '../learn/Hint';
import { Board } from '../map/Board';
import { CardTip } from '../orders/CardTip';
import { type Orders, usableTriggers } from '../orders/orders';
import { Optional } from '../question/Optional';
import { QuestionPanel } from '../question/QuestionPanel';
import { StopAsking } from '../question/StopAsking';
import { offersChoice, type Question, useQuestions } from '../question/use-question';
import { LastBattle } from '../stage/BattleStage';
import { Recap } from '../stage/Recap';
import { reportsOf } from '../stage/reports';
import { Stage, STAGED } from '../stage/Stage';
import { Takings } from '../stage/Takings';
import { Icon } from '../ui/Icon';
import { Decks } from './Decks';
import { DukeVidal } from './DukeVidal';
import { Hand } from './Hand';
import { LogLine } from './Log';
import { ModulePieces } from './ModulePieces';
import { NOTICES } from './notices';
import { Show, type TableProps } from './parts';
import { handLimitOf } from './reading';
import { Secrets } from './Secrets';
import { SidePanels } from './SidePanels';
import { Standings } from './Standings';
import { TableMenu } from './TableMenu';
import { Tabs } from './Tabs';
import { TopBar } from './TopBar';
import { useLayout } from './use-layout';
import { useQuestionInView } from './use-question-in-view';

const TICKER_LINES = 2;

export function Table(props: TableProps): ReactNode {
  const { client, snapshot, game, events } = props;
  const { room, you, triggers: declared } = snapshot;
  const { public: table, private: own } = game;
  const triggers = usableTriggers(declared, game);
  const questions = useQuestions(client, snapshot);
  const { current, required, optional } = questions;
  const layout = useLayout(props);
  const { narrow, tab } = layout;
  const [subject, setSubject] = useState<Subject | null>(null);
  // Remembered by question, so that the next one opens the sheet again.
  const [foldedAt, setFoldedAt] = useState<string | null>(null);
  const moment = current?.prompt.id ?? 'waiting';
  const folded = foldedAt === moment;

  const sheet = useQuestionInView(moment);

  const places = placesOf(current?.form ?? [], current?.draft ?? {});
  const course = courseOf(current?.form ?? [], current?.draft ?? {});
  const orders: Orders | null = own && {
    triggers,
    given: own.orders,
    hand: own.hand,
    nexusCard: own.nexusCard,
    reactMs: room.reactMs,
    change: (changes) => client.post('orders', { orders: changes }),
  };
  const reports = reportsOf(table, events);
  const crowded = current !== null && (places.open.size > 0 || table.frames.some(({ kind }) => STAGED.includes(kind)));
  const roomFor = crowded ? 'none' : narrow && current ? 'own' : 'any';
  const hand = own && (
    <Hand own={own} limit={handLimitOf(game.public, own.faction)} optional={optional} triggers={triggers} />
  );
  const shelves = (
    <div className="shelves">
      <Decks table={table} />
      <DukeVidal table={table} />
      <ModulePieces game={game} />
    </div>
  );
  const aside = (asked: Question): ReactNode => {
    if (offersChoice(asked)) return <Hint key={asked.prompt.id} client={client} question={asked} />;
    return (
      orders && asked.prompt.kind === 'window' && <StopAsking table={table} orders={orders} locked={asked.locked} />
    );
  };
  const bringForward = (prompt: Prompt, draft?: Draft): void => {
    questions.open(prompt, draft);
    setSubject(null);
    setFoldedAt(null);
  };

  return (
    <Inspect value={setSubject}>
      <Show value={layout.show}>
        <main
          className="table"
          data-tab={tab}
          data-folded={folded}
          data-on-map={places.open.size > 0 || course.chosen.length > 0}
        >
          <TopBar game={game}>
            <TableMenu table={props} layout={layout} />
          </TopBar>
          <div className="public">
            <RaceLine game={game} />
            <Standings game={game} seats={room.seats} you={you} />
            {narrow && shelves}
          </div>
          <Board game={game} events={events} question={current} onPick={() => setFoldedAt(null)} />
          <div className="rail">
            <div className="sheet" id="question" tabIndex={0} ref={sheet}>
              <button
                type="button"
                className="fold narrow-only"
                aria-expanded={!folded}
                onClick={() => setFoldedAt(folded ? null : moment)}
              >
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
              <QuestionPanel
                game={game}
                aside={current && aside(current)}
                table={table}
                faction={own?.faction}
                nexusCard={own?.nexusCard}
                questions={questions}
                reactMs={room.reactMs}
              />
            </div>
            <div className="secrets">
              {narrow && hand}
              <Optional prompts={optional} onOpen={bringForward} />
              {own && <Secrets game={game} own={own} />}
              {table.lastBattle && <LastBattle game={game} battle={table.lastBattle} />}
              {!narrow && shelves}
            </div>
          </div>
          {!narrow && hand}
          <SidePanels table={props} layout={layout} onUse={bringForward} />
          {narrow && (
            <Tabs layout={layout} seated={own !== null} onMapAgain={() => setFoldedAt(folded ? null : moment)} />
          )}
        </main>
        {subject && (
          <Inspector
            subject={subject}
            game={game}
            questions={questions}
            orders={orders}
            onUse={bringForward}
            onClose={() => setSubject(null)}
          />
        )}
      </Show>
    </Inspect>
  );
}
