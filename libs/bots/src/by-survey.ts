import { stakesOf } from './battle/stakes';
import { bestOf } from './best';
import type { Judge } from './judge';
import { rankedShipments } from './march/shipments';
import { bidLimit } from './phases/bidding';
import { revivalsWithinMeans } from './phases/revival';

/** Takes the survey at its word. */
export const BY_SURVEY: Judge = {
  shipment: (survey, routes) => rankedShipments(survey, routes)[0],
  march: (_, marches, isLegal) =>
    isLegal ? marches.toSorted((a, b) => b.gain - a.gain).find(isLegal) : bestOf(marches, ({ gain }) => gain),
  flip: (survey, territory) => survey.gainByFlip(territory),
  stakes: stakesOf,
  bidLimit,
  revivals: revivalsWithinMeans,
};
