import type { TerritoryId } from '@sietch/contracts';
import { stakesOf } from './battle/stakes';
import { bestOf } from './best';
import type { Survey } from './judgement/survey';
import type { March } from './march/moves';
import { rankedShipments, type Route, type Shipment } from './march/shipments';
import type { Mind } from './mind';
import { revivalsWithinMeans } from './phases/revival';

/** How a level weighs what happens to its forces. Every gain is in spice, over doing nothing. */
export interface Judge {
  shipment: (survey: Survey, routes: readonly Route[]) => Shipment | undefined;
  /** `isLegal` is costly, and is asked only of the marches that come into question. */
  march: (survey: Survey, marches: readonly March[], isLegal?: (march: March) => boolean) => March | undefined;
  /** BG-10: the gain if its forces in a territory become advisors, or fighters. */
  flip: (survey: Survey, territory: TerritoryId) => number;
  stakes: typeof stakesOf;
  /** How many forces to revive, from the price of each number. */
  revivals: (mind: Mind, prices: readonly number[]) => number;
}

/** Takes the survey at its word. */
export const BY_SURVEY: Judge = {
  shipment: (survey, routes) => rankedShipments(survey, routes)[0],
  march: (_, marches, isLegal) =>
    isLegal ? marches.toSorted((a, b) => b.gain - a.gain).find(isLegal) : bestOf(marches, ({ gain }) => gain),
  flip: (survey, territory) => survey.gainByFlip(territory),
  stakes: stakesOf,
  revivals: revivalsWithinMeans,
};
