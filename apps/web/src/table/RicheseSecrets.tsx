import { NO_FIELDS } from '@sietch/catalog';
import type { PrivateState, PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { CardChip } from '../inspect/Chips';
import { NoFieldChip } from '../inspect/NoFieldSheet';

/** The No-Field tokens and the cache, for the seat that has them. */
export function RicheseSecrets({ table, own }: { table: PublicState; own: PrivateState }): ReactNode {
  const { cache, token, faction } = own;
  if (!cache) return null;
  const noteOn = (value: number): string | undefined => {
    if (token !== undefined) return value === token ? 'on the board' : undefined;
    return value === table.factions[faction]?.shownToken ? 'used last' : undefined;
  };
  return (
    <>
      <section className="block" aria-label="Your No-Field tokens">
        <h2 className="label">Your No-Field tokens</h2>
        <div className="chips">
          {NO_FIELDS.map((value) => (
            <NoFieldChip key={value} label={String(value)} note={noteOn(value)} />
          ))}
        </div>
      </section>
      {cache.length > 0 && (
        <section className="block" aria-label="Your cache">
          <h2 className="label">Your cache</h2>
          <div className="chips">
            {cache.map((card) => (
              <CardChip key={card} id={card} />
            ))}
          </div>
        </section>
      )}
    </>
  );
}
