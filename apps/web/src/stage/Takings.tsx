import { FACTIONS } from '@sietch/catalog';
import type { GameEvent, Phase, PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Emblem } from '../ui/Emblem';
import { takingsOf } from './gains';

/** By phase: whose takings are on show, and from how many turns back. */
const SHOWN: Partial<Record<Phase, [phase: 'collection' | 'charity', back: number]>> = {
  collection: ['collection', 0],
  mentat: ['collection', 0],
  storm: ['collection', 1],
  'spice-blow': ['collection', 1],
  charity: ['charity', 0],
  bidding: ['charity', 0],
};

/** Collection and charity seldom ask anything, so they would go by unseen. */
export function Takings({ table, events }: { table: PublicState; events: GameEvent[] }): ReactNode {
  const shown = SHOWN[table.phase];
  if (!shown || table.result) return null;
  const [phase, back] = shown;
  const takings = takingsOf(events, table.turn - back, phase);
  const isStale = events.findLast(({ kind }) => kind === 'auction.won')?.turn === table.turn && phase === 'charity';
  if (takings.length === 0 || isStale) return null;
  return (
    <p className="takings">
      <span className="label">{phase === 'charity' ? 'Charity' : 'Collected'}</span>
      {takings.map(([faction, amount]) => (
        <span key={faction} title={FACTIONS[faction].name}>
          <Emblem faction={faction} />
          <span className="unseen">{FACTIONS[faction].name} </span>+{amount}
        </span>
      ))}
    </p>
  );
}
