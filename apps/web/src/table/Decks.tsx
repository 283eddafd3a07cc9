import type { PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { SpiceCardFace } from '../art/faces';
import { Explain } from '../inspect/Explain';
import { InflationChip } from '../inspect/InflationSheet';
import { NexusDeckChip } from '../inspect/NexusCards';
import { CreatureChip } from '../inspect/OpenPieces';
import { PieceCard } from '../inspect/PieceCard';
import { type Fact, Facts } from '../ui/Facts';
import { plural, spiceCardName } from '../ui/words';
import { wallStands } from './reading';

function Pile({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="pile">
      {children || <span className="gap" role="img" aria-label="Empty" />}
      <small>{name}</small>
    </div>
  );
}

/** The open piles and the state of the planet. */
export function Decks({ table }: { table: PublicState }): ReactNode {
  const { piles, setAside } = table.spiceDeck;
  const { top } = table.treachery;
  const pileName = (index: number): string => (piles.length > 1 ? `Spice blow ${'AB'[index]}` : 'Spice blow');
  const blows = piles.map(({ cards }, index): Fact => [
    pileName(index),
    cards.length > 0 && (
      <details>
        <summary>{plural(cards.length, 'card')} so far</summary>
        <small>Newest first: {cards.toReversed().map(spiceCardName).join(', ')}</small>
      </details>
    ),
  ]);
  return (
    <section className="decks" aria-label="Decks">
      <h2 className="label">Decks</h2>
      <div className="card-row">
        {piles.map(({ cards }, index) => {
          const last = cards.at(-1);
          return (
            <Pile key={index} name={pileName(index)}>
              {last && (
                <Explain about="spice-blow" className="card-button">
                  <SpiceCardFace card={last} />
                </Explain>
              )}
            </Pile>
          );
        })}
        <Pile name="Last discard">{top && <PieceCard id={top} />}</Pile>
      </div>
      <Facts
        facts={[
          ...blows,
          ['Set aside', setAside.length > 0 && setAside.map((id, place) => <CreatureChip key={place} id={id} />)],
          ['Shield Wall', wallStands(table) ? 'standing' : 'destroyed', 'shield-wall'],
          ['Inflation', table.factions.choam && <InflationChip key="inflation" table={table} />],
          ['Cards left', `${table.spiceDeck.size} spice, ${table.treachery.deck} treachery`, 'decks'],
          ['Nexus cards', table.nexusCards && <NexusDeckChip key="nexus" deck={table.nexusCards.deck} />],
        ]}
      />
    </section>
  );
}
