import { findFrame, type Seat, type View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { plural } from '../ui/words';
import { AuctionStage } from './AuctionStage';
import { Aftermath, BattleStage } from './BattleStage';
import { NexusStage } from './NexusStage';
import { ResultStage } from './ResultStage';

/** The procedure that the whole table is following. */
export function Stage({ game, seats, justFought }: { game: View; seats: Seat[]; justFought: boolean }): ReactNode {
  const table = game.public;
  if (table.result)
    return <ResultStage table={table} result={table.result} seats={seats} you={game.private?.faction} />;

  const battle = findFrame(table, 'battle');
  if (battle) return <BattleStage game={game} battle={battle} />;
  const auction = findFrame(table, 'auction');
  if (auction) return <AuctionStage game={game} auction={auction} />;
  const nexus = findFrame(table, 'nexus');
  if (nexus) return <NexusStage table={table} nexus={nexus} />;
  if (justFought && table.lastBattle) return <Aftermath game={game} battle={table.lastBattle} />;
  const storm = findFrame(table, 'storm');
  return (
    storm && (
      <section className="stage">
        <h2>
          Storm <small>{`${plural(storm.distance, 'sector')} on from sector ${table.storm}`}</small>
        </h2>
      </section>
    )
  );
}
