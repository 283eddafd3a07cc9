import { DUKE_VIDAL } from '@sietch/catalog';
import type { PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { LeaderChip } from '../inspect/Chips';
import { FactionName } from '../ui/Emblem';

/** VIDAL-1: everyone always knows where he is. */
export function DukeVidal({ table }: { table: PublicState }): ReactNode {
  const state = table.leaders[DUKE_VIDAL];
  return (
    state && (
      <div className="module-pieces chips duke-vidal" role="group" aria-label="Duke Vidal">
        <LeaderChip id={DUKE_VIDAL} state={state} />
        {state.heldBy && (
          <small>
            with <FactionName faction={state.heldBy} />
          </small>
        )}
      </div>
    )
  );
}
