import type { Group } from '@sietch/contracts';
import { destinationsOf, gather, isInStorm, moveLimit, rangeOf, span, standing, TOPICS } from '@sietch/rules';
import { distancesFrom } from '../judgement/distances';
import type { Site } from '../judgement/site';
import type { Survey } from '../judgement/survey';
import { remembering } from '../remembering';

/** Forces taken from sites of one territory, emptying each before the next, to another site. */
export interface March {
  from: readonly Site[];
  to: Site;
  count: number;
  /** Every number that could go. */
  sizes: readonly number[];
  /** The part of the gain that a Sandmaster picks up on the way. */
  haul: number;
  gain: number;
}

export const countAt = (sites: readonly Site[]): number => sites.reduce((total, { count }) => total + count, 0);

/** Elites go where there is fighting to do, and others collect spice. */
export function sendsElites(to: Site | null, from: readonly Site[]): boolean {
  return !!to && (to.leadsWithElites || to.isStronghold || to.foes.length > 0 || from.length === 0);
}

const SIZES = span(0, 20).map((most) =>
  span(1, most).filter((count) => count <= 6 || count % 2 === 0 || count >= most - 2),
);

/** The numbers of forces that are worth trying, of up to `most`. */
export const sizesUpTo = (most: number): readonly number[] => SIZES[most] ?? [];

/** What `measure` finds while some forces are moved. It is given what the move has gained. */
export function whileMoved<T>(
  survey: Survey,
  { from, to, count }: Pick<March, 'from' | 'to' | 'count'>,
  measure: (gain: number) => T,
): T {
  const before = from.map((site) => site.count);
  let [gain, left] = [-survey.prospect(), count];
  for (const site of from) {
    const some = Math.min(left, site.count);
    gain += survey.shift(site, -some);
    left -= some;
  }
  const found = measure(gain + survey.enter(to, count) + survey.prospect());
  from.forEach((site, index) => (site.count = before[index] ?? 0));
  to.count -= count;
  return found;
}

/** The best number of forces to send one way. */
export function marchTo(survey: Survey, from: readonly Site[], to: Site, sizes: readonly number[]): March {
  const best: March = { from, to, count: 0, sizes, haul: 0, gain: -Infinity };
  const [only] = from;
  const before = survey.prospect();
  for (const count of sizes) {
    let gain: number;
    // The usual case is spelled out, as a turn tries thousands of these.
    if (only && from.length === 1) {
      gain = survey.shift(only, -count) + survey.enter(to, count) + survey.prospect() - before;
      only.count += count;
      to.count -= count;
    } else {
      gain = whileMoved(survey, { from, to, count }, (found) => found);
    }
    if (gain <= best.gain) continue;
    best.count = count;
    best.gain = gain;
  }
  return best;
}

export function groupAt({ mind }: Survey, sites: readonly Site[]): Group {
  const { forces } = standing(mind.table, mind.me);
  const group: Group = {};
  for (const { place, count } of sites) group[place.id] = forces[place.id] ?? { normal: count, elite: 0 };
  return group;
}

/** Each site that has forces free to leave, and each territory with several of them as a whole. */
export function startingPoints(survey: Survey, sites: readonly Site[] = survey.camps()): Site[][] {
  const free = sites.filter(({ count, place }) => count > 0 && !isInStorm(survey.mind.table, place.id));
  return gather(free, (site) => {
    const together = free.filter(({ place }) => place.territory === site.place.territory);
    return together.length > 1 && together[0] === site ? [[site], together] : [[site]];
  });
}

export function mayEnter(from: Site, to: Site): boolean {
  return to !== from && (to.place.territory === from.place.territory || !(to.shared || to.isFull));
}

/** MOVE-3: a shipment into a city gives ornithopters for the move that follows it. */
export function rangeFrom(survey: Survey, site: Site): number {
  const { table, me } = survey.mind;
  const usual = rangeOf(table, me, groupAt(survey, [site]));
  const flies = survey.strongholds.some(
    ({ place, count, advising }) => place.territory.ornithopters && count > 0 && !advising,
  );
  return flies && !site.advising ? Math.max(3, usual) : usual;
}

/** The best march from some sites to each of the goals in range. */
export function marchesToGoals(survey: Survey, from: Site[], goals: readonly Site[], range: number): March[] {
  const [start] = from;
  if (!start) return [];
  const distances = distancesFrom(survey.mind.table, start.place);
  const sizes = from.length > 1 ? [countAt(from)] : sizesUpTo(start.count);
  const marches: March[] = [];
  for (const to of goals) {
    if ((distances.get(to.place.id) ?? Infinity) > range || !mayEnter(start, to) || from.includes(to)) continue;
    marches.push(marchTo(survey, from, to, sizes));
  }
  return marches;
}

/** Moves with no goal: out of danger, or nearer to where the next fight will be. */
function retreats(survey: Survey, from: Site[], range: number): March[] {
  const [start] = from;
  if (!start || (start.isStronghold && start.value > 0)) return [];
  const marches: March[] = [];
  for (const [id, borders] of distancesFrom(survey.mind.table, start.place)) {
    if (borders > range) break;
    const to = survey.site(id);
    if (mayEnter(start, to) && !from.includes(to)) marches.push(marchTo(survey, from, to, [countAt(from)]));
  }
  return marches;
}

/** Moves by how much they gain, the best first. A full stronghold on the way may yet bar one. */
export function rankedMoves(survey: Survey, sites?: readonly Site[]): March[] {
  const goals = survey.goals();
  return gather(startingPoints(survey, sites), (from) => {
    const range = from[0] ? rangeFrom(survey, from[0]) : 0;
    return [...marchesToGoals(survey, from, goals, range), ...retreats(survey, from, range)];
  }).sort((a, b) => b.gain - a.gain);
}

/** TRUTH-5: under a promise, the moves that keep it may be ones that the bot would never think of. */
function promisedMoves(survey: Survey, sites?: readonly Site[]): March[] {
  const { table, me } = survey.mind;
  const keeps = moveLimit(table, me);
  return startingPoints(survey, sites)
    .flatMap((from) =>
      destinationsOf(table, me, groupAt(survey, from)).flatMap((id) => {
        const to = survey.site(id);
        const counts = from.length > 1 ? [countAt(from)] : span(1, countAt(from));
        const kept = counts.filter((count) => keeps({ territory: to.place.territory.id, count }));
        return kept.length > 0 ? [marchTo(survey, from, to, kept)] : [];
      }),
    )
    .sort((a, b) => b.gain - a.gain);
}

export function legalityIn(survey: Survey): (march: March) => boolean {
  const { table, me } = survey.mind;
  const reach = remembering((from: readonly Site[]) => destinationsOf(table, me, groupAt(survey, from)));
  return ({ from, to }) => reach(from).includes(to.place.id);
}

/** The best move that the rules allow, even if staying put is better. */
export function bestMove(survey: Survey, sites?: readonly Site[]): March | undefined {
  const { table, me, judge } = survey.mind;
  if (TOPICS.move.promises.has(table, me)) return promisedMoves(survey, sites)[0];
  return judge.march(survey, rankedMoves(survey, sites), legalityIn(survey));
}
