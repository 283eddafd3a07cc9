import { location, takenAlong } from '@sietch/catalog';
import { type CardId, type LocationId } from '@sietch/contracts';
import {
  anchorOf,
  certain,
  countOf,
  forcesIn,
  freeCards,
  hasRoomInHand,
  occupants,
  passengersOf,
  strongholdRoutes,
  sum,
} from '@sietch/rules';
import { bestOf, pickBest } from '../best';
import { cardWorth, heldWorth, specialCard } from '../judgement/cards';
import { bordersToStronghold } from '../judgement/distances';
import { stormChance } from '../judgement/hazards';
import { argumentOf, isFriend, roughly, threshold, type Mind } from '../mind';
import { skim } from '../modules/sandmaster';
import type { Chapter } from '../playbook';
import { fieldOf, highest, lineOf, optionsOf, take, type Form, type Wish } from '../wish';

/** A card worth less than this is worth trading for an unknown one. */
const POOR = 1.6;

/** An anchor is good near the other strongholds, and bad among enemies or where the storm will shut the door. */
function berthWorth(mind: Mind, id: LocationId): number {
  const place = location(id);
  const foes = occupants(mind.table, place.territory.id).filter((faction) => !isFriend(mind, faction));
  const threat = sum(foes.map((faction) => countOf(forcesIn(mind.table, faction, place.territory.id))));
  return -0.6 * bordersToStronghold(place) - 0.3 * threat - 1.5 * stormChance(mind, place);
}

const haulOf = ({ table }: Mind, route: LocationId[]): number =>
  sum(Object.values(takenAlong(route, table.spice, passengersOf(table))));

/** The best new anchor, and what going there gains over staying. */
function bestJourney(mind: Mind, range: number): { to: LocationId; gain: number } | undefined {
  const here = berthWorth(mind, certain(anchorOf(mind.table), 'anchor'));
  const journeys = [...strongholdRoutes(mind.table, range)].map(([to, routes]) => {
    const haul = Math.max(...routes.map((route) => haulOf(mind, route)));
    return { to, gain: roughly(mind, haul) + berthWorth(mind, to) - here };
  });
  return bestOf(journeys, ({ gain }) => gain);
}

function relocate(mind: Mind): Wish {
  const best = bestJourney(mind, argumentOf(mind, 'occasion') === 'storm' ? 3 : 2);
  return best && best.gain > 0.2 ? { action: 'relocate', to: best.to } : { action: 'stay' };
}

/** Takes all that it can: each Sandmaster field is worth 1 more. */
function chooseRoute(mind: Mind, form: Form): Wish {
  const routes = optionsOf(fieldOf(lineOf(form, 'relocate')?.fields, 'route', 'choice')).map(({ id, fields }) => ({
    id,
    skims: optionsOf(fields?.[0])[0]?.fields ?? [],
  }));
  const best = bestOf(routes, ({ id, skims }) => haulOf(mind, id.split('>')) + skims.length);
  if (!best) return { action: 'back' };
  return {
    action: 'relocate',
    route: best.id,
    collect: 'yes',
    ...skim(mind, best.skims, best.id.split('>')),
  };
}

/** IX-16 */
function relocateByKarama(mind: Mind): Wish | null {
  const best = bestJourney(mind, 2);
  return best && best.gain >= threshold(mind, 6) ? { card: specialCard(mind), to: best.to } : null;
}

/** With room to buy, it clears the row of its poorest card. With none, it saves the best for the next row. */
function putBack(mind: Mind): Wish {
  const worth = (card: CardId): number => cardWorth(mind, card, mind.own.hand);
  return hasRoomInHand(mind.table, mind.me)
    ? { card: highest<CardId>((card) => -worth(card)), end: 'bottom' }
    : { card: highest(worth), end: 'top' };
}

function useTechnology(mind: Mind, form: Form): Wish {
  if (!lineOf(form, 'swap')) return { action: 'skip' };
  const card = pickBest(freeCards(mind.own), (held) => -heldWorth(mind, held));
  return heldWorth(mind, card) < POOR ? { action: 'swap', card } : { action: 'skip' };
}

function replacePurchase(mind: Mind): Wish {
  const card = certain(mind.own.reserved.replacement?.cards[0], 'card bought');
  return { action: heldWorth(mind, card) < POOR ? 'replace' : 'skip' };
}

export const ixians: Chapter = {
  prompts: {
    'ixians.startingCard': (mind) => ({ card: highest<CardId>((card) => cardWorth(mind, card, [])) }),
    'ixians.putBack': putBack,
    'ixians.technology': useTechnology,
    'ixians.allyReplacement': replacePurchase,
    'ixians.placement': (mind) => ({ to: highest((id) => roughly(mind, berthWorth(mind, id))) }),
    'ixians.relocation': relocate,
    'ixians.route': chooseRoute,
    // A cyborg is four suboids on the wheel.
    'ixians.exchange': () => ({ action: 'exchange', forces: take(Infinity, () => 0) }),
  },
  actions: { 'ixians.special': relocateByKarama },
};
