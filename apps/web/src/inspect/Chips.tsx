import { CARDS, leader } from '@sietch/catalog';
import type { CardId, LeaderId, LeaderState } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { CardBadge } from '../ui/CardFace';
import { Icon } from '../ui/Icon';
import { LeaderDisc } from '../ui/LeaderDisc';
import { isCard } from '../ui/words';
import { leaderNotes } from './PieceCard';
import { Inspect } from './subject';

export function CardChip({ id }: { id: CardId }): ReactNode {
  const inspect = use(Inspect);
  return (
    <button type="button" className="chip" onClick={() => inspect({ kind: 'card', id })}>
      <CardBadge card={id} />
      {CARDS[id].name}
    </button>
  );
}

export function LeaderChip({ id, state }: { id: LeaderId; state?: LeaderState }): ReactNode {
  const inspect = use(Inspect);
  const { name } = leader(id);
  return (
    <button
      type="button"
      className="chip"
      data-dead={state?.alive === false}
      onClick={() => inspect({ kind: 'leader', id })}
    >
      <LeaderDisc id={id} />
      {name}
      {state?.alive === false && (
        <span role="img" aria-label="dead">
          <Icon name="tanks" />
        </span>
      )}
      {leaderNotes(id, state).map((note) => (
        <small key={note}>{note}</small>
      ))}
    </button>
  );
}

/** A leader or a card, as either may lead a battle. */
export function PieceChip({ id }: { id: string }): ReactNode {
  return isCard(id) ? <CardChip id={id} /> : <LeaderChip id={id} />;
}
