import type { PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { CardChip } from '../inspect/Chips';
import { InflationChip } from '../inspect/InflationSheet';
import { NexusDeckChip } from '../inspect/NexusCards';
import { CreatureChip } from '../inspect/OpenPieces';
import { type Fact, Facts } from '../ui/Facts';
import { spiceCardName } from '../ui/words';
import { wallStands } from './reading';

/** The open piles and the state of the planet. */
export function Decks({ table }: { table: PublicState }): ReactNode {
  const { piles, setAside } = table.spiceDeck;
  const { top } = table.treachery;
  const blows = piles.map(({ cards }, index): Fact => {
    const earlier = cards.slice(0, -1).reverse();
    const last = cards.at(-1);
    return [
      piles.length > 1 ? `Spice blow ${'AB'[index]}` : 'Spice blow',
      last && earlier.length > 0 ? (
        <details>
          <summary>{spiceCardName(last)}</summary>
          <small>Before it: {earlier.map(spiceCardName).join(', ')}</small>
        </details>
      ) : (
        last && spiceCardName(last)
      ),
    ];
  });
  return (
    <section className="decks" aria-label="Decks">
      <Facts
        facts={[
          ...blows,
          ['Set aside', setAside.length > 0 && setAside.map((id, place) => <CreatureChip key={place} id={id} />)],
          ['Shield Wall', wallStands(table) ? 'standing' : 'destroyed'],
          ['Inflation', table.factions.choam && <InflationChip key="inflation" table={table} />],
          ['Decks', `${table.spiceDeck.size} spice, ${table.treachery.deck} treachery`],
          ['Nexus cards', table.nexusCards && <NexusDeckChip key="nexus" deck={table.nexusCards.deck} />],
          ['Last discard', top && <CardChip key={top} id={top} />],
        ]}
      />
    </section>
  );
}
