import { LOCATIONS, SECTOR_COUNT } from '@sietch/catalog';
import type { PublicState, View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { garrisons, isExposed, stormHeading } from '../table/reading';
import { FactionName } from '../ui/Emblem';
import { plural, stackText } from '../ui/words';
import { TOPICS } from './topics';

/** STORM-3, ADV-2: the most that the dials or a storm card can move it. */
const USUAL_REACH = 6;

/** The places that hold forces or spice, from the storm's own sector to `reach` sectors on. */
function placesAhead(table: PublicState, reach: number): { id: string; name: string; ahead: number }[] {
  return LOCATIONS.flatMap(({ id, name, sector, territory }) => {
    const ahead = (sector - table.storm + SECTOR_COUNT) % SECTOR_COUNT;
    const matters = sector > 0 && (ahead === 0 || (ahead <= reach && isExposed(table, territory)));
    return matters && (table.spice[id] || garrisons(table, id).length > 0) ? [{ id, name, ahead }] : [];
  }).sort((a, b) => a.ahead - b.ahead);
}

export function StormSheet({ game }: { game: View }): ReactNode {
  const table = game.public;
  const heading = stormHeading(game);
  const reach = heading ?? USUAL_REACH;
  const places = placesAhead(table, reach);
  return (
    <>
      <p>{TOPICS.storm.text}</p>
      <p>
        <strong>It is in sector {table.storm}.</strong>{' '}
        {heading !== undefined && `It will move ${plural(heading, 'sector')}, unless a card changes that. `}
        {places.length > 0 ? 'These are' : 'Nothing is'} under it, or on open ground in the next{' '}
        {plural(reach, 'sector')}.
      </p>
      <ul className="place-list">
        {places.map(({ id, name, ahead }) => (
          <li key={id}>
            <h3>{name}</h3>
            <small>{ahead === 0 ? 'In the storm' : `${plural(ahead, 'sector')} ahead`}</small>
            {!!table.spice[id] && <span>{table.spice[id]} spice</span>}
            {garrisons(table, id).map(({ faction, stack }) => (
              <span key={faction}>
                <FactionName faction={faction} /> {stackText(faction, stack)}
              </span>
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}
