import { leader } from '@sietch/catalog';
import type { LeaderId, LeaderState } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { LeaderFace } from '../art/faces';
import { Inspect } from './subject';
import { CardFace } from '../ui/CardFace';
import { isCard } from '../ui/words';

/** What is unusual about a leader just now. */
export function leaderNotes(id: LeaderId, state: LeaderState | undefined): string[] {
  if (!state) return [];
  const { faction, role } = leader(id);
  const { alive, serves, heldBy, foughtIn } = state;
  return [
    serves && role !== 'freelance' && 'ghola',
    alive && !heldBy && 'set aside',
    alive && heldBy && heldBy !== (serves ?? faction) && 'captive',
    alive && foughtIn && 'fought',
  ].filter((note) => typeof note === 'string');
}

interface Props {
  /** Of a leader, or of the Cheap Hero. */
  id: string;
  state?: LeaderState;
  traitor?: boolean;
}

/** A card that opens when tapped. */
export function PieceCard({ id, state, traitor }: Props): ReactNode {
  const inspect = use(Inspect);
  const dead = state?.alive === false;
  return (
    <button
      type="button"
      className="card-button"
      data-dead={dead}
      onClick={() => inspect(isCard(id) ? { kind: 'card', id } : { kind: 'leader', id })}
    >
      {isCard(id) ? (
        <CardFace card={id} />
      ) : (
        <LeaderFace
          id={id}
          traitor={traitor}
          note={[...(dead ? ['dead'] : []), ...leaderNotes(id, state)].join(', ')}
        />
      )}
    </button>
  );
}
