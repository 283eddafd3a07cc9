import { location } from '@sietch/catalog';
import type { LocationId, PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Dialog } from '../ui/Dialog';
import { PlaceFacts } from './PlaceNote';

interface Props {
  table: PublicState;
  /** The places that hold anything. */
  places: LocationId[];
  onClose: () => void;
}

/** The board in words, strongholds first. */
export function PlaceList({ table, places, onClose }: Props): ReactNode {
  const rank = (at: LocationId): number => Number(location(at).territory.terrain !== 'stronghold');
  return (
    <Dialog title="The board as a list" onClose={onClose}>
      <p>
        The storm is in sector {table.storm}. {places.length > 0 ? 'Other places are empty.' : 'The board is empty.'}
      </p>
      <ul className="place-list">
        {places
          .toSorted((a, b) => rank(a) - rank(b))
          .map((at) => (
            <li key={at}>
              <h3>{location(at).name}</h3>
              <PlaceFacts table={table} at={at} />
            </li>
          ))}
      </ul>
    </Dialog>
  );
}
