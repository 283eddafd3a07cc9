import { FORCES_PER_FACTION } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import { allyOf, clashesOf, outlookOf, sizeOf, standing, sum, type Game } from '@sietch/rules';
import { heldWorth } from '../judgement/cards';
import { CERTAINTY } from '../judgement/strength';
import { Survey } from '../judgement/survey';
import { isLastTurn, mindOf, type Mind, type Nature } from '../mind';

/** What a gain of its ally's, and of each enemy's, is worth to a bot, against one of its own. */
const SHARE = { ally: 0.7, enemy: -0.2 };

/** What a win is worth when it has to be shared. */
const SHARED_WIN = 0.5;

/** On the wheel, for each battle beyond the first: the best leader, and the spice, cannot be in all of them. */
const STRETCH = 0.7;

/** Choosing where to fight takes optimism, and judging the choice does not. */
function surveyBy({ asked, rng }: Mind, { style, planBattle }: Nature, game: Game, faction: FactionId): Survey {
  const daring = -STRETCH * Math.max(0, clashesOf(game.public, faction).length - 1);
  const sober = { ...style, daring, certainty: CERTAINTY };
  return new Survey(mindOf(outlookOf(game, faction), asked, { style: sober, planBattle }, rng));
}

/** All that a faction has for the turns to come, less what its battles are likely to cost. */
function assetsIn(survey: Survey): number {
  const { mind, force, spice } = survey.setting;
  const { reserves, tanks } = standing(mind.table, mind.me);
  return (
    sum([...survey.camps(), ...survey.homes, ...survey.abroad].map(({ value }) => value)) +
    force * (FORCES_PER_FACTION - sizeOf(tanks)) +
    mind.style.readiness * sizeOf(reserves) +
    spice * mind.own.spice +
    sum(mind.own.hand.map((card) => heldWorth(mind, card)))
  );
}

/**
 * What a game whose forces have all moved is worth to a bot, in spice. The battles count by their odds: fought out,
 * their luck would drown the difference between two moves.
 */
export function worthOfPosition(mind: Mind, nature: Nature, game: Game): number {
  const { me } = mind;
  const ally = allyOf(game.public, me);
  const own = surveyBy(mind, nature, game, me);
  if (isLastTurn(mind)) return own.prospect() * (mind.asked === 'nexus.negotiate' && ally ? SHARED_WIN : 1);
  const assets = game.public.order.map((faction) =>
    faction === me
      ? assetsIn(own)
      : assetsIn(surveyBy(mind, nature, game, faction)) * (faction === ally ? SHARE.ally : SHARE.enemy),
  );
  return own.prospect() + sum(assets);
}
