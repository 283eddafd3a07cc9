import { leader } from '@sietch/catalog';
import type { FactionId, LeaderId, View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { knownLeaders } from '../table/reading';
import { PieceCard } from './PieceCard';
import { SkillChips } from './Skills';

const isOwn = (id: LeaderId, faction: FactionId): boolean =>
  leader(id).faction === faction && leader(id).role !== 'freelance';

/** A faction's own leaders, and any gholas and captives that the viewer knows it holds. */
export function Leaders({ game, faction }: { game: View; faction: FactionId }): ReactNode {
  return (
    <>
      <div className="card-row">
        {Object.entries(knownLeaders(game))
          .filter(([id, { heldBy, serves }]) => heldBy === faction || serves === faction || isOwn(id, faction))
          .map(([id, state]) => (
            <PieceCard key={id} id={id} state={state} />
          ))}
      </div>
      <SkillChips table={game.public} faction={faction} />
    </>
  );
}
