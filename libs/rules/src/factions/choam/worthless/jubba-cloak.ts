import { location } from '@sietch/catalog';
import type { FactionId, LocationId, Step, TerritoryId } from '@sietch/contracts';
import { effect } from '../../../kernel/effects';
import { choice, prompt } from '../../../kernel/forms';
import type { Table } from '../../../kernel/game';
import { on, type Plugin } from '../../../kernel/plugins';
import { questionFor, step } from '../../../kernel/steps';
import type { Announcement, WindowKind } from '../../../kernel/windows';
import { forcesInStormPath } from '../../../phases/storm';
import { forcesAt } from '../../../table/occupancy';
import { countOf, territoriesIn } from '../../../table/stacks';
import { counted, territoryName, territoryOption } from '../../../table/words';
import { seated } from '../../seated';
import { offerPower, powerReaction, use, type Power, type WindowPower } from './power';

const owner = 'choam';
const JUBBA_CLOAK: Power = { card: 'jubba-cloak', rule: 'CHOAM-9' };

const cloaked = effect('choam.jubbaCloak', 'storm');

const striking: WindowKind = {
  id: 'choam.jubbaCloak',
  label: 'The storm is about to strike your forces',
  rule: JUBBA_CLOAK.rule,
  default: 'brief',
  stake: "of your forces in the storm's path",
};

const isCloaked = (table: Table, id: LocationId): boolean => cloaked.has(table, location(id).territory.id);

function threatened(table: Table): TerritoryId[] {
  return territoriesIn(forcesInStormPath(table, owner)).filter((id) => !cloaked.has(table, id));
}

function occasion(table: Table): Announcement | null {
  const struck = Object.keys(forcesInStormPath(table, owner)).filter((id) => !isCloaked(table, id));
  const stake = countOf(forcesAt(table, owner, struck));
  return stake > 0 ? { text: `The storm is about to strike ${counted(stake, 'force')} of CHOAM.`, stake } : null;
}

const cloak = step<TerritoryId>('choam.cloak', ({ public: table }, territory) => cloaked.add(table, territory));

function shelter(territory: TerritoryId): Step {
  const purpose = `shelter its forces in ${territoryName(territory)} from the storm`;
  return use({ ...JUBBA_CLOAK, purpose }, [cloak(territory)]);
}

const chooseTerritory = questionFor<{ faction: FactionId }>('choam.jubbaCloak', ({ public: table }) =>
  prompt(
    'Jubba Cloak: where do your forces survive the storm?',
    [choice('territory', 'Territory', threatened(table).map(territoryOption))],
    ({ territory }) => [shelter(territory)],
  ),
);

export const jubbaCloakPower: WindowPower = {
  ...JUBBA_CLOAK,
  window: striking,
  label: 'lose no forces in one territory',
  occasion,
  aim: (table) => {
    const [only, another] = threatened(table);
    return [only && !another ? shelter(only) : chooseTerritory({ faction: owner })];
  },
};

/** CHOAM-9 */
export const jubbaCloak: Plugin = {
  inPlay: seated(owner),
  windows: [striking],
  reactions: [powerReaction(jubbaCloakPower)],
  modifiers: {
    stormLosses: (losses, table, { faction, location: id }) => (faction === owner && isCloaked(table, id) ? 0 : losses),
  },
  triggers: [on('storm.moving', 'choam.jubbaCloak', ({ public: table }) => offerPower(table, jubbaCloakPower))],
};
