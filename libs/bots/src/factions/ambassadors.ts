import { leader, POLAR_SINK, STRONGHOLDS } from '@sietch/catalog';
import { type AmbassadorId, type CardId, type FactionId, type Group, type TerritoryId } from '@sietch/contracts';
import {
  ambassadorPrice,
  ambassadorsWay,
  audienceOf,
  certain,
  freeSpice,
  hasRoomInHand,
  isVidalAtLiberty,
  occupants,
  sizeOf,
  standing,
  strongholdsOf,
  vidalOf,
} from '@sietch/rules';
import { pickBest } from '../best';
import { USUAL_WORTH } from '../judgement/ambassadors';
import { cardWorth, heldWorth } from '../judgement/cards';
import { Survey } from '../judgement/survey';
import { bestRelocation, risksTheWin } from '../march/relocations';
import { bestShipment } from '../march/shipments';
import { argumentOf, draftOf, enemiesOf, isFriend, isLastTurn, roughly, type Mind } from '../mind';
import { isWorthAllying } from '../phases/alliances';
import { revivalByCard } from '../phases/revival';
import { destinationFor, forcesFor, LEAST_GAIN } from '../phases/shipment';
import type { Chapter } from '../playbook';
import { eliteFirst, fieldOf, firstOf, highest, idsOf, lineOf, linesOf, take, type Form, type Wish } from '../wish';

const CARD_PRICE = 3;
/** Spice that is kept for the shipment that follows the placing. */
const KEPT = 4;

function deadWorth({ table }: Mind, faction: FactionId): number {
  const dead = Object.entries(table.leaders).filter(([, { alive, heldBy }]) => !alive && heldBy === faction);
  const forces = Math.min(4, sizeOf(standing(table, faction).tanks));
  return Math.max(1.5 * forces, ...dead.map(([id]) => leader(id).strength));
}

/** What an effect would bring the bot or its ally now. Of the ally it knows only what the table does. */
function worthTo(mind: Mind, faction: FactionId, token: AmbassadorId, entrant: FactionId): number {
  const { table, me, own } = mind;
  const isMine = faction === me;
  const usual = USUAL_WORTH[token] * (isMine ? 1 : 0.8);
  const worths = isMine ? own.hand.map((card) => heldWorth(mind, card)) : [];
  switch (token) {
    case 'atreides':
      return standing(table, entrant).handSize > 0 ? usual : 0;
    case 'choam':
      return worths.reduce((total, worth) => total + Math.max(0, CARD_PRICE - worth), 0);
    case 'ecaz': {
      const { heldBy } = vidalOf(table);
      const isFree = isVidalAtLiberty(table) && !(heldBy && isFriend(mind, heldBy));
      return isFree || wouldAlly(mind, entrant) ? usual : 0;
    }
    case 'fremen': {
      // It cannot be refused, so it is never pressed on the ally.
      const march = isMine && bestRelocation(new Survey(mind));
      return march && !risksTheWin(mind, march) ? march.gain : -Infinity;
    }
    case 'guild':
      return (usual * Math.min(4, sizeOf(standing(table, faction).reserves))) / 4;
    case 'ixians':
      return Math.max(0, ...worths.map((worth) => CARD_PRICE - worth));
    case 'richese':
      return isMine && hasRoomInHand(table, me) && freeSpice(own) >= CARD_PRICE + KEPT ? usual : 0;
    case 'tleilaxu':
      return deadWorth(mind, faction);
    default:
      return usual;
  }
}

function wouldAlly(mind: Mind, other: FactionId): boolean {
  const { table, me, ally } = mind;
  return table.order.length > 2 && !ally && !standing(table, other).ally && isWorthAllying(mind, me, other);
}

/** AMB-4, AMB-5. A token that would do nothing, or harm, waits for another entry. */
function trigger(mind: Mind): Wish {
  const [token, entrant] = [argumentOf<AmbassadorId>(mind, 'token'), argumentOf<FactionId>(mind, 'entrant')];
  const worths: Record<string, number> = {
    skip: LEAST_GAIN,
    trigger: worthTo(mind, mind.me, token, entrant),
    gift: mind.ally ? worthTo(mind, mind.ally, token, entrant) : 0,
  };
  return { action: highest((id) => worths[id] ?? 0) };
}

/** How likely an enemy is to enter a stronghold soon. */
function traffic(mind: Mind, id: TerritoryId): number {
  const present = occupants(mind.table, id);
  const isCity = id === 'arrakeen' || id === 'carthag';
  const isOurs = present.some((faction) => isFriend(mind, faction));
  // One that is not printed on the board is harder to reach.
  const reach = STRONGHOLDS.includes(id) ? 1 : 0.5;
  return reach * ((present.length === 0 ? 0.8 : isOurs ? 0.5 : 0.65) + (isCity ? 0.1 : 0));
}

/** Most are triggered in the turn of their placing, so those that need cards, spice or dead go by what it has now. */
function worthSoon(mind: Mind, token: AmbassadorId): number {
  const hasNeeds = ['choam', 'guild', 'ixians', 'richese', 'tleilaxu'].includes(token);
  return hasNeeds ? 0.3 * USUAL_WORTH[token] + 0.7 * worthTo(mind, mind.me, token, mind.me) : USUAL_WORTH[token];
}

/** AMB-2 */
function place(mind: Mind, form: Form): Wish {
  const { fields } = lineOf(form, 'place') ?? {};
  if (!fields) return { action: 'done' };
  const territory = pickBest(idsOf(fieldOf(fields, 'territory', 'choice')), (id) => roughly(mind, traffic(mind, id)));
  const present = occupants(mind.table, territory);
  // AMB-4: those who are there are the likeliest to come again, and pass their own token by.
  const worth = (id: AmbassadorId): number =>
    worthSoon(mind, id) * (enemiesOf(mind).includes(id) ? (present.includes(id) ? 0.4 : 0.85) : 1);
  const token = pickBest(idsOf<AmbassadorId>(fieldOf(fields, 'token', 'choice')), worth);
  const price = ambassadorPrice(mind.table);
  const gain = worth(token) * (isLastTurn(mind) ? traffic(mind, territory) : 1) - price;
  const isAffordable = price === 1 || freeSpice(mind.own) - price >= KEPT;
  return gain > 0 && isAffordable ? { action: 'place', token, territory } : { action: 'done' };
}

/** AMB-11 */
function copy(mind: Mind): Wish {
  const { beneficiary, entrant } = audienceOf(mind.table);
  return { token: highest<AmbassadorId>((token) => worthTo(mind, beneficiary, token, entrant)) };
}

/** AMB-12 */
function sell(mind: Mind, form: Form): Wish {
  const { slots = [] } = fieldOf(form, 'cards', 'counts') ?? {};
  const spare = slots.filter(({ id }) => heldWorth(mind, id as CardId) < CARD_PRICE);
  // The second of two weapons is spare, and the first is not.
  const count = (id: CardId, max: number): number =>
    cardWorth(mind, id, []) < CARD_PRICE ? max : Math.max(1, max - 1);
  return { cards: Object.fromEntries(spare.map(({ id, max }) => [id, count(id as CardId, max)])) };
}

/** AMB-15 */
function ship(mind: Mind, form: Form): Wish {
  const survey = new Survey(mind);
  const { min, max } = certain(fieldOf(form, 'forces', 'counts'), 'forces to ship');
  const landings = idsOf(fieldOf(form, 'to', 'choice')).map((id) => survey.site(id));
  const goals = survey.goals();
  const wanted = landings.filter((site) => goals.includes(site) || site.count > 0 || site.place.id === POLAR_SINK);
  const route = { line: '', way: ambassadorsWay(mind.me), from: null, landings: wanted, min, max, toll: 0 };
  const { to, count } = certain(bestShipment(survey, [route]), 'shipment');
  return { to: to?.place.id, forces: forcesFor(to, [], count) };
}

/** AMBFRE-5 */
function lift(mind: Mind): Wish {
  const { from, to, count } = certain(bestRelocation(new Survey(mind)), 'relocation');
  return { from: from[0]?.place.territory.id, forces: forcesFor(to, from, count) };
}

/** AMB-13: an ally that brings strongholds is worth more than the Duke. */
function favour(mind: Mind): Wish {
  const { entrant } = audienceOf(mind.table);
  const isWanted = wouldAlly(mind, entrant) && isWorthAllying(mind, entrant, mind.me);
  const holdsMany = strongholdsOf(mind.table, [mind.me, entrant]).length >= 2;
  const hasVidal = vidalOf(mind.table).heldBy === mind.me;
  return { action: isWanted && (holdsMany || hasVidal) ? firstOf('alliance', 'vidal') : firstOf('vidal', 'alliance') };
}

export const ambassadors: Chapter = {
  prompts: {
    'ambassador.place': place,
    'ambassador.trigger': trigger,
    'ambassador.copy': copy,
    'ambassador.sell': sell,
    'ambassador.exchange': (mind) => ({ action: 'done', card: highest<CardId>((card) => -heldWorth(mind, card)) }),
    'ambassador.revive': (mind, form) =>
      revivalByCard(mind, form, 'ambassador', 3) ?? {
        action: linesOf(form).at(-1)?.id,
        leader: highest((id) => leader(id).strength),
        forces: take(Infinity, eliteFirst),
      },
    'ambassador.ship': ship,
    'ambassador.group': lift,
    'ambassador.destination': (mind) => ({
      action: firstOf('relocate', 'back'),
      to: destinationFor(new Survey(mind), draftOf<{ forces: Group }>(mind, 'ambassador.destination').forces),
    }),
    'ambassador.favour': favour,
    'ambassador.proposal': (mind) => ({ action: isWorthAllying(mind, mind.me, 'ecaz') ? 'accept' : 'decline' }),
    // A loan ends with his being set aside, so one that Ecaz holds stays.
    'ambassador.lendVidal': (mind) => ({ action: vidalOf(mind.table).heldBy === mind.me ? 'skip' : 'lend' }),
  },
};
