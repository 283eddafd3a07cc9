import { DISCOVERIES, location } from '@sietch/catalog';
import type { FactionId, TerritoryId } from '@sietch/contracts';
import { FROM_THE_DESERT } from '../../factions/fremen/desert';
import type { Game, Table } from '../../kernel/game';
import { groupBy } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { harvests, payIncome } from '../../table/income';
import { occupies } from '../../table/occupancy';
import { locationName, the, The } from '../../table/words';
import { switchedOn } from '../switched-on';
import { siteOf, soleOccupant, tokensOf } from './tokens';

const CISTERN = 2;

/** DISC-25: the one site that borders the Great Flat, and so leaves the Fremen a step to spare. */
const NEAR_THE_FLAT: TerritoryId = 'plastic-basin';

function inDesertReach(table: Table): TerritoryId[] {
  return tokensOf(table).flatMap((token) =>
    token.face && DISCOVERIES[token.face].kind === 'location' && siteOf(token) === NEAR_THE_FLAT ? [token.face] : [],
  );
}

/** DISC-35 */
function drawWater(game: Game): void {
  const faction = soleOccupant(game.public, 'cistern');
  if (!faction) return;
  payIncome(game, 'bank', faction, CISTERN);
  const text = `${The(faction)} drew ${CISTERN} spice from the Cistern.`;
  log(game, 'discovery.cistern', 'DISC-35', text, { faction, data: { amount: CISTERN } });
}

/** DISC-36 to DISC-39 */
function skim(game: Game, faction: FactionId): void {
  const all = harvests(game.public);
  const shared = all.filter((taken) => taken.shared).map((taken) => location(taken.location).territory);
  const taxed = all.filter(
    (taken) => taken.faction !== faction && !shared.includes(location(taken.location).territory),
  );
  for (const [pile, [{ faction: payer }]] of groupBy(taxed, (taken) => taken.location)) {
    payIncome(game, payer, faction, 1);
    const text = `${The(faction)}, at the Orgiz Processing Station, took 1 spice of what ${the(payer)} collected in ${locationName(pile)}.`;
    log(game, 'discovery.orgiz', 'DISC-36', text, { faction, data: { payer, location: pile } });
  }
}

/** What the locations do without asking anyone. */
export const locations: Plugin = {
  inPlay: switchedOn('discovery'),
  modifiers: {
    shipmentWays: (ways, table) =>
      ways.map((way) =>
        way.zone && way.zone === FROM_THE_DESERT.zone ? { ...way, zone: [...way.zone, ...inDesertReach(table)] } : way,
      ),
    // DISC-44, DISC-45
    standIns: (cards, _table, { card }) => [...cards, card === 'karama' ? 'truthtrance' : 'karama'],
    mayStandIn: (usual, table, { faction }) => usual || occupies(table, faction, 'shrine'),
  },
  triggers: [
    on('collection.gathered', 'discovery.orgiz', (game) => {
      const faction = soleOccupant(game.public, 'orgiz-processing-station');
      if (faction) skim(game, faction);
    }),
    on('collection.income', 'discovery.cistern', drawWater),
  ],
};
