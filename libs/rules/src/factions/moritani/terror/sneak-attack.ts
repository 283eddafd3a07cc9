import { territory as territoryCalled } from '@sietch/catalog';
import type { FactionId, LocationId, TerritoryId } from '@sietch/contracts';
import { choice, menu, offer, plainOffer } from '../../../kernel/forms';
import { standing, type Game, type Table } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { questionFor, type Next } from '../../../kernel/steps';
import { mayEndIn } from '../../../table/occupancy';
import { relocate } from '../../../table/relocate';
import { forcesField, groupOf, RESERVES, sizeOf } from '../../../table/stacks';
import { locationOption, territoryName } from '../../../table/words';
import { owner, type Strike } from './tokens';

const BY = 'sneak-attack';
const MOST = 5;

/** The sectors of a territory that a Sneak Attack could reach now. */
export function sneakLandings(table: Table, id: TerritoryId): LocationId[] {
  if (sizeOf(standing(table, owner).reserves) === 0) return [];
  return territoryCalled(id).locations.filter((to) => mayEndIn(table, owner, null, to, BY));
}

const chooseForces = questionFor<{ faction: FactionId; territory: TerritoryId }>(
  'terror.sneakAttack',
  ({ public: table }, { territory }) => {
    const landings = sneakLandings(table, territory).map(locationOption);
    const reserves = { [RESERVES]: standing(table, owner).reserves };
    return menu(`Sneak Attack: send up to ${MOST} forces to ${territoryName(territory)}, for free`, [
      landings.length > 0 &&
        offer(
          { id: 'send', label: 'Send forces' },
          [choice('to', 'Sector', landings), forcesField(owner, reserves, 1, MOST)],
          ({ to, forces }) => [
            relocate({ faction: owner, forces: groupOf(forces), to, by: BY, verb: 'sent', rule: 'TERROR-14' }),
          ],
        ),
      plainOffer('skip', 'Send none'),
    ]);
  },
);

/** TERROR-14 */
export function sneakAttack(game: Game, { territory }: Strike): Next {
  if (sneakLandings(game.public, territory).length > 0) return [chooseForces({ faction: owner, territory })];
  const text = `Moritani could send no forces to ${territoryName(territory)}.`;
  return log(game, 'terror.foiled', 'TERROR-14', text, { faction: owner });
}
