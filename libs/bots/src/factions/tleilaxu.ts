import { leader } from '@sietch/catalog';
import type { FactionId, LeaderId, Slot } from '@sietch/contracts';
import {
  battleOf,
  boardOf,
  countOf,
  forcesInBattle,
  freeSpice,
  leadersKnownTo,
  RESERVES,
  sizeOf,
  standing,
  strongholdsOf,
  type Bargain,
} from '@sietch/rules';
import { bestOf } from '../best';
import { hasSpecialKarama } from '../cards/karama';
import { leaderStrengths } from '../judgement/strength';
import { argumentOf, draftOf, isFriend, isLastTurn, threshold, type Mind } from '../mind';
import type { Chapter, Plays } from '../playbook';
import { fieldOf, firstOf, idsOf, lineOf, placeOf, take, type Form, type Wish } from '../wish';

/** TLX-4: never against the ally, who would lose a leader for ground that the alliance already holds. */
function decideReveal(mind: Mind): Wish {
  return { action: isFriend(mind, argumentOf<FactionId>(mind, 'winner')) ? 'silent' : firstOf('reveal', 'silent') };
}

/** TLX-6: a free shipment from the reserves, and forces from the sand too where a stronghold is to be had. */
function replace({ table, me }: Mind, form: Form): Wish {
  const { territory, field } = battleOf(table);
  const slots = fieldOf(lineOf(form, 'place')?.fields, 'forces', 'counts')?.slots ?? [];
  const { strongholds } = boardOf(table);
  const isGarrison = (slot: Slot): boolean => strongholds.some((id) => placeOf(slot).startsWith(`${id}:`));
  const rank = (slot: Slot): number => (placeOf(slot) === RESERVES ? 2 : isGarrison(slot) ? 0 : 1);
  const isStronghold = strongholds.includes(territory);
  const spare = slots.filter((slot) => rank(slot) >= (isStronghold ? 1 : 2)).reduce((all, { max }) => all + max, 0);
  const to = bestOf(field, (id) => table.spice[id] ?? 0);
  const gatherers = Math.ceil((table.spice[to ?? ''] ?? 0) / 2) - countOf(forcesInBattle(table, me));
  const count = isStronghold ? spare : Math.min(spare, gatherers);
  return count > 0 ? { action: 'place', to, forces: take(count, rank) } : { action: 'done' };
}

/** A traitor or a Face Dancer is worth holding if it is likely to lead an enemy to a win. */
export function traitorWorth(mind: Mind, id: LeaderId): number {
  const state = leadersKnownTo(mind.table, mind.own)[id];
  return state?.alive && state.heldBy && !isFriend(mind, state.heldBy) ? leader(id).strength : 0;
}

/** TLX-9 */
function swap(mind: Mind, form: Form): Wish {
  const worth = (id: LeaderId): number => traitorWorth(mind, id);
  const poorest = bestOf(idsOf(fieldOf(lineOf(form, 'swap')?.fields, 'leader', 'choice')), (id) => -worth(id));
  return poorest !== undefined && worth(poorest) < 3 ? { action: 'swap', leader: poorest } : { action: 'skip' };
}

const isNearWinning = ({ table }: Mind, faction: FactionId): boolean => strongholdsOf(table, [faction]).length >= 2;

/** TLX-16: more revivals are more income, unless they arm an enemy that is ahead. */
function raiseLimits(mind: Mind, form: Form): Wish {
  const factions = idsOf<FactionId>(fieldOf(form, 'factions', 'subset'));
  return { factions: factions.filter((faction) => isFriend(mind, faction) || !isNearWinning(mind, faction)) };
}

const bargainOf = (mind: Mind): Bargain => draftOf<Bargain>(mind, 'tleilaxu.bargain');

/** TLX-18 */
function namePrice(mind: Mind): Wish {
  const asker = argumentOf<FactionId>(mind, 'asker');
  if (isFriend(mind, asker)) return { action: 'price', price: 0 };
  if (isNearWinning(mind, asker)) return { action: 'skip' };
  return { action: 'price', price: leader(bargainOf(mind).leader).strength + 1 };
}

function answerPrice(mind: Mind): Wish {
  const { leader: id, price } = bargainOf(mind);
  const kept = leaderStrengths(mind, mind.me).length > 1 && !isLastTurn(mind) ? 2 : 0;
  const isFair = price !== null && price <= Math.min(leader(id).strength + 2, Math.max(0, freeSpice(mind.own) - kept));
  return { action: isFair ? firstOf('accept', 'skip') : 'skip' };
}

/** TLX-23. The order cannot tell revivers apart, so it stands only while the ally has nothing to revive. */
function stopRevival(mind: Mind): Plays | false {
  const { table, me, ally } = mind;
  if (me !== 'tleilaxu' || !hasSpecialKarama(mind)) return false;
  const hasDead = Object.values(table.leaders).some(({ alive, heldBy }) => !alive && heldBy === ally);
  if (ally && (hasDead || sizeOf(standing(table, ally).tanks) > 0)) return false;
  return { 'tleilaxu.special': { do: 'play', atLeast: threshold(mind, isLastTurn(mind) ? 3 : 5) } };
}

export const tleilaxu: Chapter = {
  prompts: {
    'tleilaxu.faceDancer': decideReveal,
    'tleilaxu.replace': replace,
    'tleilaxu.swap': swap,
    'tleilaxu.raiseLimits': raiseLimits,
    'tleilaxu.allyPrice': () => ({ action: 'grant' }),
    'tleilaxu.price': namePrice,
    'tleilaxu.deal': answerPrice,
  },
  orders: [stopRevival],
};
