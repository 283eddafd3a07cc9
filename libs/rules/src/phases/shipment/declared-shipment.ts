import { location } from '@sietch/catalog';
import type { FrameOf } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { frameOf, leaveFrame, within } from '../../kernel/frames';
import { certain, type Game, type Table } from '../../kernel/game';
import { groupBy, sum } from '../../kernel/lists';
import { log, tell } from '../../kernel/log';
import { modify, moment } from '../../kernel/plugins';
import { releaseAll } from '../../kernel/reservations';
import { step, type Next, type StepMaker } from '../../kernel/steps';
import type { Arrival } from '../../table/limits';
import { paid } from '../../table/payments';
import { relocate } from '../../table/relocate';
import { pledge, recipientOf, settle, tradeOf } from '../../table/shared-payment';
import { countOf, isOnBoard, isLocation, merged, siteOf } from '../../table/stacks';
import { cardName, forcesInWords, locationName, territoryName, the, The } from '../../table/words';
import { chooseShipment } from './ship';
import { landingsOf, priceOf, waysOf, type ShipmentWay } from './ways';

export type Shipment = Omit<FrameOf<'shipment'>, 'kind'>;

/** "3 forces from Arrakeen to Carthag" */
export function shipmentInWords({ faction, forces, to }: Shipment): string {
  const from = siteOf(forces);
  const source = from ? ` from ${territoryName(from)}` : '';
  return `${forcesInWords(faction, merged(forces))}${source} to ${isLocation(to) ? locationName(to) : 'reserves'}`;
}

/** The sentence with which windows announce the declared shipment. */
export function shipmentDeclared(table: Table): string {
  const shipment = frameOf(table, 'shipment');
  return `${The(shipment.faction)} declared a shipment of ${shipmentInWords(shipment)}`;
}

function findWay(table: Table): ShipmentWay | undefined {
  const { faction, way } = frameOf(table, 'shipment');
  return [...waysOf(table, faction), ...modify(table, 'grantedWays', [], { faction })].find(({ id }) => id === way);
}

/** The way of the declared shipment, on the terms that hold now. */
export function declaredWay(table: Table): ShipmentWay {
  return certain(findWay(table), 'way for the declared shipment');
}

export function currentPrice(table: Table): number {
  const { to, forces } = frameOf(table, 'shipment');
  return priceOf(declaredWay(table), to, countOf(forces));
}

/** Drops the declared shipment at no cost. With `again`, its faction chooses afresh. */
export const dropShipment: StepMaker<{ again: boolean }> = step('shipment.drop', (game, { again }) => {
  const { faction } = frameOf(game.public, 'shipment');
  releaseAll(game, 'shipment');
  if (again)
    log(game, 'shipment.withdrawn', 'KARAMA-7', `The shipment of ${the(faction)} was withdrawn, at no cost.`, {
      faction,
    });
  return [leaveFrame('shipment', [again && (findWay(game.public)?.grantedBy ?? chooseShipment({ faction }))])];
});

/** KARAMA-7: withdraws a shipment that a cancellation has made illegal or dearer. */
export const recheckShipment = step('shipment.recheck', ({ public: table }) => {
  const { faction, forces, to, price } = frameOf(table, 'shipment');
  const way = findWay(table);
  const stands = way && landingsOf(table, faction, way, forces).includes(to) && currentPrice(table) <= price;
  return [!stands && dropShipment({ again: true })];
});

const payFare = step('shipment.pay', (game) => {
  const table = game.public;
  const { faction } = frameOf(table, 'shipment');
  const { rule } = declaredWay(table);
  const price = currentPrice(table);
  const payments = settle(game, faction, 'shipment', price);
  if (price > 0) {
    const data = { price, recipient: recipientOf(table, 'shipment', faction) };
    log(game, 'shipment.paid', rule, `${The(faction)} paid ${price} spice to ship.`, { faction, data });
  }
  // The split is the allies' secret, so only a recipient learns what it got.
  for (const [recipient, shares] of groupBy(payments, (payment) => payment.recipient)) {
    const amount = sum(shares.map((share) => share.amount));
    if (recipient !== 'bank')
      tell(game, [recipient], 'spice.received', rule, `You received ${amount} spice for that shipment.`);
  }
  return [paid(payments, tradeOf(table, faction, 'shipment'))];
});

/** What a faction has landed in its own turn, for the rare turn that has a second shipment. */
export const shipmentsMade = effect<Arrival>('shipment.made', 'faction-turn');

const land = step('shipment.land', ({ public: table }) => {
  const { faction, forces, to } = frameOf(table, 'shipment');
  const { rule, offPlanet, grantedBy } = declaredWay(table);
  if (isOnBoard(to) && !grantedBy) {
    const territory = location(to).territory.id;
    frameOf(table, 'faction-turn').shippedTo = territory;
    shipmentsMade.add(table, faction, { territory, count: countOf(forces) });
  }
  return [relocate({ faction, forces, to, by: 'shipment', verb: 'shipped', rule, offPlanet })];
});

/** SHIP-5 */
export function declareShipment(game: Game, shipment: Shipment, fromAlly: number): Next {
  const { faction, price, card } = shipment;
  pledge(game, faction, 'shipment', { own: price - fromAlly, ally: fromAlly }, card ? [card] : []);
  if (card)
    log(game, 'shipment.withCard', 'KARAMA-1', `${The(faction)} declared a shipment with ${cardName(card)}.`, {
      faction,
      data: { card },
    });
  return [
    within({ kind: 'shipment', ...shipment }, [
      moment('shipment.declared'),
      payFare(),
      moment('shipment.paid'),
      land(),
    ]),
  ];
}
