import {
  FACTIONS,
  HOMEWORLD_EFFECTS,
  HOMEWORLDS,
  homeworldsOf,
  isHigh,
  occupierOf,
  type Homeworld,
} from '@sietch/catalog';
import type { FactionId, HomeworldId, PublicState } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { garrisons } from '../table/reading';
import { Emblem, FactionName } from '../ui/Emblem';
import { Facts } from '../ui/Facts';
import { stackText } from '../ui/words';
import { Inspect } from './subject';

type State = 'high' | 'low' | 'occupied';

export function stateOf(table: PublicState, id: HomeworldId): State {
  return occupierOf(table, id) ? 'occupied' : isHigh(table, id) ? 'high' : 'low';
}

/** "Caladan, occupied by Emperor: Atreides 2, Emperor 4" */
export function worldInWords(table: PublicState, { id, name, location }: Homeworld): string {
  const occupier = occupierOf(table, id);
  const forces = garrisons(table, location).map(
    ({ faction, stack }) => `${FACTIONS[faction].name} ${stackText(faction, stack)}`,
  );
  return `${name}, ${stateOf(table, id)}${occupier ? ` by ${FACTIONS[occupier].name}` : ''}: ${forces.join(', ') || 'empty'}`;
}

export function HomeworldChips({ table, faction }: { table: PublicState; faction: FactionId }): ReactNode {
  const inspect = use(Inspect);
  const worlds = homeworldsOf(table, faction);
  return (
    worlds.length > 0 && (
      <div className="chips">
        {worlds.map(({ id, name }) => (
          <button key={id} type="button" className="chip" onClick={() => inspect({ kind: 'homeworld', id })}>
            <Emblem faction={faction} />
            {name}
            <small>{stateOf(table, id)}</small>
          </button>
        ))}
      </div>
    )
  );
}

/** Each state, with when it holds and what it brings. */
function statesOf({ id, native, threshold, battleValue, income, elite }: Homeworld): [State, string, string][] {
  const { high, low, occupied } = HOMEWORLD_EFFECTS[id];
  const counted = elite ? FACTIONS[native].elite?.name : 'native forces';
  const collects = income > 0 ? ` The occupier collects ${income} spice a turn.` : '';
  return [
    ['high', `with ${threshold} or more ${counted}, and no occupier`, `${high} Battle value ${battleValue.high}.`],
    ['low', 'otherwise', `${low} Battle value ${battleValue.low}.`],
    ['occupied', 'from when an invader is alone here, or outlasts a turn, until it is gone', occupied + collects],
  ];
}

export function HomeworldSheet({ table, id }: { table: PublicState; id: HomeworldId }): ReactNode {
  const world = HOMEWORLDS[id];
  const now = stateOf(table, id);
  const occupier = occupierOf(table, id);
  const present = garrisons(table, world.location);
  return (
    <>
      <Facts
        facts={[
          ['Home of', <FactionName faction={world.native} />],
          ['Occupied by', occupier && <FactionName faction={occupier} />],
          [
            'Forces',
            present.map(({ faction, stack }) => `${FACTIONS[faction].name} ${stackText(faction, stack)}`).join(', ') ||
              'none',
          ],
        ]}
      />
      {statesOf(world).map(([state, when, effects]) => {
        const applies = state === now || (state === 'low' && now === 'occupied');
        return (
          <section key={state} className="world-side" data-applies={applies}>
            <h3>
              <strong>{state}</strong> <small>{when}</small>
              {applies && (
                <span className="tag" data-good>
                  now
                </span>
              )}
            </h3>
            <p>{effects}</p>
          </section>
        );
      })}
      <p>
        <small>
          A faction's reserves stand on its homeworld. Anyone but its ally may ship here from another world, for 1 spice
          a force, and must then fight. The native adds the battle value to its dial, loses only that many forces to an
          explosion, and alone can call a traitor.
        </small>
      </p>
    </>
  );
}
