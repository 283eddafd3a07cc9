import type { FactionId } from '@sietch/contracts';
import { isKaramaPriced } from '../../cards/karama/shipment';
import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { frameOf } from '../../kernel/frames';
import { sideOf, type Game, type Table } from '../../kernel/game';
import { on, type Plugin } from '../../kernel/plugins';
import type { Next } from '../../kernel/steps';
import {
  currentPrice,
  declaredWay,
  recheckShipment,
  shipmentDeclared,
  shipmentInWords,
} from '../../phases/shipment/declared-shipment';
import { FROM_ORBIT, priceOf, type ShipmentWay } from '../../phases/shipment/ways';
import { countOf } from '../../table/stacks';
import { the } from '../../table/words';
import { seated } from '../seated';

const owner = 'guild';

const income = advantage({
  id: 'guild.income',
  owner,
  label: 'The Guild is paid for a shipment',
  rule: 'GUILD-2',
  lasts: 'shipment',
  stake: 'spice in the price',
});
const halfPrice = advantage({
  id: 'guild.halfPrice',
  owner,
  label: 'The Guild or its ally ships at half price',
  rule: 'GUILD-3',
  lasts: 'turn',
  stake: 'spice saved',
});
const crossing = advantage({
  id: 'guild.crossShipment',
  owner,
  label: 'The Guild or its ally ships across the planet or back to reserves',
  rule: 'GUILD-4',
  lasts: 'turn',
  stake: 'forces shipped',
});

const onPlanet = { offPlanet: false, rate: 1 };
export const ACROSS: ShipmentWay = {
  ...onPlanet,
  id: 'across',
  label: 'Ship across the planet',
  rule: 'GUILD-4',
  from: 'board',
  to: 'board',
};
const HOME: ShipmentWay = {
  ...onPlanet,
  id: 'home',
  label: 'Ship back to reserves',
  rule: 'GUILD-5',
  from: 'board',
  to: 'reserves',
};
const FROM_ON_PLANET_RESERVES: ShipmentWay = {
  ...onPlanet,
  id: 'across-from-reserves',
  label: 'Ship from reserves by the Guild',
  rule: 'GUILD-7',
  from: 'reserves',
  to: 'board',
};
const CROSSINGS = [ACROSS, HOME, FROM_ON_PLANET_RESERVES];

const shipsAsGuild = (table: Table, faction: FactionId): boolean => sideOf(table, owner).includes(faction);

/** Whether one who ships as the Guild still has its special kinds of shipment this turn. */
export const mayCross = (table: Table, faction: FactionId): boolean => !isCancelled(table, crossing, faction);

export function withCrossings(usual: ShipmentWay[], homeward: boolean): ShipmentWay[] {
  return [
    ...usual,
    ...(usual.includes(FROM_ORBIT) ? [] : [FROM_ON_PLANET_RESERVES]),
    ACROSS,
    ...(homeward ? [HOME] : []),
  ];
}

export const halved = (ways: ShipmentWay[]): ShipmentWay[] => ways.map((way) => ({ ...way, rate: way.rate / 2 }));

/** GUILD-3 to GUILD-7 */
function guildWays(usual: ShipmentWay[], table: Table, faction: FactionId): ShipmentWay[] {
  const ways = mayCross(table, faction) ? withCrossings(usual, faction === owner) : usual;
  return isCancelled(table, halfPrice, faction) ? ways : halved(ways);
}

function announceCrossing({ public: table }: Game): Next {
  const { faction, forces } = frameOf(table, 'shipment');
  // A variant of a way, such as Karama's, adds to its id after a plus sign.
  const [kind] = declaredWay(table).id.split('+');
  if (!CROSSINGS.some(({ id }) => id === kind)) return [];
  return [
    attempt(
      crossing,
      { text: `${shipmentDeclared(table)}.`, stake: countOf(forces), scope: faction },
      [],
      [recheckShipment()],
    ),
  ];
}

function announceHalfPrice({ public: table }: Game): Next {
  const { faction, forces, to } = frameOf(table, 'shipment');
  const price = currentPrice(table);
  const saved = priceOf({ ...declaredWay(table), rate: 1 }, to, countOf(forces)) - price;
  if (declaredWay(table).agreed) return [];
  if (!shipsAsGuild(table, faction) || price === 0 || saved === 0 || isKaramaPriced(table)) return [];
  const text = `${shipmentDeclared(table)}, at the half price of ${price} spice.`;
  return [attempt(halfPrice, { text, stake: saved, scope: faction }, [], [recheckShipment()])];
}

function announceIncome({ public: table }: Game): Next {
  const price = currentPrice(table);
  const shipment = frameOf(table, 'shipment');
  if (shipment.faction === owner || price === 0 || isKaramaPriced(table)) return [];
  const text = `The Guild is about to be paid ${price} spice by ${the(shipment.faction)}, for shipping ${shipmentInWords(shipment)}.`;
  return [attempt(income, { text, stake: price })];
}

export const shipping: Plugin = {
  inPlay: seated(owner),
  windows: [income.window, halfPrice.window, crossing.window],
  modifiers: {
    shipmentWays: (ways, table, { faction }) => (shipsAsGuild(table, faction) ? guildWays(ways, table, faction) : ways),
    // GUILD-2
    recipient: (recipient, table, { purpose, buyer, payer }) =>
      purpose === 'shipment' && buyer !== owner && payer !== owner && !isCancelled(table, income) ? owner : recipient,
  },
  triggers: [
    on('shipment.declared', 'guild.crossShipment', announceCrossing),
    on('shipment.declared', 'guild.halfPrice', announceHalfPrice),
    on('shipment.declared', 'guild.income', announceIncome),
  ],
};
