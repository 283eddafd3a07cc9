import { location } from '@sietch/catalog';
import type { CardId, FactionId, Group, LocationId, PrivateState } from '@sietch/contracts';
import { extended } from '../../kernel/copies';
import { declaration } from '../../kernel/declarations';
import { followUp } from '../../kernel/follow-up';
import {
  choice,
  leadingTo,
  menu,
  number,
  offer,
  plainOffer,
  priced,
  type Asked,
  type Choosable,
  type Counts,
  type Offer,
} from '../../kernel/forms';
import { allyOf, behindShield, certain, type Game, type Table } from '../../kernel/game';
import { groupBy, span } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { extraOffers, modify } from '../../kernel/plugins';
import { freeCards, freeSpice } from '../../kernel/reservations';
import { questionFor, type Next, type StepMaker } from '../../kernel/steps';
import { keepable, narrowed, unlimited, type Arrival, type Bounds, type Limit } from '../../table/limits';
import { isInStorm, meetsAlly } from '../../table/occupancy';
import { meansOf } from '../../table/shared-payment';
import {
  countOf,
  forcesField,
  groupOf,
  isOnBoard,
  merged,
  RESERVES,
  siteOf,
  sizeOf,
  wholeGroupField,
  without,
} from '../../table/stacks';
import { cardOption, locationOption, territoryOption, The } from '../../table/words';
import { declareShipment, shipmentInWords, type Shipment } from './declared-shipment';
import { affordable, landingsOf, priceOf, pricesUpTo, sourcesOf, unitPrice, waysOf, type ShipmentWay } from './ways';

/** A faction about to ship, with all that bounds its choice. */
interface Shipper {
  table: Table;
  faction: FactionId;
  own: PrivateState;
  keeps: Limit<Arrival>;
}

interface Landing extends Bounds {
  to: LocationId;
}

type Draft = Omit<Shipment, 'to' | 'price'>;

// A shipment that can still be taken back waits behind the shield: its card and price would give the shipper away.
const unplaced = declaration<Draft>('shipment.landing');
const unpaid = declaration<Shipment>('shipment.split');

function arrival(to: LocationId, count: number): Arrival | null {
  return isOnBoard(to) ? { territory: location(to).territory.id, count } : null;
}

function shipperOf(game: Game, faction: FactionId): Shipper {
  const table = game.public;
  const own = behindShield(game, faction);
  // TRUTH-6: nobody must play a card or draw on an ally to keep a promise.
  const unaided = (): Arrival[] =>
    waysOf(table, faction)
      .filter(({ cards, able }) => !cards && !able)
      .flatMap((way) =>
        sourcesOf(table, faction, way).flatMap((group) =>
          landingsOf(table, faction, way, group).flatMap((to) =>
            span(1, Math.min(countOf(group), affordable(way, to, freeSpice(own)))).flatMap(
              (count) => arrival(to, count) ?? [],
            ),
          ),
        ),
      );
  return { table, faction, own, keeps: keepable(modify(table, 'shipmentLimits', [], { faction }), unaided) };
}

/** Each place that a way can take some of a group to, with how many may go. */
function landings(
  { table, faction, own, keeps }: Shipper,
  way: ShipmentWay,
  group: Group,
  only?: LocationId,
): Landing[] {
  const [size, means] = [countOf(group), meansOf(own, 'shipment')];
  const found: Landing[] = [];
  for (const to of landingsOf(table, faction, way, group, only)) {
    const passes = keeps === unlimited ? unlimited : (count: number) => keeps(arrival(to, way.lands?.(own) ?? count));
    const bounds = narrowed(way.escorted ? 2 : 1, Math.min(size, affordable(way, to, means)), passes);
    if (bounds) found.push({ to, min: bounds.min, max: bounds.max });
  }
  return found;
}

function landingOption({ table, faction }: Shipper, to: LocationId): Choosable {
  const option = locationOption(to);
  if (isInStorm(table, to)) option.label += ' (in storm)';
  if (meetsAlly(table, faction, location(to).territory.id))
    option.label += ' (your ally is there: move on, or be lost)';
  return option;
}

function priceInWords(way: ShipmentWay, to: LocationId): string {
  if (way.bulk || (way.cargo && !way.escorted)) return `${priceOf(way, to, 1)} spice`;
  const each = unitPrice(to) * way.rate;
  if (each === 0) return 'free';
  return Number.isInteger(each) ? `${each} spice a force` : '1 spice for 2 forces';
}

function playableWith({ own }: Shipper, { cards }: ShipmentWay): CardId[] {
  return cards ? cards.filter((card) => freeCards(own).includes(card)) : [];
}

function cardField(shipper: Shipper, way: ShipmentWay): Asked<{ card: CardId }> | false {
  return !!way.cards && choice('card', 'Card', playableWith(shipper, way).map(cardOption));
}

/** ALLY-2: anyone with an ally is asked for the split, as asking only those with an allowance would show it. */
function proceed(game: Game, way: ShipmentWay, draft: Omit<Shipment, 'way' | 'price'>): Next {
  const shipment = { ...draft, way: way.id, price: priceOf(way, draft.to, countOf(draft.forces)) };
  const { faction, price } = shipment;
  if (price === 0 || !allyOf(game.public, faction)) return declareShipment(game, shipment, 0);
  unpaid.seal(game, faction, shipment);
  return [chooseSplit({ faction })];
}

/** Asks what is shipped. An escort is chosen without its cargo, which goes in any case. */
function loadField(
  faction: FactionId,
  way: ShipmentWay,
  group: Group,
  { to, min, max }: Landing,
): Asked<{ forces: Counts }> {
  const prices = pricesUpTo(way, to, max);
  if (!way.cargo || !way.escorted)
    return priced((way.cargo ? wholeGroupField : forcesField)(faction, group, min, max), prices);
  const size = sizeOf(way.cargo);
  return priced(
    forcesField(faction, without(group, { [RESERVES]: way.cargo }), min - size, max - size),
    prices.slice(size),
  );
}

function loadOf({ cargo, escorted }: ShipmentWay, chosen: Counts): Group {
  return cargo && escorted ? { [RESERVES]: merged({ cargo, ...groupOf(chosen) }) } : groupOf(chosen);
}

function offersFromReserves(game: Game, shipper: Shipper, way: ShipmentWay, reserves: Group): Offer[] {
  const { faction } = shipper;
  const classOf = ({ to }: Landing): string =>
    way.to === 'abroad' ? 'homeworld' : way.rate === 0 ? 'free' : unitPrice(to) === 1 ? 'stronghold' : 'elsewhere';
  return [...groupBy(landings(shipper, way, reserves), classOf)].flatMap(([priceClass, inClass]) => {
    // A promise can give one territory its own bounds.
    const byBounds = [...groupBy(inClass, ({ min, max }) => min * 100 + max).values()];
    return byBounds.map((places) => {
      const [{ to, min, max }] = places;
      const orLocation = places.some((place) => location(place.to).territory.terrain === 'discovered');
      const where = {
        free: '',
        homeworld: '',
        stronghold: ` to a stronghold${orLocation ? ' or discovered location' : ''}`,
        elsewhere: ' outside the strongholds',
      }[priceClass];
      const [id, bounds] =
        byBounds.length > 1 ? [`${priceClass}/${min}-${max}`, `, ${min} to ${max} forces`] : [priceClass, ''];
      return offer(
        { id: `${way.id}/${id}`, label: `${way.label}${where} (${priceInWords(way, to)}${bounds})` },
        [
          choice(
            'to',
            'Destination',
            places.map((place) => landingOption(shipper, place.to)),
          ),
          loadField(faction, way, reserves, { to, min, max }),
          cardField(shipper, way),
        ],
        (answer) =>
          proceed(game, way, { faction, forces: loadOf(way, answer.forces), to: answer.to, card: answer.card ?? null }),
      );
    });
  });
}

function offerFromBoard(game: Game, shipper: Shipper, way: ShipmentWay, groups: Group[]): Offer | false {
  const { faction } = shipper;
  const sources = groups.flatMap((group) => {
    const places = landings(shipper, way, group);
    if (places.length === 0) return [];
    const [min, max] = [Math.min(...places.map((place) => place.min)), Math.max(...places.map((place) => place.max))];
    const field = forcesField(faction, group, min, max);
    const forces = way.to === 'reserves' ? priced(field, pricesUpTo(way, RESERVES, max)) : field;
    return [leadingTo(territoryOption(certain(siteOf(group), 'source')), [forces])];
  });
  if (sources.length === 0) return false;
  const label = way.to === 'reserves' ? `${way.label} (${priceInWords(way, RESERVES)})` : way.label;
  return offer({ id: way.id, label }, [choice('from', 'From', sources), cardField(shipper, way)], (answer) => {
    const draft = { faction, forces: groupOf(answer.forces), card: answer.card ?? null };
    if (way.to === 'reserves') return proceed(game, way, { ...draft, to: RESERVES });
    unplaced.seal(game, faction, { ...draft, way: way.id });
    return [chooseLanding({ faction })];
  });
}

function isOpenTo(shipper: Shipper, way: ShipmentWay): boolean {
  return (way.able?.(shipper.own) ?? true) && (!way.cards || playableWith(shipper, way).length > 0);
}

/** Whether one of some ways could take anything anywhere. That depends on the shipper's secrets. */
export function couldShip(game: Game, faction: FactionId, ways: ShipmentWay[]): boolean {
  const shipper = shipperOf(game, faction);
  return ways.some(
    (way) =>
      isOpenTo(shipper, way) &&
      sourcesOf(game.public, faction, way).some((group) => landings(shipper, way, group).length > 0),
  );
}

export const chooseShipment: StepMaker<{ faction: FactionId }> = questionFor('shipment.ship', (game, { faction }) => {
  const shipper = shipperOf(game, faction);
  const offers = waysOf(game.public, faction)
    .filter((way) => isOpenTo(shipper, way))
    .flatMap((way) => {
      const groups = sourcesOf(game.public, faction, way);
      if (way.from !== 'reserves') return [offerFromBoard(game, shipper, way, groups)];
      return groups.flatMap((reserves) => offersFromReserves(game, shipper, way, reserves));
    });
  const skip = (): Next => log(game, 'shipment.skipped', 'SHIP-1', `${The(faction)} made no shipment.`, { faction });
  return menu('Your turn: first, make a shipment', [
    ...offers,
    ...extraOffers(game, 'shipment', { faction }),
    shipper.keeps(null) && plainOffer('skip', 'Ship nothing', skip),
  ]);
});

/** Where a draft can still go: an any-time action may have taken spice, a card or the way, or won a promise, since. */
function placesFor(shipper: Shipper, draft: Draft, only?: LocationId): { way: ShipmentWay; to: LocationId }[] {
  const way = waysOf(shipper.table, shipper.faction).find(({ id }) => id === draft.way);
  if (!way || (draft.card && !playableWith(shipper, way).includes(draft.card))) return [];
  const count = countOf(draft.forces);
  const places = landings(shipper, way, draft.forces, only).filter(({ min, max }) => count >= min && count <= max);
  return places.map(({ to }) => ({ way, to }));
}

const chooseLanding = followUp('shipment.landing', unplaced, (game, draft) => {
  const shipper = shipperOf(game, draft.faction);
  const places = placesFor(shipper, draft);
  const [first] = places;
  const options = places.map(({ way, to }) => {
    const option = landingOption(shipper, to);
    const price = priceOf(way, to, countOf(draft.forces));
    return extended(option, { label: `${option.label}: ${price} spice`, price });
  });
  return {
    title: 'Where do they land?',
    back: chooseShipment({ faction: draft.faction }),
    onward:
      !!first &&
      offer({ id: 'ship', label: 'Ship' }, [choice('to', 'Destination', options)], ({ to }) =>
        proceed(game, first.way, { ...draft, to }),
      ),
  };
});

const chooseSplit = followUp('shipment.split', unpaid, (game, shipment) => {
  const { faction, price, to } = shipment;
  const shipper = shipperOf(game, faction);
  const [least, most] = [Math.max(0, price - freeSpice(shipper.own)), Math.min(price, shipper.own.allowance.received)];
  return {
    title: `Ship ${shipmentInWords(shipment)} for ${price} spice`,
    back: chooseShipment({ faction }),
    onward:
      placesFor(shipper, shipment, to).length > 0 &&
      offer(
        { id: 'pay', label: 'Ship' },
        [most > 0 && number('fromAlly', "From your ally's allowance", least, most)],
        ({ fromAlly = 0 }) => declareShipment(game, shipment, fromAlly),
      ),
  };
});
