import { DISCOVERIES } from '@sietch/catalog';
import type { DiscoveryId, FactionId, Group, TerritoryId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { menu, offer, plainOffer } from '../../kernel/forms';
import { certain, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { question } from '../../kernel/steps';
import { clearForcesIn, mayEndIn, occupies } from '../../table/occupancy';
import { relocate } from '../../table/relocate';
import { countOf, groupOf, sizeOf, stackOf, wholeGroupField } from '../../table/stacks';
import { territoryName, The } from '../../table/words';
import { switchedOn } from '../switched-on';
import { insideOf, revealedToken, siteOf } from './tokens';

const BY = 'free-entry';
const TABLE = 'table';

const opened = effect<DiscoveryId>('discovery.opened', 'game');

export const awaitFreeEntry = (table: Table, face: DiscoveryId): void => opened.add(table, TABLE, face);

interface Chance {
  faction: FactionId;
  face: DiscoveryId;
}

const around = (table: Table, face: DiscoveryId): TerritoryId => siteOf(certain(revealedToken(table, face), face));

/** DISC-32, DISC-34: the forces that could go in now. */
function entrants(table: Table, { faction, face }: Chance): Group {
  const from = around(table, face);
  if (!occupies(table, faction, from) || !mayEndIn(table, faction, from, insideOf(face), BY)) return {};
  const unhidden = Object.entries(clearForcesIn(table, faction, from)).map(
    ([id, { normal, elite }]) => [id, stackOf(normal, elite)] as const,
  );
  return Object.fromEntries(unhidden.filter(([, stack]) => sizeOf(stack) > 0));
}

const moveIn = question<Chance>('discovery.freeEntry', {
  who: (table, chance) => (countOf(entrants(table, chance)) > 0 ? [chance.faction] : []),
  ask: (game, chance, faction) => {
    const { name } = DISCOVERIES[chance.face];
    return menu(
      `Move into the ${name} from ${territoryName(around(game.public, chance.face))}? It is free, this once`,
      [
        offer(
          { id: 'enter', label: 'Move in' },
          [wholeGroupField(faction, entrants(game.public, chance))],
          ({ forces }) => [
            relocate({
              faction,
              forces: groupOf(forces),
              to: insideOf(chance.face),
              by: BY,
              verb: 'took free entry with',
              rule: 'DISC-31',
            }),
          ],
        ),
        plainOffer('skip', 'Stay outside', () =>
          log(game, 'discovery.stayed', 'DISC-31', `${The(faction)} stayed outside the ${name}.`, { faction }),
        ),
      ],
    );
  },
});

/** DISC-31 to DISC-34 */
export const freeEntry: Plugin = {
  inPlay: switchedOn('discovery'),
  triggers: [
    on('storm.start', 'discovery.freeEntry', ({ public: table }) => {
      const faces = opened.values(table, TABLE);
      opened.remove(table, TABLE);
      return faces.flatMap((face) => table.order.map((faction) => moveIn({ faction, face })));
    }),
  ],
};
