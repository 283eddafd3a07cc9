import { territory } from '@sietch/catalog';
import { battleOf, clashesOf, countOf, forcesIn, freeSpice, strengthOf, sum, type Arms } from '@sietch/rules';
import { leaderStrengths, oddsWith, SPREAD } from '../judgement/strength';
import type { Survey } from '../judgement/survey';
import { isAdvanced } from '../mind';

/** What the bot's other battles of this turn will miss, if it is used in this one. */
export interface OtherFronts {
  /** One spice. */
  spice: number;
  /** A leader, who cannot fight in two territories (BATTLE-8). */
  leader: (arms: Arms) => number;
  /** A weapon or a defense that goes with a defeat. */
  card: number;
}

const NONE: OtherFronts = { spice: 0, leader: () => 0, card: 0 };

/** The share of a leader's strength that usually counts, as some are killed; and what a card adds to a total. */
const SURVIVAL = 0.6;
const CARD = 2;

export function otherFronts(survey: Survey): OtherFronts {
  const { mind, setting } = survey;
  const { table, me, own } = mind;
  if (!mind.style.recalls) return NONE;
  const here = battleOf(table).territory;
  const clashes = clashesOf(table, me).filter((clash) => clash.territory !== here);
  // What one more point on the wheel is worth in each: the most where the stakes are high and the odds even.
  const margins = clashes.flatMap(({ territory: id, field: [place], defender }) => {
    const armies = setting.field.armiesIn(territory(id));
    const [mine, theirs] = [me, defender].map((side) => armies.find(({ faction }) => faction === side));
    if (!place || !mine || !theirs) return [];
    const site = survey.site(place);
    const stake = site.worthAlone(2) + survey.prospectIf(site, me) - survey.prospectIf(site, defender);
    const odds = oddsWith((setting.field.powerOf(mine) - setting.field.powerOf(theirs)) / 1.5);
    return Math.max(0, (stake * odds * (1 - odds)) / (1.5 * SPREAD));
  });
  if (margins.length === 0) return NONE;
  const margin = Math.max(...margins);
  const forces = sum([here, ...clashes.map((clash) => clash.territory)].map((id) => countOf(forcesIn(table, me, id))));
  const isShort = isAdvanced(mind) && me !== 'fremen' && freeSpice(own) < forces - clashes.length - 1;
  const spare = leaderStrengths(mind, me)[margins.length] ?? -CARD;
  return {
    spice: isShort ? margin / 2 : 0,
    leader: (arms) => (arms.leader === 'cheap-hero' ? 0 : margin * SURVIVAL * Math.max(0, strengthOf(arms) - spare)),
    card: CARD * sum(margins),
  };
}
