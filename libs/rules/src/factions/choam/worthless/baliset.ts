import { location } from '@sietch/catalog';
import type { FactionId, Step, TerritoryId } from '@sietch/contracts';
import { effect } from '../../../kernel/effects';
import { choice, prompt } from '../../../kernel/forms';
import { frameOf, leaveFrame } from '../../../kernel/frames';
import type { Table } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { questionFor, step } from '../../../kernel/steps';
import type { Announcement, WindowKind } from '../../../kernel/windows';
import { occupies } from '../../../table/occupancy';
import { enteredBy } from '../../../table/routes';
import { countOf } from '../../../table/stacks';
import { counted, inWords, territoryName, territoryOption, the, The } from '../../../table/words';
import { seated } from '../../seated';
import { offerPower, powerReaction, use, type Power, type WindowPower } from './power';

const owner = 'choam';
const BALISET: Power = { card: 'baliset', rule: 'CHOAM-8' };

const closed = effect<TerritoryId>('choam.baliset', 'phase');

const entering: WindowKind = {
  id: 'choam.baliset',
  label: 'Another faction declares a move into or through a territory of yours',
  rule: BALISET.rule,
  default: 'brief',
  stake: 'enemy forces that would stay there',
};

/** The territories of CHOAM that the declared move enters, in order. */
function entered(table: Table): TerritoryId[] {
  return enteredBy(frameOf(table, 'move').routes).filter((id) => occupies(table, owner, id));
}

const close = step<TerritoryId>('choam.closeTerritory', (game, territory) => {
  const { faction } = frameOf(game.public, 'move');
  closed.add(game.public, faction, territory);
  const text = `The move of ${the(faction)} was cancelled, and ${territoryName(territory)} is closed to their moves in this phase.`;
  log(game, 'move.withdrawn', BALISET.rule, text, { faction, data: { territory } });
  return [leaveFrame('move')];
});

function keepOut(table: Table, territory: TerritoryId): Step {
  const { faction } = frameOf(table, 'move');
  const purpose = `keep ${the(faction)} out of ${territoryName(territory)}`;
  return use({ ...BALISET, purpose, aimedAt: [faction] }, [close(territory)]);
}

const chooseTerritory = questionFor<{ faction: FactionId }>('choam.baliset', ({ public: table }) =>
  prompt(
    'Baliset: which territory do you close?',
    [choice('territory', 'Territory', entered(table).map(territoryOption))],
    ({ territory }) => [keepOut(table, territory)],
  ),
);

function occasion(table: Table): Announcement | null {
  const { faction, forces, to } = frameOf(table, 'move');
  const territories = faction === owner ? [] : entered(table);
  if (territories.length === 0) return null;
  const goal = location(to).territory.id;
  const crossed = territories.filter((id) => id !== goal).map(territoryName);
  const way = crossed.length > 0 ? `, through ${inWords(crossed)}` : '';
  const text = `${The(faction)} declared a move of ${counted(countOf(forces), 'force')} to ${territoryName(goal)}${way}.`;
  return { text, stake: territories.includes(goal) ? countOf(forces) : 0 };
}

export const balisetPower: WindowPower = {
  ...BALISET,
  window: entering,
  label: 'cancel the move, and close the territory to that faction',
  occasion,
  aim: (table) => {
    const [only, another] = entered(table);
    return [only && !another ? keepOut(table, only) : chooseTerritory({ faction: owner })];
  },
};

/** CHOAM-8 */
export const baliset: Plugin = {
  inPlay: seated(owner),
  windows: [entering],
  reactions: [powerReaction(balisetPower)],
  modifiers: { closedTerritories: (others, table, { faction }) => [...others, ...closed.values(table, faction)] },
  triggers: [
    on('move.declared', 'choam.baliset', ({ public: table }) => offerPower(table, balisetPower)),
    // AMBFRE-14
    on('relocation.declared', 'choam.balisetRelocation', ({ public: table }) =>
      table.phase === 'shipment' ? offerPower(table, balisetPower) : [],
    ),
  ],
};
