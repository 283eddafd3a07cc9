import { leader } from '@sietch/catalog';
import type { FactionId, LeaderId, LeaderState, Step, TerritoryId } from '@sietch/contracts';
import { behindShield, certain, missing, type Game, type Table } from '../kernel/game';
import { removeKey } from '../kernel/lists';
import { log } from '../kernel/log';
import { moment } from '../kernel/plugins';
import { leaderName } from './words';

/** Leaders as somebody knows them. A seat knows the truth about all that it owns or holds. */
export type Leaders = Record<LeaderId, LeaderState>;

export function leadersKnownTo(table: Table, knower: { hiddenLeaders: Leaders }): Leaders {
  const knowsMore = table.hiddenLeaders.length > 0 && Object.keys(knower.hiddenLeaders).length > 0;
  return knowsMore ? { ...table.leaders, ...knower.hiddenLeaders } : table.leaders;
}

export function trueLeaders(game: Game): Leaders {
  return leadersKnownTo(game.public, game.sealed);
}

export function leaderState(game: Game, id: LeaderId): LeaderState {
  return game.sealed.hiddenLeaders[id] ?? game.public.leaders[id] ?? missing(`leader called ${id}`);
}

export function leadersWhere(leaders: Leaders, test: (state: LeaderState, id: LeaderId) => boolean): LeaderId[] {
  return Object.keys(leaders).filter((id) => test(certain(leaders[id], id), id));
}

/** The faction whose leader it is, whoever holds it captive. */
export function masterOf({ serves }: LeaderState, id: LeaderId): FactionId {
  return serves ?? leader(id).faction;
}

export const isFreelance = (id: LeaderId): boolean => leader(id).role === 'freelance';

export function isCaptive(state: LeaderState, id: LeaderId): boolean {
  return state.heldBy !== null && state.heldBy !== masterOf(state, id);
}

/** In whose tanks a leader lies when dead. A freelance lies in nobody's. */
export const tanksOf = (id: LeaderId): FactionId | null => (isFreelance(id) ? null : leader(id).faction);

/** BATTLE-8 */
export function canFightIn({ alive, foughtIn }: LeaderState, territory: TerritoryId): boolean {
  return alive && (foughtIn ?? territory) === territory;
}

export function availableLeaders(leaders: Leaders, faction: FactionId, territory: TerritoryId): LeaderId[] {
  return leadersWhere(
    leaders,
    (state, id) => state.heldBy === faction && canFightIn(state, territory) && leader(id).role !== 'companion',
  );
}

export function deadLeaders(leaders: Leaders, faction: FactionId): LeaderId[] {
  return leadersWhere(leaders, ({ alive, heldBy }) => !alive && heldBy === faction);
}

/** Changes a leader in front of the whole table, or, given `knownTo`, so that only those seats learn which it is. */
export function setLeader(game: Game, id: LeaderId, change: Partial<LeaderState>, knownTo?: FactionId[]): void {
  const state = { ...leaderState(game, id), ...change };
  if (!state.alive || state.heldBy === null) removeKey(state, 'serves');
  const { sealed, public: table } = game;
  for (const knower of [sealed, ...Object.values(game.private)]) removeKey(knower.hiddenLeaders, id);
  if (knownTo) {
    for (const knower of [sealed, ...knownTo.map((faction) => behindShield(game, faction))]) {
      knower.hiddenLeaders[id] = { ...state };
    }
  } else {
    table.leaders[id] = state;
  }
  table.hiddenLeaders = Object.entries(sealed.hiddenLeaders)
    .map(([hidden, truth]) => ({
      owner: masterOf(truth, hidden),
      heldBy: certain(truth.heldBy, `holder of ${hidden}`),
      alive: truth.alive,
    }))
    // Sorted, as the order in which they were hidden could single one out.
    .sort((a, b) => (`${a.owner}${a.alive}` < `${b.owner}${b.alive}` ? -1 : 1));
}

/** BATTLE-8: the marks clear when the phase ends. */
export function clearFoughtMarks(game: Game): void {
  const copies = [
    game.public.leaders,
    ...[game.sealed, ...Object.values(game.private)].map((knower) => knower.hiddenLeaders),
  ];
  for (const state of copies.flatMap((leaders) => Object.values(leaders))) state.foughtIn = null;
}

/** Sends a leader to its own faction's tanks. The step that it returns must be scheduled. */
export function killLeader(game: Game, id: LeaderId, rule: string, how: string): Step {
  const { deaths, heldBy } = leaderState(game, id);
  const faction = tanksOf(id) ?? heldBy;
  setLeader(game, id, { alive: false, deaths: deaths + 1, heldBy: tanksOf(id), foughtIn: null });
  log(game, 'leader.killed', rule, `${leaderName(id)} ${how}.`, { ...(faction && { faction }), data: { leader: id } });
  return moment('leader.killed', { leader: id });
}
