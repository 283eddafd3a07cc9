import type { Prompt } from '@sietch/contracts';
import { type ReactNode, useState } from 'react';
import { courseOf } from '../forms/course';
import type { Draft } from '../forms/draft';
import { placesOf } from '../forms/places';
import { Inspector } from '../inspect/Inspector';
import { RaceLine } from '../inspect/Race';
import { Inspect, type Subject } from '../inspect/subject';
import { Board } from '../map/Board';
import { type Orders, usableTriggers } from '../orders/orders';
import { Optional } from '../question/Optional';
import { useQuestions } from '../question/use-question';
import { LastBattle } from '../stage/BattleStage';
import { Decks } from './Decks';
import { DukeVidal } from './DukeVidal';
import { Hand } from './Hand';
import { ModulePieces } from './ModulePieces';
import { Show, type TableProps } from './parts';
import { handLimitOf } from './reading';
import { Secrets } from './Secrets';
import { Sheet } from './Sheet';
import { SidePanels } from './SidePanels';
import { Standings } from './Standings';
import { TableMenu } from './TableMenu';
import { Tabs } from './Tabs';
import { TopBar } from './TopBar';
import { useLayout } from './use-layout';

export function Table(props: TableProps): ReactNode {
  const { client, snapshot, game, events } = props;
  const { room, you, triggers: declared } = snapshot;
  const { public: table, private: own } = game;
  const triggers = usableTriggers(declared, game);
  const questions = useQuestions(client, snapshot);
  const { current, optional } = questions;
  const layout = useLayout(props);
  const { narrow, tab } = layout;
  const [subject, setSubject] = useState<Subject | null>(null);
  // Remembered by question, so that the next one opens the sheet again.
  const [foldedAt, setFoldedAt] = useState<string | null>(null);
  const moment = current?.prompt.id ?? 'waiting';
  const folded = foldedAt === moment;
  const toggleFold = (): void => setFoldedAt(folded ? null : moment);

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
            <Sheet
              table={props}
              questions={questions}
              orders={orders}
              moment={moment}
              folded={folded}
              onFold={toggleFold}
            />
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
          {narrow && <Tabs layout={layout} seated={own !== null} onMapAgain={toggleFold} />}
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
