import { isInEffect, MOBILE_STRONGHOLD, STRONGHOLD_CARDS } from '@sietch/catalog';
import { type ModuleId, type PublicState, TECH_TOKEN_IDS } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { StrongholdCardChip, TechTokenChip } from '../inspect/OpenPieces';
import { useNarrow } from '../ui/use-narrow';

/** Folded on a laptop, where it would crowd out the log. */
function Shelf({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <details className="module-pieces" open={useNarrow()}>
      <summary>{name}</summary>
      <div className="chips">{children}</div>
    </details>
  );
}

/** The Tech Tokens and Stronghold Cards, each with its holder. */
export function ModulePieces({ table }: { table: PublicState }): ReactNode {
  const { rules, order, techTokens, strongholdCards } = table;
  const has = (id: ModuleId): boolean => isInEffect(id, rules, order.length);
  // HOLD-1
  const cards = Object.keys(STRONGHOLD_CARDS).filter(
    (id) => id !== MOBILE_STRONGHOLD.territory.id || table.factions.ixians,
  );
  return (
    <>
      {has('tech-tokens') && (
        <Shelf name="Tech Tokens">
          {TECH_TOKEN_IDS.map((id) => (
            <TechTokenChip key={id} id={id} holder={techTokens?.[id]} />
          ))}
        </Shelf>
      )}
      {has('stronghold-cards') && (
        <Shelf name="Stronghold Cards">
          {cards.map((id) => (
            <StrongholdCardChip key={id} id={id} holder={strongholdCards?.[id]} />
          ))}
        </Shelf>
      )}
    </>
  );
}
