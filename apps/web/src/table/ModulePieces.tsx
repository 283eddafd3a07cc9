import { isInEffect, STRONGHOLD_CARDS } from '@sietch/catalog';
import { type ModuleId, type PublicState, TECH_TOKEN_IDS } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { StrongholdCardChip, TechTokenChip } from '../inspect/OpenPieces';

/** The Tech Tokens and Stronghold Cards, each with its holder. */
export function ModulePieces({ table }: { table: PublicState }): ReactNode {
  const { rules, order, techTokens, strongholdCards } = table;
  const has = (id: ModuleId): boolean => isInEffect(id, rules, order.length);
  // HOLD-1
  const cards = Object.keys(STRONGHOLD_CARDS).filter(
    (id) => id !== 'hidden-mobile-stronghold' || 'ixians' in table.factions,
  );
  return (
    <>
      {has('tech-tokens') && (
        <section className="module-pieces" aria-label="Tech Tokens">
          <h2 className="label">Tech Tokens</h2>
          {TECH_TOKEN_IDS.map((id) => (
            <TechTokenChip key={id} id={id} holder={techTokens?.[id]} />
          ))}
        </section>
      )}
      {has('stronghold-cards') && (
        <section className="module-pieces" aria-label="Stronghold Cards">
          <h2 className="label">Stronghold Cards</h2>
          {cards.map((id) => (
            <StrongholdCardChip key={id} id={id} holder={strongholdCards?.[id]} />
          ))}
        </section>
      )}
    </>
  );
}
