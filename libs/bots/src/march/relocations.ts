import {
  countOf,
  extraStrongholds,
  relocationSources,
  relocationTargets,
  sideOf,
  strongholdsNeeded,
  strongholdsOf,
} from '@sietch/rules';
import { bestOf } from '../best';
import type { Mind } from '../mind';
import type { Site } from '../judgement/site';
import type { Survey } from '../judgement/survey';
import { countAt, marchTo, sizesUpTo, type March } from './moves';

/** Whether a march empties one of the strongholds with which the bot's side stands to win. */
export function risksTheWin({ table, me }: Mind, { from, count }: March): boolean {
  const held = strongholdsOf(table, sideOf(table, me));
  const isWinning = held.length + extraStrongholds(table, me).length >= strongholdsNeeded(table, me);
  return isWinning && count === countAt(from) && from.some(({ place }) => held.includes(place.territory.id));
}

/** The best relocation by the Fremen Ambassador, even if staying put is better. */
export function bestRelocation(survey: Survey): March | undefined {
  const { table, me } = survey.mind;
  const goals = survey.goals();
  const starts = relocationSources(table, me).flatMap((group) => {
    const alone = Object.entries(group).map(([id, stack]) => ({ [id]: stack }));
    return alone.length > 1 ? [...alone, group] : alone;
  });
  const marches = starts.flatMap((group) => {
    const from = Object.keys(group).map((id) => survey.site(id));
    const all = countOf(group);
    const sizesFor = (to: Site): readonly number[] => {
      if (from.length > 1) return [all];
      // A relocation that gains nothing should at least be small.
      return goals.includes(to) ? sizesUpTo(all) : [1, all];
    };
    return relocationTargets(table, me, group)
      .filter((id) => !(id in group))
      .map((id) => survey.site(id))
      .flatMap((to) => sizesFor(to).map((count) => marchTo(survey, from, to, [count])));
  });
  const safe = marches.filter((march) => !risksTheWin(survey.mind, march));
  return bestOf(safe.length > 0 ? safe : marches, ({ gain }) => gain);
}
