import { DISCOVERIES, location, MOBILE_STRONGHOLD, type Territory } from '@sietch/catalog';
import type { LocationId, PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { AmbassadorChip } from '../inspect/Ambassadors';
import { NoFieldChip } from '../inspect/NoFieldSheet';
import { garrisons, wallStands } from '../table/reading';
import { FactionName } from '../ui/Emblem';
import { plural, stackText } from '../ui/words';

function ground({ terrain, sheltered, ornithopters }: Territory, wall: boolean): string {
  if (terrain === 'polar-sink') return 'No storm, no battles';
  if (terrain === 'homeworld') return 'A homeworld';
  const exposed = sheltered ? !wall : terrain === 'sand';
  const kind = {
    sand: 'Sand',
    rock: 'Rock',
    discovered: 'Discovered location',
    stronghold: ornithopters ? 'Stronghold with ornithopters' : 'Stronghold',
  };
  return `${kind[terrain]}, ${exposed ? 'open to the storm' : 'safe from the storm'}`;
}

function Mooring({ table }: { table: PublicState }): ReactNode {
  const [anchor] = (table.enclaves?.[MOBILE_STRONGHOLD.id] ?? []).map(location);
  if (!anchor) return <span>It is placed after the first storm</span>;
  return (
    <>
      <span>
        Anchored in {anchor.name}
        {anchor.sector === table.storm && ', and shut by the storm'}
      </span>
      <small>
        Anyone may walk in from its anchor; only the Ixians ship in. With a force inside, they may move it before each
        storm.
      </small>
    </>
  );
}

/** DISC-23, DISC-28 */
function Discovered({ table, at }: { table: PublicState; at: LocationId }): ReactNode {
  const tokens = table.discoveries ?? [];
  const { territory } = location(at);
  const own = tokens.find(({ face }) => face === territory.id);
  if (own?.face)
    return (
      <>
        <span>In {location(own.at).territory.name}</span>
        <span>Sector: inside the location</span>
        <small>{DISCOVERIES[own.face].text}</small>
      </>
    );
  return tokens.map(({ id, type, at: site, face }) =>
    face
      ? DISCOVERIES[face].kind === 'location' &&
        territory.locations.includes(site) && <span key={id}>{DISCOVERIES[face].name} lies inside</span>
      : site === at && <span key={id}>A face-down {type} token</span>,
  );
}

/** What is in the place last pointed at, in words. */
export function PlaceNote({ table, at, barred }: { table: PublicState; at: LocationId; barred?: string }): ReactNode {
  const { name, territory, sector } = location(at);
  const terror = table.terror?.placed[territory.id];
  const ambassador = table.ambassadors?.placed[territory.id];
  return (
    <div className="place-note">
      <strong>{name}</strong>
      {barred && (
        <span className="barred" role="status">
          {barred}
        </span>
      )}
      <small>{ground(territory, wallStands(table))}</small>
      {at === MOBILE_STRONGHOLD.id && <Mooring table={table} />}
      {table.enclaves?.[MOBILE_STRONGHOLD.id]?.includes(at) && <span>The mobile stronghold is anchored here</span>}
      <Discovered table={table} at={at} />
      {!!terror && <span>{plural(terror, 'hidden Terror token')}</span>}
      {table.terror?.aftermath === territory.id && <span>Atomics Aftermath: nothing can be shipped here</span>}
      {ambassador && <AmbassadorChip id={ambassador} note="Ambassador" />}
      {sector === table.storm && <span>In storm now</span>}
      {!!table.spice[at] && <span>{table.spice[at]} spice</span>}
      {garrisons(table, at).map(({ faction, stack, advisors }) => (
        <span key={faction}>
          <FactionName faction={faction} /> {stackText(faction, stack)} {advisors && 'as advisors'}
          {!!stack.token && <NoFieldChip label="What is it?" />}
        </span>
      ))}
    </div>
  );
}
