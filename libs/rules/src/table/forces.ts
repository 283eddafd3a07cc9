import { location } from '@sietch/catalog';
import {
  FORCE_KINDS,
  type FactionId,
  type Group,
  type LocationId,
  type Stack,
  type TerritoryId,
} from '@sietch/contracts';
import { counts, prompt } from '../kernel/forms';
import { behindShield, certain, standing, type Game, type Table } from '../kernel/game';
import { removeKey } from '../kernel/lists';
import { log } from '../kernel/log';
import { questionFor, step } from '../kernel/steps';
import { adjustGarrison, isHome } from './homeworlds';
import { areAdvisors, forcesAt, hasForcesIn } from './occupancy';
import {
  countOf,
  forceSlots,
  groupOf,
  inPlace,
  isHomeworld,
  merged,
  onlyPart,
  RESERVES,
  sizeOf,
  stackOf,
  TANKS,
  siteOf,
} from './stacks';
import { behindToken, TOKEN, tokenPlace } from './tokens';
import { counted, forcesInWords, The, tokenName } from './words';

function adjust(table: Table, faction: FactionId, place: string, change: Stack, sign: 1 | -1): void {
  const state = standing(table, faction);
  const pool = place === TANKS ? state.tanks : isHome(faction, place) && state.reserves;
  const group = !pool && isHomeworld(place) ? (state.abroad ??= {}) : state.forces;
  const stack = pool || (group[place] ??= stackOf());
  for (const kind of FORCE_KINDS) {
    stack[kind] += sign * change[kind];
    if (stack[kind] < 0) throw new Error(`${faction} has too few forces in ${place}.`);
  }
  if (pool === state.reserves) adjustGarrison(table, faction, place, change, sign);
  // In the reserves and the tanks, tokens are not counted.
  if (pool) return;
  if (change.token) stack.token = (stack.token ?? 0) + sign;
  if (stack.token === 0) delete stack.token;
  if (sizeOf(stack) > 0) return;
  removeKey(group, place);
  const { id } = location(place).territory;
  if (!hasForcesIn(table, faction, id)) setAdvisors(table, faction, id, false);
}

/** The one way that forces change place. It tells nobody and triggers nothing; see `relocate` and `kill`. */
export function transfer(table: Table, faction: FactionId, forces: Group, to: string): void {
  adjust(table, faction, to, merged(forces), 1);
  for (const [place, stack] of Object.entries(forces)) adjust(table, faction, place, stack, -1);
}

export function setAdvisors(table: Table, faction: FactionId, id: TerritoryId, advisors: boolean): void {
  const state = standing(table, faction);
  if (areAdvisors(table, faction, id) === advisors) return;
  state.advisors = advisors ? [...state.advisors, id] : state.advisors.filter((other) => other !== id);
}

/** Why forces die: "to the storm". */
export interface Cause {
  words: string;
  rule: string;
  inBattle?: true;
}

/** Turns a faction's token face up, and returns the forces that take its place. It leaves `spared` in reserves. */
export function revealToken(game: Game, faction: FactionId, rule: string, spared = 0): Stack {
  const table = game.public;
  const own = behindShield(game, faction);
  const at = certain(tokenPlace(table, faction), 'token on the board');
  const value = certain(own.token, 'value of the token');
  const placed = behindToken(table, own, spared);
  delete own.token;
  standing(table, faction).shownToken = value;
  transfer(table, faction, { [RESERVES]: placed }, at);
  transfer(table, faction, { [at]: TOKEN }, RESERVES);
  const text = `The ${tokenName(faction)} ${inPlace(at)} was a ${value}, and brought ${forcesInWords(faction, placed)}.`;
  log(game, 'token.revealed', rule, text, { faction, data: { location: at, value, placed } });
  return placed;
}

/** Reveals any token in a group, and returns the group with what the token stood for. */
export function uncover(game: Game, faction: FactionId, forces: Group, rule: string): Group {
  const group: Group = {};
  for (const [place, { normal, elite, token }] of Object.entries(forces)) {
    const stack = stackOf(normal + (token ? revealToken(game, faction, rule).normal : 0), elite);
    if (sizeOf(stack) > 0) group[place] = stack;
  }
  return group;
}

/** Sends forces from one territory to the tanks. */
export function kill(game: Game, faction: FactionId, doomed: Group, cause: Cause): void {
  const forces = uncover(game, faction, doomed, cause.rule);
  const where = siteOf(forces);
  if (!where) return;
  transfer(game.public, faction, forces, TANKS);
  if (cause.inBattle) standing(game.public, faction).battleLosses += countOf(forces);
  const text = `${The(faction)} lost ${forcesInWords(faction, merged(forces))} ${cause.words} ${inPlace(where)}.`;
  log(game, 'forces.killed', cause.rule, text, { faction, data: { forces } });
}

/** Kills every faction's forces in some locations of one territory. */
export function killAll(game: Game, locations: readonly LocationId[], cause: Cause, spared: FactionId[] = []): void {
  for (const faction of game.public.order) {
    if (!spared.includes(faction)) kill(game, faction, forcesAt(game.public, faction, locations), cause);
  }
}

interface Loss {
  faction: FactionId;
  among: Group;
  count: number;
  cause: Cause;
}

const chooseLosses = questionFor<Loss>('forces.losses', (game, { faction, among, count, cause }) =>
  prompt(
    `Choose ${counted(count, 'force')} to lose ${cause.words}`,
    [counts('forces', 'Losses', forceSlots(faction, among), count, count)],
    ({ forces }) => kill(game, faction, groupOf(forces), cause),
  ),
);

/** Kills some of a group, asking its owner which only where that matters. */
export const lose = step<Loss>('forces.lose', (game, loss) => {
  const { faction, among, count, cause } = loss;
  const only = onlyPart(faction, among, count);
  return only ? kill(game, faction, only, cause) : [chooseLosses(loss)];
});
