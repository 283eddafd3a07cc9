import { forcesOnWorld, occupierOf, worldsInPlay, type Homeworld } from '@sietch/catalog';
import { findFrame, type LocationId, type PublicState, type Stack } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import type { Places } from '../forms/places';
import { stateOf, worldInWords } from '../inspect/HomeworldSheet';
import { Inspect } from '../inspect/subject';
import { garrisons } from '../table/reading';
import { Icon } from '../ui/Icon';

interface Props {
  table: PublicState;
  places: Places;
  onPick: (at: LocationId) => void;
}

function Count({ stack: { normal, elite, token } }: { stack: Stack }): ReactNode {
  return (
    <>
      {(normal > 0 || (elite === 0 && !token)) && normal}
      {elite > 0 && (
        <span className="elites">
          <Icon name="elite" />
          {elite}
        </span>
      )}
      {!!token && <Icon name="no-field" />}
    </>
  );
}

function World({ table, world, places: { open, chosen }, onPick }: Props & { world: Homeworld }): ReactNode {
  const inspect = use(Inspect);
  const { id, name, native, location: at, threshold } = world;
  const state = stateOf(table, id);
  const invaders = garrisons(table, at).filter(({ faction }) => faction !== native);
  const isBusy = findFrame(table, 'battle')?.territory === id || findFrame(table, 'shipment')?.to === at;
  return (
    <button
      type="button"
      className="world"
      data-faction={native}
      data-world={id}
      data-state={state}
      data-open={open.has(at)}
      data-busy={isBusy}
      aria-pressed={open.has(at) ? chosen.has(at) : undefined}
      title={worldInWords(table, world)}
      onClick={() => (open.has(at) ? onPick(at) : inspect({ kind: 'homeworld', id }))}
    >
      <span className="unseen">{worldInWords(table, world)}</span>
      <span className="natives" aria-hidden>
        <span className="globe">
          <Icon name={native} />
        </span>
        <Count stack={forcesOnWorld(table, native, id)} />
      </span>
      <span className="world-name" aria-hidden>
        {name}
      </span>
      <span className="world-foot" aria-hidden>
        {state !== 'occupied' && (
          <span className="world-state">
            {state}
            {invaders.length === 0 && (
              <span className="wide-only">{state === 'high' ? ` (${threshold}+)` : ` (needs ${threshold})`}</span>
            )}
          </span>
        )}
        {state === 'occupied' && <span className="world-state wide-only">{state}</span>}
        {invaders.map(({ faction, stack }) => (
          <span
            key={faction}
            className="invader"
            data-faction={faction}
            data-occupier={occupierOf(table, id) === faction}
          >
            <Icon name={faction} />
            <Count stack={stack} />
          </span>
        ))}
      </span>
    </button>
  );
}

/** The homeworlds, in a row above Arrakis. A tap picks one while a question offers it, and otherwise opens it. */
export function Homeworlds(props: Props): ReactNode {
  const worlds = worldsInPlay(props.table);
  return (
    worlds.length > 0 && (
      <div className="worlds" role="group" aria-label="Homeworlds">
        {worlds.map((world) => (
          <World key={world.id} world={world} {...props} />
        ))}
      </div>
    )
  );
}
