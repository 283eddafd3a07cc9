import { NEXUS_CARDS, NEXUS_ROLES, nexusRole } from '@sietch/catalog';
import type { View } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { Inspect } from '../inspect/subject';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

/** Says what the card just drawn does for its holder, beside the choice of when to be asked. */
export function NexusOrders({ game, ...question }: Question & { game: View }): ReactNode {
  const inspect = use(Inspect);
  const { faction, nexusCard } = game.private ?? {};
  if (!faction || !nexusCard) return <AnyForm {...question} />;
  const role = nexusRole(nexusCard, faction, game.public.order);
  return (
    <>
      <p>
        <strong>{NEXUS_ROLES[role]}.</strong> {NEXUS_CARDS[nexusCard][role]}
      </p>
      <AnyForm {...question}>
        <small>A moment for which you have no order passes silently.</small>
        <button type="button" onClick={() => inspect({ kind: 'nexus-card', id: nexusCard })}>
          Open the card and its orders
        </button>
      </AnyForm>
    </>
  );
}
