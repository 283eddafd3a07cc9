import { inflationOf, type InflationFace, type PublicState } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { Emblem } from '../ui/Emblem';
import { Facts } from '../ui/Facts';
import { Inspect } from './subject';

export const FACE_NAMES: Record<InflationFace, string> = { double: 'Double', cancel: 'Cancel' };

function whereabouts(table: PublicState): string {
  const token = inflationOf(table);
  if (!token) return 'not yet placed';
  return token.face ? FACE_NAMES[token.face] : 'out of the game';
}

export function InflationChip({ table }: { table: PublicState }): ReactNode {
  const inspect = use(Inspect);
  return (
    <button type="button" className="chip" onClick={() => inspect({ kind: 'inflation' })}>
      <Emblem faction="choam" />
      {whereabouts(table)}
    </button>
  );
}

export function InflationSheet({ table }: { table: PublicState }): ReactNode {
  const token = inflationOf(table);
  return (
    <>
      <p>
        Once a game, CHOAM places this token in a Mentat Pause, with either face up. It flips in the next Mentat Pause,
        and leaves the game in the one after.
      </p>
      <Facts
        facts={[
          ['Double', "Doubles CHOAM's income and all charity. Nobody can pay a bribe."],
          ['Cancel', 'Nobody gets any charity, and CHOAM gets no income.'],
          ['Now', whereabouts(table)],
          ['Next Mentat Pause', token?.face && (token.flipped ? 'It leaves the game.' : 'It flips.')],
        ]}
      />
    </>
  );
}
