import { location, MOBILE_STRONGHOLD, takenAlong } from '@sietch/catalog';
import type { LocationId, PublicState, View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { activeFields, answerOf, chosenIn } from '../forms/draft';
import { refId } from '../forms/refs';
import { sum } from '../table/reading';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

interface Haul {
  skimmed: number;
  gathered: number;
  left: Record<LocationId, number>;
}

/** SAND-23: Sandmaster first, and then the stronghold on what is left. */
function haulOf(table: PublicState, route: LocationId[], picks: LocationId[]): Haul {
  const left = { ...table.spice };
  for (const pile of picks) left[pile] = (left[pile] ?? 0) - 1;
  const { normal, elite } = sum(table.factions.ixians?.forces ?? {}, [MOBILE_STRONGHOLD.id]);
  let gathered = 0;
  for (const [pile, amount] of Object.entries(takenAlong(route, left, normal + elite))) {
    left[pile] = (left[pile] ?? 0) - amount;
    gathered += amount;
  }
  return { skimmed: picks.length, gathered, left };
}

/** Shows what the route as drafted would collect, and what it would leave. */
export function StrongholdRoute({ game: { public: table }, ...question }: Question & { game: View }): ReactNode {
  const answer = answerOf(question.form, question.draft);
  if (answer.collect !== 'yes') return <AnyForm {...question} />;
  const chosen = activeFields(question.form, question.draft).flatMap((field) => chosenIn(field, question.draft));
  const picks = chosen.flatMap(({ ref }) => refId('pile', ref) ?? []);
  const { skimmed, gathered, left } = haulOf(table, String(answer.route).split('>'), picks);
  const changed = Object.entries(table.spice).filter(([pile, amount]) => left[pile] !== amount);
  return (
    <AnyForm {...question} verb={`Relocate and collect ${skimmed + gathered}`}>
      <p role="status" aria-label="Collection">
        <strong>
          {skimmed > 0
            ? `Sandmaster ${skimmed} + stronghold ${gathered} = ${skimmed + gathered}`
            : `Stronghold ${gathered}`}{' '}
          spice.
        </strong>{' '}
        {changed.map(([pile, amount]) => `${location(pile).name}: ${amount} → ${left[pile]}`).join('; ')}
      </p>
    </AnyForm>
  );
}
