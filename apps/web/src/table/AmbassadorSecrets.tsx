import { FACTIONS } from '@sietch/catalog';
import type { AmbassadorId, PrivateState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { AmbassadorChip } from '../inspect/Ambassadors';
import { PieceChip } from '../inspect/Chips';

function Block({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <section className="block" aria-label={name}>
      <h2 className="label">{name}</h2>
      <div className="chips">{children}</div>
    </section>
  );
}

const chips = (ids: AmbassadorId[]): ReactNode => ids.map((id) => <AmbassadorChip key={id} id={id} />);

/** The supply and the pool of Ecaz, and what Ambassadors have shown to any seat. */
export function AmbassadorSecrets({ own: { ambassadors, glimpses = [] } }: { own: PrivateState }): ReactNode {
  return (
    <>
      {!!ambassadors?.supply.length && <Block name="Your Ambassadors">{chips(ambassadors.supply)}</Block>}
      {ambassadors && <Block name="Ambassadors in the pool">{chips(ambassadors.pool)}</Block>}
      {glimpses.toReversed().map(({ turn, faction, hand = [], traitor }, index) => (
        <Block key={index} name={`${FACTIONS[faction].name} ${traitor ? 'traitor card' : 'hand'}, turn ${turn}`}>
          {(traitor ? [traitor] : hand).map((id, place) => (
            <PieceChip key={place} id={id} />
          ))}
        </Block>
      ))}
    </>
  );
}
