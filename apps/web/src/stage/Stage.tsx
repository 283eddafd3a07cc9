import { findFrame, type FrameKind, type GameEvent, type Seat, type View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import type { Questions } from '../question/use-question';
import { plural } from '../ui/words';
import { AuctionStage } from './AuctionStage';
import { BattleStage } from './BattleStage';
import { NexusStage } from './NexusStage';
import { ResultStage } from './ResultStage';

/** The procedures whose stage takes much of the sheet. */
export const STAGED: FrameKind[] = ['battle', 'auction', 'nexus'];

interface Props {
  game: View;
  seats: Seat[];
  events: GameEvent[];
  questions: Questions;
}

/** The procedure that the whole table is following. */
export function Stage({ game, seats, events, questions }: Props): ReactNode {
  const table = game.public;
  if (table.result)
    return <ResultStage table={table} result={table.result} seats={seats} you={game.private?.faction} />;

  const battle = findFrame(table, 'battle');
  if (battle) return <BattleStage game={game} battle={battle} />;
  const auction = findFrame(table, 'auction');
  if (auction) return <AuctionStage game={game} auction={auction} events={events} questions={questions} />;
  const nexus = findFrame(table, 'nexus');
  if (nexus) return <NexusStage table={table} you={game.private?.faction} nexus={nexus} questions={questions} />;
  const storm = findFrame(table, 'storm');
  // A question about the storm says as much itself.
  return (
    storm &&
    !questions.current && (
      <section className="stage">
        <h2>
          Storm <small>{`${plural(storm.distance, 'sector')} on from sector ${table.storm}`}</small>
        </h2>
      </section>
    )
  );
}
