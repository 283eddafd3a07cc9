import { explodes, KWISATZ_HADERACH, leader } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import { couldBeTraitor, groupBy, mayBetrayHere, sideOf, standing, strengthOf, sum, type Arms } from '@sietch/rules';
import { traitorChances } from '../beliefs/traitors';
import type { Mind } from '../mind';
import { remembering } from '../remembering';
import { exchangeFor, type Exchange } from './exchange';
import type { Guess } from './guess';

/** What decides a battle besides the dials: the lead that the surviving leaders give, or a side's Stone Burner. */
export type Edge = number | NonNullable<Exchange['burner']>;

/** How one set of arms fares against all that the opponent may play, before the dials are counted. */
export interface Duel {
  /** The chances that the bot calls a traitor, that it is betrayed, and that everything explodes. */
  traitor: number;
  betrayed: number;
  explosion: number;
  /** The chance that a weapon kills its leader. */
  killed: number;
  /** Otherwise, by its edge: the chance of it, and that times the spice for the dead. */
  edges: { edge: Edge; chance: number; bounty: number }[];
}

/** TLX-3: their traitor cards are Face Dancers. */
const callsTraitors = (faction: FactionId): boolean => faction !== 'tleilaxu';

function chanceOfBetrayal(mind: Mind, foe: FactionId, arms: Arms): number {
  const { table, own } = mind;
  const { leader: id, companion } = arms;
  // ATR-10
  if (!id || companion === KWISATZ_HADERACH || !couldBeTraitor(table, id)) return 0;
  // HARK-4
  const callers = sideOf(table, foe).filter(
    (faction) => mayBetrayHere(table, faction) && ((faction === foe && callsTraitors(foe)) || faction === 'harkonnen'),
  );
  if (callers.some((faction) => standing(table, faction).shownTraitors.includes(id))) return 1;
  const isAccountedFor = table.order.some((faction) => standing(table, faction).shownTraitors.includes(id));
  if (isAccountedFor || own.dealtTraitors.includes(id) || own.traitors.includes(id)) return 0;
  // AMB-17
  const holder = own.glimpses?.findLast(({ traitor }) => traitor === id)?.faction;
  if (holder) return callers.includes(holder) ? 1 : 0;
  // NXCARD-23
  if (
    own.traitorCheck?.faction === foe &&
    callers.length === 1 &&
    id !== 'cheap-hero' &&
    leader(id).faction === own.faction
  )
    return own.traitorCheck.holds ? Math.min(0.5, strengthOf(arms) / 15) : 0;
  if (mind.style.recalls) return Math.min(1, sum(callers.map((faction) => traitorChances(mind, faction)(id))));
  // Those who keep one card of four keep a strong leader.
  const cards = callers.reduce((total, faction) => total + (faction === 'harkonnen' ? 4 : strengthOf(arms) / 3), 0);
  return Math.min(0.5, cards / (5 * table.order.length - 4));
}

const ANY_DIAL = [{ value: 0, chance: 1 }];

function add(edges: Duel['edges'], edge: Edge, chance: number, bounty: number): void {
  for (const entry of edges) {
    if (entry.edge !== edge) continue;
    entry.chance += chance;
    entry.bounty += bounty;
    return;
  }
  edges.push({ edge, chance, bounty });
}

export function duelsWith(mind: Mind, foe: FactionId, guess: Guess): (mine: Arms) => Duel {
  const mayCall = callsTraitors(mind.me) && mayBetrayHere(mind.table, mind.me);
  const callable = mayCall ? mind.own.traitors.filter((id) => couldBeTraitor(mind.table, id)) : [];
  const exchange = exchangeFor(mind.table, mind.me);
  const riskOf = remembering(
    (mine: Arms) => chanceOfBetrayal(mind, foe, mine),
    ({ leader: id, companion }) => (companion ? `${id}/${companion}` : id),
  );
  // Arms that go with the same dials are added up first, as there may be hundreds of them.
  const byDials = [...groupBy(guess.arms, ({ dials = ANY_DIAL }) => dials)];
  return (mine) => {
    const betrayed = riskOf(mine);
    const result: Duel = { traitor: 0, betrayed, explosion: 0, killed: 0, edges: [] };
    for (const [dials, arms] of byDials) {
      const leads: Duel['edges'] = [];
      for (const { value: theirs, chance: played } of arms) {
        const chance = played * (1 - betrayed);
        if (theirs.leader && callable.includes(theirs.leader) && !theirs.companion) {
          result.traitor += chance;
        } else if (explodes(mine, theirs)) {
          result.explosion += chance;
        } else {
          const { dies, lead, bounty, burner } = exchange(mine, theirs);
          add(leads, burner ?? lead, chance, chance * bounty);
          if (dies) result.killed += chance;
        }
      }
      for (const { edge, chance, bounty } of leads) {
        for (const dial of dials) {
          const net = typeof edge === 'number' ? edge - dial.value : edge;
          add(result.edges, net, chance * dial.chance, bounty * dial.chance);
        }
      }
    }
    return result;
  };
}
