import { bestOf } from '../best';
import { BY_SURVEY } from '../by-survey';
import { flipped, paid, transferred } from '../forecast/changes';
import { blend, Foresight } from '../forecast/foresight';
import type { Judge } from '../judge';
import { foreseenMarch, foreseenShipment } from '../march/campaigning';
import { foreseenBidLimit } from './auction';
import { foreseenStakes } from './stakes';

const TRUST = 0.8;

/** From this turn the endings matter, of which the survey knows little. */
const ENDGAME = 7;

/** Asks the forecast about all but the earlier shipments, each of which would take it hundreds of positions. */
export const WITH_FORECAST: Judge = {
  shipment: (survey, routes) =>
    (survey.mind.table.turn >= ENDGAME ? foreseenShipment : BY_SURVEY.shipment)(survey, routes),
  march: foreseenMarch,
  stakes: foreseenStakes,
  bidLimit: foreseenBidLimit,
  flip(survey, territory) {
    const foresight = new Foresight(survey.mind);
    const { position } = foresight;
    const gain = foresight.worthOf(flipped(position, survey.mind.me, territory)) - foresight.worthOf(position);
    return blend(survey.gainByFlip(territory), gain, TRUST);
  },
  revivals(mind, prices) {
    if (!prices.some((price) => price > 0)) return prices.length - 1;
    const foresight = new Foresight(mind);
    const worthOf = (count: number): number => {
      const revived = transferred(foresight.position, mind.me, {
        from: 'tanks',
        to: 'reserves',
        count,
        elitesFirst: true,
      });
      return foresight.worthOf(paid(revived, mind.me, -(prices[count] ?? 0)));
    };
    return bestOf(prices.keys(), worthOf) ?? 0;
  },
};
