import { isInEffect, MOBILE_STRONGHOLD, STRONGHOLD_CARDS } from '@sietch/catalog';
import { type ModuleId, TECH_TOKEN_IDS, TERROR_IDS, type View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { OpenAmbassadorChips } from '../inspect/Ambassadors';
import { DiscoveryChip } from '../inspect/DiscoverySheet';
import { StrongholdCardChip, TechTokenChip } from '../inspect/OpenPieces';
import { TerrorChip } from '../inspect/TerrorSheet';
import { useNarrow } from '../ui/use-narrow';

/** Folded on a laptop, where it would make a long column. */
function Shelf({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <details className="module-pieces" open={useNarrow()}>
      <summary>{name}</summary>
      <div className="chips">{children}</div>
    </details>
  );
}

/** The modules' pieces, each with its holder. */
export function ModulePieces({ game }: { game: View }): ReactNode {
  const table = game.public;
  const { rules, order, techTokens, strongholdCards } = table;
  const has = (id: ModuleId): boolean => isInEffect(id, rules, order.length);
  // HOLD-1
  const cards = Object.keys(STRONGHOLD_CARDS).filter(
    (id) => id !== MOBILE_STRONGHOLD.territory.id || table.factions.ixians,
  );
  return (
    <>
      {table.ambassadors && (
        <Shelf name="Ambassadors">
          <OpenAmbassadorChips tokens={table.ambassadors} />
        </Shelf>
      )}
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
      {table.terror && (
        <Shelf name="Terror tokens">
          {TERROR_IDS.map((token) => (
            <TerrorChip key={token} game={game} token={token} />
          ))}
        </Shelf>
      )}
      {!!table.discoveries?.length && (
        <Shelf name="Discovery tokens">
          {table.discoveries.map((token) => (
            <DiscoveryChip key={token.id} game={game} token={token} />
          ))}
        </Shelf>
      )}
    </>
  );
}
