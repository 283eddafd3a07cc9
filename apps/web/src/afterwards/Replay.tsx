import { findFrame, type GameEvent, type Scene, type Snapshot, type View } from '@sietch/contracts';
import { type ReactNode, useMemo, useState } from 'react';
import { Inspector } from '../inspect/Inspector';
import { Inspect, type Subject } from '../inspect/subject';
import { Board } from '../map/Board';
import type { RoomClient } from '../net/room-client';
import { useQuestions } from '../question/use-question';
import { navigate, roomPath } from '../route';
import { BattleStage } from '../stage/BattleStage';
import { Stage } from '../stage/Stage';
import { LogLine } from '../table/Log';
import { Standings } from '../table/Standings';
import { Icon } from '../ui/Icon';
import { factionList } from '../ui/words';
import { Revealed } from './Revealed';
import { momentOf, Transport } from './Transport';
import { type Still, useFilm } from './use-film';

interface Props {
  client: RoomClient;
  snapshot: Snapshot;
}

interface MomentProps extends Props {
  still: Still;
  /** The public log so far, which the map acts out. */
  events: GameEvent[];
  playing: boolean;
}

/** The table as it was after one step. */
function Moment({ client, snapshot, still, events, playing }: MomentProps): ReactNode {
  const [subject, setSubject] = useState<Subject | null>(null);
  const { room } = snapshot;
  const questions = useQuestions(client, { ...snapshot, prompts: [] });
  const { game, secrets } = useMemo(() => {
    const scene: Scene = JSON.parse(still.scene);
    return { game: { public: scene.public, race: scene.race, private: null } satisfies View, secrets: scene.secrets };
  }, [still]);
  const table = game.public;
  const justFought = !findFrame(table, 'battle') && still.entries.some(({ kind }) => kind.startsWith('battle.'));

  return (
    <Inspect value={setSubject}>
      <div className="moment">
        <Board game={game} events={events} />
        <section className="told" aria-label="This step" aria-live={playing ? 'off' : 'polite'} tabIndex={0}>
          {still.entries.map((entry, index) => {
            const text = entry.audience ? `To ${factionList(entry.audience)}: ${entry.text}` : entry.text;
            return <LogLine key={index} event={{ ...entry, text, n: index + 1 }} stop />;
          })}
        </section>
        <div className="shields">
          {!table.result && <Stage game={game} seats={room.seats} events={events} questions={questions} />}
          {justFought && table.lastBattle && <BattleStage game={game} battle={table.lastBattle} />}
          <Revealed table={table} secrets={secrets} factions={table.order.toSorted()} seats={room.seats} />
        </div>
        <Standings game={game} seats={room.seats} you={null} />
      </div>
      {subject && (
        <Inspector
          subject={subject}
          game={game}
          questions={questions}
          orders={null}
          onUse={() => setSubject(null)}
          onClose={() => setSubject(null)}
        />
      )}
    </Inspect>
  );
}

/** A finished game, step by step, with every shield lifted. */
export function Replay({ client, snapshot }: Props): ReactNode {
  const { room } = snapshot;
  const [film, retry] = useFilm(room.code);
  const [place, setPlace] = useState(0);
  const [playing, setPlaying] = useState(false);
  const { stills, done, warning, error } = film;
  const still = stills[place];
  const events = stills
    .slice(0, place + 1)
    .flatMap(({ entries }) => entries.filter(({ audience }) => !audience))
    .map((entry, index) => ({ ...entry, n: index + 1 }));

  return (
    <main className="replay">
      <header>
        <button type="button" className="quiet" onClick={() => navigate(roomPath(room.code))}>
          <Icon name="close" />
          <span className="unseen">Back to the result</span>
        </button>
        <h1>Replay</h1>
        {still && <strong>{momentOf(still)}</strong>}
        {still && <small>{`${place + 1} / ${stills.length}${done ? '' : '…'}`}</small>}
      </header>
      {warning && (
        <p className="tip" role="status">
          {warning}
        </p>
      )}
      {error && (
        <p className="error" role="alert">
          {error}{' '}
          <button type="button" onClick={retry}>
            Try again
          </button>
        </p>
      )}
      {still && <Moment client={client} snapshot={snapshot} still={still} events={events} playing={playing} />}
      {still && <Transport {...{ film, still, place, playing, setPlace, setPlaying }} />}
      {!still && !done && !error && (
        <p className="loading muted" role="status">
          Playing the game through…
        </p>
      )}
    </main>
  );
}
