import { DISCOVERIES, location, MOBILE_STRONGHOLD, type Territory } from '@sietch/catalog';
import type { LocationId, PublicState } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { AmbassadorChip } from '../inspect/Ambassadors';
import { NoFieldChip } from '../inspect/NoFieldSheet';
import { Inspect, type Subject } from '../inspect/subject';
import { isTopic } from '../inspect/topics';
import { garrisons, isExposed } from '../table/reading';
import { FactionName } from '../ui/Emblem';
import { Icon } from '../ui/Icon';
import { plural, stackText } from '../ui/words';

function ground({ terrain, ornithopters }: Territory, exposed: boolean): string {
  if (terrain === 'polar-sink') return 'No storm, no battles';
  if (terrain === 'homeworld') return 'A homeworld';
  const kind = {
    sand: 'Sand',
    rock: 'Rock',
    discovered: 'Discovered location',
    stronghold: ornithopters ? 'Stronghold with ornithopters' : 'Stronghold',
  };
  return `${kind[terrain]}, ${exposed ? 'open to the storm' : 'safe from the storm'}`;
}

function Opener({ subject, children }: { subject: Subject; children: ReactNode }): ReactNode {
  const inspect = use(Inspect);
  return (
    <button type="button" className="chip" onClick={() => inspect(subject)}>
      {children}
    </button>
  );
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
      : site === at && (
          <Opener key={id} subject={{ kind: 'discovery', id }}>
            A face-down {type} token
          </Opener>
        ),
  );
}

/** What is in a place, in words. */
export function PlaceFacts({ table, at }: { table: PublicState; at: LocationId }): ReactNode {
  const { territory, sector } = location(at);
  const terror = table.terror?.placed[territory.id];
  const ambassador = table.ambassadors?.placed[territory.id];
  return (
    <>
      <small>{ground(territory, isExposed(table, territory))}</small>
      {at === MOBILE_STRONGHOLD.id && <Mooring table={table} />}
      {table.enclaves?.[MOBILE_STRONGHOLD.id]?.includes(at) && <span>The mobile stronghold is anchored here</span>}
      <Discovered table={table} at={at} />
      {!!terror && <Opener subject={{ kind: 'terror' }}>{plural(terror, 'hidden Terror token')}</Opener>}
      {table.terror?.aftermath === territory.id && <span>Atomics Aftermath: nothing can be shipped here</span>}
      {ambassador && <AmbassadorChip id={ambassador} note="Ambassador" />}
      {sector === table.storm && <Opener subject={{ kind: 'storm' }}>In storm now</Opener>}
      {!!table.spice[at] && <span>{table.spice[at]} spice</span>}
      {garrisons(table, at).map(({ faction, stack, advisors }) => (
        <span key={faction}>
          <FactionName faction={faction} /> {stackText(faction, stack)} {advisors && 'as advisors'}
          {!!stack.token && <NoFieldChip label="What is it?" />}
        </span>
      ))}
    </>
  );
}

interface Props {
  table: PublicState;
  at: LocationId;
  /** What a tap there would do, or why it would do nothing. */
  verdict: string | undefined;
  /** The corner that it keeps to, away from the place. */
  side: 'left' | 'right';
  onClose: (() => void) | undefined;
}

/** The place last pointed at. */
export function PlaceNote({ table, at, verdict, side, onClose }: Props): ReactNode {
  const { name, territory, neighbours } = location(at);
  const beyond = (table.enclaves?.[at] ?? neighbours).map((id) => location(id).territory);
  const borders = new Set(beyond.filter((other) => other !== territory).map((other) => other.name));
  return (
    <div className="place-note" data-side={side} data-asking={!!verdict}>
      <strong>{name}</strong>
      {onClose && !verdict && (
        <button type="button" className="quiet narrow-only" aria-label="Close the note" onClick={onClose}>
          <Icon name="close" />
        </button>
      )}
      {verdict && (
        <span className="barred" role="status">
          {verdict}
        </span>
      )}
      <PlaceFacts table={table} at={at} />
      {/* While a place is being chosen, a button here would take taps that are meant for the map. */}
      {!verdict && isTopic(territory.terrain) && (
        <Opener subject={{ kind: 'topic', id: territory.terrain }}>About this ground</Opener>
      )}
      {borders.size > 0 && <span className="unseen">Borders {[...borders].join(', ')}</span>}
    </div>
  );
}
